import type { Expression } from "../../model/expression.js";
import type { Field, Rule, Ruleset } from "../../model/ruleset.js";
import { figureOfRecord } from "../../model/scene-walk.js";
import { present, typeName } from "../../model/type.js";
import { memoised } from "../../model/walk.js";
import { momentName } from "../../wording/scenes.js";

// A rule is written to the one who acts, as "you". The scenes show which of its inputs that is.

function isActor(value: Expression | undefined): boolean {
  return value !== undefined && momentName(figureOfRecord(value) ?? value) === "actor";
}

const castOf = memoised(({ scenes }: Ruleset) => {
  const all = [...scenes.values()];
  const uses = all.flatMap(({ actions }) =>
    [...actions.values()].flatMap(({ rule }) => rule ?? []),
  );
  const sources = uses.flatMap(({ inputs }) => inputs);
  const actors = sources.filter(({ from, value }) => from === "scene" && isActor(value));
  const records = all.flatMap(({ kinds }) => [...kinds.values()].map(({ record }) => record));
  return {
    uses,
    actors: new Set(actors.map(({ input }) => input.name)),
    records: new Set(records),
  };
});

/** The input that scenes fill with the actor; or else a rule's only figure, if it is named after its kind. */
export function readerOf({ inputs }: Rule, ruleset: Ruleset): Field | undefined {
  const { actors, records } = castOf(ruleset);
  const figures = [...inputs.values()].filter(({ type }) => {
    const inner = present(type);
    return inner.kind === "record" && records.has(inner.record);
  });
  const [figure, ...others] = figures.filter(
    ({ name, type }) =>
      type.kind === "record" &&
      (actors.has(name) || (figures.length === 1 && name === typeName(type))),
  );
  return others.length === 0 ? figure : undefined;
}

/** The inputs for which every action that runs a rule gives the actor's own track of that name. */
export function readersTracks(rule: Rule, ruleset: Ruleset): Field[] {
  const { uses, actors } = castOf(ruleset);
  const sources = uses.filter(({ callable }) => callable === rule).flatMap(({ inputs }) => inputs);
  // An action may run a rule for its target, who is then the "you" of that rule.
  const isForAnother = sources.some(
    ({ input, value }) => actors.has(input.name) && value?.kind !== "record" && !isActor(value),
  );
  const isOwn = (input: Field, value: Expression | undefined): boolean =>
    value?.kind === "owned" &&
    value.field.name === input.name &&
    value.figures.length === 1 &&
    value.figures.every(isActor);
  return [...rule.inputs.values()].filter((input) => {
    const given = sources.filter((source) => source.input === input);
    return !isForAnother && given.length > 0 && given.every(({ value }) => isOwn(input, value));
  });
}
