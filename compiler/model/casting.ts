import type { Expression } from "./expression.js";
import { figureOfRecord, momentName } from "./scene-walk.js";
import type { InputSource, RuleRun } from "./scene.js";

/** Whose values one action gives to the rule that it runs. It is plain JSON, so a proof can hold it. */
export interface Casting {
  readonly rule: string;
  /** The inputs that the scene fills with the actor. */
  readonly actors: readonly string[];
  /** The inputs that are given the actor's own track of the same name. */
  readonly tracks: readonly string[];
  /** The inputs that may be given another figure. */
  readonly others: readonly string[];
}

function isActor(value: Expression | undefined): boolean {
  return value !== undefined && momentName(figureOfRecord(value) ?? value) === "actor";
}

export function castingOf({ callable, inputs }: RuleRun): Casting {
  const named = (test: (source: InputSource) => boolean): string[] =>
    inputs.filter(test).map(({ input }) => input.name);
  return {
    rule: callable.name,
    actors: named(({ from, value }) => from === "scene" && isActor(value)),
    tracks: named(
      ({ input, value }) =>
        value?.kind === "owned" &&
        value.field.name === input.name &&
        value.figures.length === 1 &&
        value.figures.every(isActor),
    ),
    others: named(({ value }) => value?.kind !== "record" && !isActor(value)),
  };
}
