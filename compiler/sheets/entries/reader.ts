import type { Field, Rule, Ruleset } from "../../model/ruleset.js";
import { present, typeName } from "../../model/type.js";
import { memoised } from "../../model/walk.js";

// A rule is written to the one who acts, as "you". The scenes show which of its inputs that is.

const castOf = memoised(({ scenes, castings }: Ruleset) => ({
  actors: new Set(castings.flatMap(({ actors }) => actors)),
  records: new Set(
    [...scenes.values()].flatMap(({ kinds }) => [...kinds.values()].map(({ record }) => record)),
  ),
}));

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
  const { actors } = castOf(ruleset);
  const uses = ruleset.castings.filter((casting) => casting.rule === rule.name);
  // An action may run a rule for its target, who is then the "you" of that rule.
  const isForAnother = uses.some(({ others }) => others.some((name) => actors.has(name)));
  if (isForAnother || uses.length === 0) return [];
  return [...rule.inputs.values()].filter(({ name }) =>
    uses.every(({ tracks }) => tracks.includes(name)),
  );
}
