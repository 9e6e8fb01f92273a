import type { Field } from "../../model/ruleset.js";
import type { Action } from "../../model/scene.js";
import { present } from "../../model/type.js";
import { rolls, stepsBehind } from "../../model/walk.js";

/** The keys of the enum fields that a rule sets in one way for every outcome, and that no die can sway. */
export function routineOf({ rule }: Action): string[] | undefined {
  const callable = rule?.callable;
  if (callable?.kind !== "rule" || callable.body.kind !== "outcomes") return undefined;
  const [first, ...others] = callable.body.outcomes;
  const isOwn = ({ name, type }: Field): boolean =>
    present(type).kind === "enum" && !callable.inputs.has(name);
  const keys = (others.length > 0 ? (first?.sets ?? []) : [])
    .filter(({ field }) => isOwn(field))
    .filter(({ value }) =>
      others.every(({ sets }) => sets.some((each) => each.value.span === value.span)),
    )
    .filter(({ value }) => {
      const steps = stepsBehind([value], callable.steps);
      return ![value, ...steps.map(({ formula }) => formula)].some(rolls);
    })
    .map(({ field }) => field.key);
  return keys.length > 0 ? keys : undefined;
}
