import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { diceFor, recorded } from "../../../../runtime/dice.js";
import type { Step } from "../../../../runtime/encounter.js";
import { own } from "../../../../runtime/inputs.js";
import { callableOf, type FieldMeta } from "../../../../runtime/meta.js";
import { isSameJson } from "../../../../runtime/saved/json.js";
import type { Figure } from "../../../../runtime/scene/figure.js";
import type { Game } from "../../../../runtime/scene/game.js";
import { viewFrom } from "../../../../runtime/scene/move.js";
import { fitsField } from "../../../../runtime/validate.js";
import type { Fields, Value } from "../../../../runtime/value.js";
import type { PlayScene, Source } from "../../referee/rules.js";
import type { CallableTopic } from "../../shared/contents.js";
import { Select } from "../../shared/controls.js";
import { say } from "../../shared/words.js";
import { viewOf, type SceneProps } from "../scene/commands.js";
import { Runner } from "./runner.js";

/**
 * Where the scene takes an input from, for a figure of this kind: the action that runs the rule
 * says, and failing one, the scene's own `given` for an input of that name and type.
 */
function sourceOf(
  { rules, tracker }: PlayScene,
  rule: string,
  input: FieldMeta,
  kind: string,
): Source | undefined {
  const actions = Object.entries(rules.about.actions)
    .filter(([key]) => own(rules.code.actions, key)?.by?.includes(kind) ?? true)
    .map(([key, action]) => ({
      key,
      rule: action.rule,
      source: own(tracker.sources, key)?.find((each) => each.key === input.key),
    }));
  const running = actions.filter((action) => action.rule === rule);
  if (running.length > 0) return (running.find(({ key }) => key === rule) ?? running[0])?.source;
  const takesIt = (other: string): boolean =>
    callableOf(rules.meta, other).inputs.some(
      ({ key, type }) => key === input.key && isSameJson(type, input.type),
    );
  return actions.find((action) => action.source?.shared && action.rule && takesIt(action.rule))
    ?.source;
}

function inputsFrom(
  scene: PlayScene,
  view: Game,
  topic: CallableTopic,
  actor: Figure,
  target?: Figure,
): Fields {
  const moment = viewFrom(view, actor, target ?? actor);
  const found = topic.callable.inputs.flatMap((input): [string, Value][] => {
    const source = sourceOf(scene, topic.key, input, actor.kind);
    if (source === undefined || (source.readsTarget && target === undefined)) return [];
    try {
      const value = source.value(moment);
      return fitsField(scene.rules.meta, input, value) ? [[input.key, value]] : [];
    } catch {
      // The action's conditions may guard this expression, so where it fails the input is asked for.
      return [];
    }
  });
  return Object.fromEntries(found);
}

/** A rule by itself during a scene. It reads the chosen figures, and changes nothing. */
export function SceneRunner({
  session,
  table,
  topic,
}: SceneProps & { readonly topic: CallableTopic }): JSX.Element {
  const { scene, game } = table;
  const view = viewOf(table);
  const { figures } = view;
  const [chosen, setChosen] = useState<{ actor?: string; target?: string }>({});
  const [typed, setTyped] = useState<Fields>({});
  const [last, setLast] = useState<Omit<Step, "given">>();
  const actor = figures.find(({ name }) => name === (chosen.actor ?? game.state.acting));
  const others = figures.filter((figure) => figure !== actor);
  const [foe, secondFoe] = others.filter(({ out, side }) => !out && side !== actor?.side);
  // A lone foe need not be named.
  const target = others.find(
    ({ name }) => name === (chosen.target ?? (secondFoe ? "" : foe?.name)),
  );
  const known = actor ? inputsFrom(scene, view, topic, actor, target) : {};
  const hasTarget =
    actor &&
    topic.callable.inputs.some(
      (input) => sourceOf(scene, topic.key, input, actor.kind)?.readsTarget,
    );

  const picker = (
    role: "actor" | "target",
    current: Figure | undefined,
    among: readonly Figure[],
  ): JSX.Element => (
    <Select
      label={say(role === "actor" ? "rule.for" : "rule.against")}
      value={current?.name ?? ""}
      choices={[
        { value: "", label: say("rule.nobody") },
        ...among.map(({ name }) => ({ value: name, label: name })),
      ]}
      onChange={(name) => {
        setChosen(role === "actor" ? { actor: name } : { ...chosen, target: name });
        // What was typed for one figure is not another's.
        setTyped({});
        setLast(undefined);
      }}
    />
  );
  const fromGame = Object.keys(known).filter((key) => !Object.hasOwn(typed, key));
  const names = topic.callable.inputs.flatMap((input): [string, string][] => {
    const whose = actor && sourceOf(scene, topic.key, input, actor.kind)?.figure;
    const figure = whose && { actor, target }[whose];
    return figure && fromGame.includes(input.key) ? [[input.key, figure.name]] : [];
  });
  const inPlay = figures.map(({ name, kind, stats }) => ({
    name,
    record: own(scene.rules.about.kinds, kind)?.record,
    stats,
  }));
  return (
    <>
      <div class="controls">
        {picker("actor", actor, figures)}
        {hasTarget && picker("target", target, others)}
      </div>
      <Runner
        session={session}
        topic={topic}
        values={{ ...known, ...typed }}
        fromGame={fromGame}
        names={new Map(names)}
        inPlay={inPlay}
        cast={{ actor: actor?.name, target: target?.name, about: scene.rules.about }}
        last={last}
        note={say("rule.aside")}
        onChange={(key, value) => setTyped({ ...typed, [key]: value })}
        onRoll={(inputs, dice) => {
          const recorder = recorded(diceFor(topic.key, dice));
          const result = session.rules.engine.run(topic.key, inputs, recorder);
          setLast({ rule: topic.key, inputs, rolled: recorder.rolled, result });
        }}
      />
    </>
  );
}
