import type { Expression, ExpressionOf, Local } from "./expression.js";
import type { Action, Condition, SceneEntry, SceneLocal, Write } from "./scene.js";
import { partsOf, within } from "./walk.js";

export function isSceneLocal(local: Local): local is SceneLocal {
  return "from" in local;
}

/** The scene's own locals that these expressions read. */
export function sceneLocalsIn(expressions: readonly (Expression | undefined)[]): SceneLocal[] {
  const present = expressions.filter((e) => e !== undefined);
  return [...new Set(within(present, "local").map(({ local }) => local))].filter(isSceneLocal);
}

/** The name of one of the things that every action can read, such as `actor`, if it is that. */
export function momentName(e: Expression): string | undefined {
  if (e.kind === "unwrap") return momentName(e.operand);
  const isMoment = e.kind === "local" && isSceneLocal(e.local) && e.local.from === "moment";
  return isMoment ? e.local.name : undefined;
}

export function readsMoment(
  name: string,
  ...expressions: readonly (Expression | undefined)[]
): boolean {
  const reads = (e: Expression): boolean =>
    e.kind === "local"
      ? e.local.name === name && isSceneLocal(e.local) && e.local.from === "moment"
      : partsOf(e).some(reads);
  return expressions.some((e) => e !== undefined && reads(e));
}

/** An action's own `when`, as against its `requires` and its costs. */
export function ownWhen({ conditions, span }: Action): Condition | undefined {
  return conditions.find((each) => each.span === span);
}

/** An action's own `then`, as against its `after`. */
export function ownThen({ after: [first] }: Action): SceneEntry | undefined {
  return first?.name === "then" ? first : undefined;
}

export function readsChoice(e: Expression): boolean {
  return sceneLocalsIn([e]).some(({ from }) => from === "choices");
}

/** The value that a place is, or lies within. Undefined for an expression that is no place. */
export function ownedAt(place: Expression): ExpressionOf<"owned"> | undefined {
  if (place.kind === "unwrap") return ownedAt(place.operand);
  if (place.kind === "field") return ownedAt(place.record);
  return place.kind === "owned" ? place : undefined;
}

function expressionsOfWrites(writes: readonly Write[]): Expression[] {
  return writes.flatMap(({ place, value }) => [place, value]);
}

export function expressionsOfEntry(entry: SceneEntry): Expression[] {
  const own =
    entry.kind === "change"
      ? expressionsOfWrites(entry.writes)
      : [entry.to, entry.at, ...entry.given.map(({ value }) => value)];
  return [entry.when, ...own].filter((e) => e !== undefined);
}

/** Every expression at the top of an action. */
export function expressionsOfAction(action: Omit<Action, "at">): Expression[] {
  const { conditions, choices, spends, before, rule, after, endsTurn } = action;
  return [
    ...conditions.map(({ when }) => when),
    ...choices.flatMap(({ values, fallback }) => [values, fallback]),
    ...expressionsOfWrites([...spends, ...(rule?.keeps ?? [])]),
    ...(rule?.inputs.map(({ value }) => value) ?? []),
    rule?.again,
    ...[...before, ...after].flatMap(expressionsOfEntry),
    endsTurn,
  ].filter((e) => e !== undefined);
}

/** The figure that stands for its record here, if that is what an expression is. */
export function figureOfRecord(e: Expression): Expression | undefined {
  return e.kind === "owned" && e.holder === "own" && e.field.name === "stats"
    ? e.figures[0]
    : undefined;
}
