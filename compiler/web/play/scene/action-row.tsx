import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { own } from "../../../../runtime/inputs.js";
import type { FieldMeta } from "../../../../runtime/meta.js";
import { isSameJson } from "../../../../runtime/saved/json.js";
import type { Game } from "../../../../runtime/scene/game.js";
import type { Option } from "../../../../runtime/scene/index.js";
import type { Move } from "../../../../runtime/scene/move.js";
import {
  defaultOrEvery,
  draft,
  everyValue,
  mayFinish,
  someCombination,
  waived,
  type Pick,
} from "../../../../runtime/scene/openness.js";
import { figureNamed, plain } from "../../../../runtime/scene/state.js";
import type { Fields, Value } from "../../../../runtime/value.js";
import { capitalised } from "../../../model/names.js";
import { Button, Select } from "../../shared/controls.js";
import { Checkbox } from "../../shared/form/scalar.js";
import { labelledValue, wordsOf } from "../../shared/values.js";
import { say, series } from "../../shared/words.js";
import { Chance } from "./chance.js";
import { act, overrule, type SceneProps } from "./commands.js";

export interface ActionRowProps extends SceneProps {
  readonly view: Game;
  readonly option: Option;
  /** Set for a closed action, which is then taken by a ruling. */
  readonly isForced?: boolean;
}

/**
 * An open move with as many of the wanted choices as can be had together, the earliest given up
 * first. The rest take their defaults where they can.
 */
function moveFor({ view, option, isForced }: ActionRowProps, wanted: Fields): Move | undefined {
  const { target } = option;
  const action = view.action(option.action);
  const { prompt } = view;
  if (prompt === undefined) return undefined;
  const aim = target === null ? prompt.figure : figureNamed(view, target);
  const move = draft(view, isForced ? waived(action) : action, prompt, aim);
  const entries = Object.entries(wanted);
  for (let dropped = 0; dropped <= entries.length; dropped++) {
    const kept = new Map(entries.slice(dropped));
    for (const rest of [defaultOrEvery, everyValue]) {
      const pick: Pick = (choice, values) =>
        kept.has(choice.key)
          ? values.filter((value) => isSameJson(plain(value), kept.get(choice.key)))
          : rest(choice, values, move);
      if (someCombination(move, prompt, pick, mayFinish)) return move;
    }
  }
  return undefined;
}

/** An action's first choice that has few enough open values gives a button for each. */
const MOST_WAYS: Readonly<Record<string, number>> = { enum: 12, integer: 6, number: 6, record: 6 };

/** One open action: a button that takes it, with its chances, over the choices that it will be taken with. */
export function ActionRow(props: ActionRowProps): JSX.Element | null {
  const { table, view, option, isForced = false } = props;
  const { meta, about } = table.scene.rules;
  // A choice is made for one occasion, and lapses when the game moves on.
  const [picked, setPicked] = useState<{ view: Game; choices: Fields }>();
  const wanted = picked?.view === view ? picked.choices : {};
  const described = own(about.actions, option.action);
  const valuesOf = ({ key }: FieldMeta): readonly Value[] => own(option.choices, key) ?? [];
  const free = described.choices.filter((field) => valuesOf(field).length > 1);
  const main = free.find((field) => valuesOf(field).length <= (MOST_WAYS[field.type.kind] ?? 0));
  const moveWith = (choices: Fields): Move | undefined => moveFor(props, choices);
  const choicesOf = ({ choices }: Move): Fields =>
    Object.fromEntries(
      Object.keys(option.choices).map((key) => [key, plain(choices[key] ?? null)]),
    );
  const usual = moveWith(wanted);
  if (usual === undefined) return null;
  const shown = choicesOf(usual);

  function button(move: Move, title: ComponentChildren): JSX.Element {
    const choices = choicesOf(move);
    const command = { action: option.action, target: option.target, choices };
    // Where this way cannot be taken with what the controls show, it says what it is taken with.
    const others = free.filter(
      (field) => field !== main && !isSameJson(choices[field.key], shown[field.key]),
    );
    return (
      <button
        type="button"
        class="move"
        onClick={() => (isForced ? overrule(props, { force: command }) : act(props, command))}
      >
        {title}{" "}
        {others.length > 0 && (
          <small>
            {series(
              others.map((field) => labelledValue(meta, field, own(choices, field.key))),
            )}{" "}
          </small>
        )}
        <Chance {...props} move={move} command={command} isForced={isForced} />
      </button>
    );
  }

  function control(field: FieldMeta): JSX.Element {
    const values = valuesOf(field);
    const { [field.key]: _, ...earlier } = wanted;
    const choose = (value: Value = null): void =>
      setPicked({ view, choices: { ...earlier, [field.key]: value } });
    if (field.type.kind === "boolean")
      return <Checkbox label={field.label} checked={shown[field.key] === true} onChange={choose} />;
    return (
      <Select
        label={field.label}
        value={String(values.findIndex((value) => isSameJson(value, shown[field.key])))}
        choices={values.map((value, at) => ({
          value: String(at),
          label: capitalised(wordsOf(meta, field, value)),
        }))}
        onChange={(at) => choose(values[Number(at)])}
      />
    );
  }

  const title = (
    <>
      <b>{described.label}</b>
      {option.target !== null && (
        <span class="muted"> {say("turn.at", { target: option.target })}</span>
      )}
    </>
  );
  const controls = free.filter((field) => field !== main).map(control);
  return (
    <li>
      {main ? <p>{title}</p> : <div data-acts>{button(usual, title)}</div>}
      <ReadButton {...props} action={option.action} />
      {main && (
        <div class="ways" data-acts>
          {valuesOf(main).map((value) => {
            const move = moveWith({ ...wanted, [main.key]: value });
            const label = (
              <b>
                <span class="unseen">{described.label} </span>
                {wordsOf(meta, main, value)}
              </b>
            );
            return move && button(move, label);
          })}
        </div>
      )}
      {controls.length > 0 && <div class="choices">{controls}</div>}
    </li>
  );
}

export function ReadButton({
  session,
  table,
  action,
}: SceneProps & { action: string }): JSX.Element | null {
  const { rule, label = action } = table.scene.rules.about.actions[action] ?? {};
  if (rule === undefined) return null;
  return (
    <Button
      label={say("turn.read", { rule: label })}
      icon="book"
      look="bare"
      onClick={() => session.go({ tab: "rules", rule })}
    />
  );
}
