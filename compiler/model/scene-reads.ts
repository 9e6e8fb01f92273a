import type { Expression } from "./expression.js";
import type { Field } from "./ruleset.js";
import type { Action, Scene, SceneEntry, SceneValue } from "./scene.js";
import { expressionsOfAction, isSceneLocal, ownedAt } from "./scene-walk.js";
import { memoised, partsOf, within } from "./walk.js";

// What a scene reads decides which of its states a solver may take for one.

type Maybe = Expression | undefined;

function isMoment(e: Expression, name: string): boolean {
  return (
    e.kind === "local" &&
    isSceneLocal(e.local) &&
    e.local.from === "moment" &&
    e.local.name === name
  );
}

function present(all: readonly Maybe[]): Expression[] {
  return all.filter((e) => e !== undefined);
}

export function valuesOf({ world, kinds, between }: Scene): SceneValue[] {
  return [
    ...world.values(),
    ...[...kinds.values()].flatMap(({ tracks }) => [...tracks.values()]),
    ...between.values(),
  ];
}

/** The expressions that belong to no action. */
function standingExpressions(scene: Scene): Expression[] {
  return present([
    ...valuesOf(scene).map(({ start }) => start),
    ...[...scene.kinds.values()].flatMap(({ out, order }) => [out, order]),
    ...scene.endings.flatMap(({ when, winner }) => [when, winner]),
  ]);
}

/** An action's own expressions, and those of the tactics' lines that take it. */
function expressionsAbout(action: Action, { tactics }: Scene): Expression[] {
  const lines = [...tactics.values()]
    .flatMap((tactic) => tactic.lines)
    .filter((line) => line.action === action.name);
  const told = lines.flatMap(({ when, choose, prefer }) => [
    when,
    prefer,
    ...choose.map(({ value }) => value),
  ]);
  return [...expressionsOfAction(action), ...present(told)];
}

export const expressionsOfScene = memoised((scene: Scene): Expression[] => [
  ...standingExpressions(scene),
  ...[...scene.actions.values()].flatMap((action) => expressionsAbout(action, scene)),
]);

/** Whether `round` is read by a kind's `out`, or by an ending that is tested after each change. */
export function isTimed({ kinds, endings }: Scene): boolean {
  const tests = present([
    ...Array.from(kinds.values(), ({ out }) => out),
    ...endings.map(({ when, atRoundEnd }) => (atRoundEnd ? undefined : when)),
  ]);
  return within(tests, "local").some((e) => isMoment(e, "round"));
}

/** The round after which no expression can tell one round from the next. */
export function lastRoundRead(scene: Scene): number {
  const last = (e: Expression): number => {
    if (isMoment(e, "round")) return Infinity;
    if (e.kind === "compare" && [e.left, e.right].some((side) => isMoment(side, "round"))) {
      const other = isMoment(e.left, "round") ? e.right : e.left;
      const value =
        other.kind === "constant" ? other.constant.value : other.kind === "literal" && other.value;
      if (typeof value === "number") return Math.floor(value) + 1;
    }
    return Math.max(1, ...partsOf(e).map(last));
  };
  return expressionsOfScene(scene).reduce((most, e) => Math.max(most, last(e)), 1);
}

function entriesOf({ before, after }: Action): SceneEntry[] {
  return [...before, ...after];
}

/** The names of the actions that a figure may take outside its own turn. */
function takenOffTurn({ actions, automatic }: Scene): Set<string> {
  const leadsTo = (entry: SceneEntry): string[] =>
    entry.kind === "change"
      ? []
      : [...entry.actions, ...(entry.else === undefined ? [] : [entry.else])];
  const names = new Set([
    ...(["start", "round_start", "round_end"] as const).flatMap(
      (stage) => automatic.get(stage) ?? [],
    ),
    ...[...actions.values()]
      .flatMap(entriesOf)
      .flatMap((entry) =>
        entry.kind !== "change" && isMoment(entry.to, "actor") ? [] : leadsTo(entry),
      ),
  ]);
  for (const name of names) {
    const action = actions.get(name);
    for (const next of action ? entriesOf(action).flatMap(leadsTo) : []) names.add(next);
  }
  return names;
}

/** The names of the values that only their owner reads, on the turn that restores them. */
export const readOnlyOnTurn = memoised((scene: Scene): ReadonlySet<string> => {
  const offTurn = takenOffTurn(scene);
  const reads = within(standingExpressions(scene), "owned");
  for (const action of scene.actions.values()) {
    for (const read of within(expressionsAbout(action, scene), "owned")) {
      const [owner] = read.figures;
      if (offTurn.has(action.name) || !owner || !isMoment(owner, "actor")) reads.push(read);
    }
  }
  // A pair's value is not restored once the other figure is out, so only tracks qualify.
  const tracks = [...scene.kinds.values()].flatMap((kind) => [...kind.tracks.values()]);
  const names = new Set(tracks.map(({ name }) => name));
  for (const { name, resets, start } of tracks) if (resets !== "turn" || !start) names.delete(name);
  for (const { field } of reads) names.delete(field.name);
  return names;
});

/** Whether any action sets a figure's side, its record, or a field of that. */
export function changesFigures({ actions }: Scene): boolean {
  return [...actions.values()]
    .flatMap((action) => [
      ...action.spends,
      ...(action.rule?.keeps ?? []),
      ...entriesOf(action).flatMap((entry) => (entry.kind === "change" ? entry.writes : [])),
    ])
    .map(({ place }) => ownedAt(place))
    .some(
      (owned) =>
        owned?.holder === "stats" || (owned?.holder === "own" && owned.field.name !== "out"),
    );
}

/** The fields of its rule's result that an action reads. Undefined where it reads the whole. */
export function resultFieldsRead(action: Action): Field[] | undefined {
  return resultFieldsIn(expressionsOfAction(action));
}

export function resultFieldsIn(expressions: readonly Expression[]): Field[] | undefined {
  const reads = within(expressions, "field").filter(({ record }) => isMoment(record, "result"));
  const uses = within(expressions, "local").filter((e) => isMoment(e, "result"));
  return uses.length > reads.length ? undefined : reads.map(({ field }) => field);
}
