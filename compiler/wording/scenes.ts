import type { Expression, Local } from "../model/expression.js";
import { isSceneLocal, momentName } from "../model/scene-walk.js";
import { innermost } from "../model/type.js";
import { message, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";

const ROLES = ["target", "result", "enemies", "allies", "round"] as const;

/** "the target", "your enemies", or "it" for the figure that a loop has reached. */
export function rolePhrase(local: Local): Phrase | undefined {
  if (local.kind === "item") return local.type.kind === "figure" ? message("role.item") : undefined;
  const isMoment = isSceneLocal(local) && local.from === "moment";
  const role = isMoment ? ROLES.find((each) => each === local.name) : undefined;
  return role && message(`role.${role}`);
}

const GROUPS: Readonly<Record<string, string>> = {
  enemies: "enemies",
  allies: "allies",
  "enemies,allies": "others",
  "allies,enemies": "others",
};

export function groupOf(source: Expression): string | undefined {
  const parts = source.kind === "builtin" && source.name === "concat" ? source.args : [source];
  return GROUPS[parts.map(momentName).join()];
}

/** "every enemy", for a list of figures that a reader knows without being told. */
export function figuresPhrase(source: Expression, which: string): Phrase | undefined {
  if (innermost(source.type).kind !== "figure") return undefined;
  const group = groupOf(source);
  return group === undefined ? undefined : message("role.figures", { which, group });
}

/** Whether it is a field of what an action's rule gave. */
export function isOfResult(e: Expression): boolean {
  return e.kind === "field" && momentName(e.record) === "result";
}

/** A condition less its test of the result's outcome, and the labels of the outcomes that pass. */
export function splitOutcomes(
  phraser: Phraser,
  written: Expression,
): { outcomes: string[]; rest: Expression[] } {
  const terms = (e: Expression): Expression[] =>
    e.kind === "logic" && e.operator === "and" ? [e.left, e.right].flatMap(terms) : [e];
  const all = terms(written);
  for (const term of all) {
    const outcomes = outcomesPassing(phraser, term);
    if (outcomes.length > 0) return { outcomes, rest: all.filter((each) => each !== term) };
  }
  return { outcomes: [], rest: all };
}

function outcomesPassing(phraser: Phraser, test: Expression): string[] {
  if (test.kind !== "in" && !(test.kind === "compare" && test.operator === "==")) return [];
  const { left, right } = test;
  if (!isOfResult(left) || left.type.kind !== "enum" || left.type.enum.origin !== "outcomes")
    return [];
  const names = [phraser.known(right)].flat();
  return [...left.type.enum.values.values()]
    .filter(({ name, countsAs }) => names.includes(name) && !(countsAs && names.includes(countsAs)))
    .map(({ label }) => label);
}
