import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { own } from "../../../../runtime/inputs.js";
import type { FigureSetup, Setup } from "../../../../runtime/scene/index.js";
import type { SceneRules } from "../../../../runtime/scene/state.js";
import { Button } from "../../shared/controls.js";
import { presetOf } from "../../shared/values.js";
import { say, series } from "../../shared/words.js";
import { metaFor, pairGroups, tacticsOf, trackGroups, worldGroups } from "../scene/fields.js";
import { allFit, GroupsForm } from "../scene/groups-form.js";
import { FigureDialog } from "./figure-dialog.js";

interface MusterProps {
  readonly rules: SceneRules;
  readonly from: Setup;
  readonly onBegin: (setup: Setup) => void;
  readonly onBack: () => void;
}

/** Gathers the figures of a new game, and any values that are not to start as the rules say. */
export function Muster({ rules, from, onBegin, onBack }: MusterProps): JSX.Element {
  const { about, code } = rules;
  const [figures, setFigures] = useState(from.figures);
  const [values, setValues] = useState(() => inFormOrder(rules, from));
  const [isAdding, setAdding] = useState(figures.length === 0);
  const meta = metaFor(
    rules,
    figures.map(({ name }) => name),
  );
  const groups = [
    ...worldGroups(rules),
    ...figures.flatMap(({ name, kind }) => trackGroups(rules, name, kind)),
    ...figures.flatMap(({ name }, at) =>
      figures.slice(at + 1).flatMap((other) => pairGroups(rules, name, other.name)),
    ),
  ];
  const lacking = about.world.filter(
    ({ key }) =>
      !Object.hasOwn(values, key) && code.world.some((value) => value.key === key && !value.start),
  );

  function remove(name: string): void {
    setFigures(figures.filter((figure) => figure.name !== name));
    const unrelated = Object.entries(values).filter(
      ([path, value]) => value !== name && !path.split(".").slice(0, -1).includes(name),
    );
    setValues(Object.fromEntries(unrelated));
  }

  return (
    <div class="stack">
      <div class="title">
        <Button label={say("start.back")} icon="back" look="bare" onClick={onBack} />
        <h2>{about.label}</h2>
      </div>
      <ul class="roster">
        {figures.map((figure) => (
          <li class="figure-card">
            <h3>
              {figure.name} <small>{descriptionOf(rules, figure)}</small>
            </h3>
            <Button
              label={say("figure.remove", { figure: figure.name })}
              icon="close"
              look="bare"
              onClick={() => remove(figure.name)}
            />
          </li>
        ))}
      </ul>
      <Button label={say("figure.add")} icon="plus" onClick={() => setAdding(true)} />
      {groups.length > 0 && (
        <div class="card stack">
          <h3 class="overline">{say("start.values")}</h3>
          <p class="muted">{say("start.blank")}</p>
          <GroupsForm meta={meta} groups={groups} values={{}} edits={values} onEdits={setValues} />
        </div>
      )}
      <div class="actions" data-acts>
        {lacking.length > 0 && (
          <p class="muted">
            {say("rule.needs", { values: series(lacking.map(({ label }) => label)) })}
          </p>
        )}
        <Button
          label={say("start.begin")}
          look="primary"
          disabled={figures.length === 0 || lacking.length > 0 || !allFit(meta, groups, values)}
          onClick={() => onBegin({ figures, values })}
        />
      </div>
      {isAdding && (
        <FigureDialog
          rules={rules}
          others={figures}
          onAdd={(added) => {
            setFigures([...figures, ...added.figures]);
            setValues({
              ...values,
              ...inFormOrder(rules, { ...added, figures: [...figures, ...added.figures] }),
            });
          }}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  );
}

/** A setup may name a mutual value from either end. The form names it from the earlier figure. */
function inFormOrder(
  { about }: SceneRules,
  { figures, values = {} }: Setup,
): NonNullable<Setup["values"]> {
  const placeOf = (name = ""): number => figures.findIndex((figure) => figure.name === name);
  const entries = Object.entries(values).map(([path, value]) => {
    const [first, second, key] = path.split(".");
    const isMutual = about.between.some((field) => field.mutual && field.key === key);
    const isReversed = isMutual && placeOf(second) >= 0 && placeOf(second) < placeOf(first);
    return [isReversed ? `${second}.${first}.${key}` : path, value];
  });
  return Object.fromEntries(entries);
}

function descriptionOf(
  { meta, about }: SceneRules,
  { name, kind, stats = {}, side = name, tactic }: FigureSetup,
): string {
  const described = own(about.kinds, kind);
  const record = own(meta.records, described?.record ?? "");
  return series([
    (record && presetOf(record, stats)?.label) ?? described?.label ?? kind,
    ...(side === name ? [] : [say("figure.onSide", { side })]),
    ...tacticsOf(about).flatMap((each) => (each.name === tactic ? each.label : [])),
  ]);
}
