import type { ByKey } from "../../../runtime/meta.js";
import { metaKey } from "../../emit/meta.js";
import type { Expression, Local } from "../../model/expression.js";
import { camelCase } from "../../model/names.js";
import type { Rule, Ruleset } from "../../model/ruleset.js";
import { present } from "../../model/type.js";
import { memoised, partsOf, rolls, within } from "../../model/walk.js";

/**
 * By rule, and then by the names of the steps and called rules that lead to some dice: for each
 * term of dice there, the key of the one record whose numbers are added to it, or else null.
 */
export type DiceOwners = ByKey<ByKey<readonly (string | null)[]>>;

/** For each place, the inputs behind each of its terms of dice. */
type Terms = ReadonlyMap<string, readonly (readonly Local[])[]>;

/** Calls can fan out, so dice that lie deeper than this go to whoever acts. */
const DEEPEST = 6;

export function diceOwnersOf({ rules }: Ruleset): DiceOwners {
  const ownerOf = (inputs: readonly Local[]): string | null => {
    const [only, other] = new Set(inputs.filter(({ type }) => present(type).kind === "record"));
    return only && !other ? camelCase(only.name) : null;
  };
  const tables = [...rules.values()].flatMap((rule) => {
    const owned = Array.from(termsOf(rule), ([path, terms]) => [path, terms.map(ownerOf)] as const);
    const known = owned.filter(([, owners]) => owners.some(Boolean));
    return known.length > 0 ? [[metaKey(rule), Object.fromEntries(known)]] : [];
  });
  return Object.fromEntries(tables);
}

const termsOf: (rule: Rule) => Terms = memoised((rule: Rule) => {
  const found = new Map<string, (readonly Local[])[]>();
  const behind = new Map<Local, Local[]>(
    Array.from(rule.inputs.values(), (input) => [input, [input]]),
  );
  const inputsOf = (e: Expression): Local[] => [
    ...new Set(within([e], "local").flatMap(({ local }) => behind.get(local) ?? [])),
  ];
  const note = (path: readonly string[], inputs: readonly Local[]): unknown =>
    found.set(path.join("/"), [...(found.get(path.join("/")) ?? []), inputs]);

  function walk(e: Expression, path: readonly string[], added: readonly Local[]): void {
    if (!rolls(e)) return;
    if (e.kind === "dice" || e.kind === "roll") return void note(path, [...added, ...inputsOf(e)]);
    const isSum = e.kind === "arithmetic" && e.operator === "+";
    const addends = isSum
      ? [
          ...added,
          ...partsOf(e)
            .filter((part) => !rolls(part))
            .flatMap(inputsOf),
        ]
      : [];
    for (const part of partsOf(e)) walk(part, path, addends);
    if (e.kind !== "call" || e.callee.kind !== "rule") return;
    const passed = (input: Local): Local[] =>
      e.args.flatMap(({ field, value }) => (field === input ? inputsOf(value) : []));
    for (const [inner, terms] of termsOf(e.callee)) {
      const whole = [...path, e.callee.name, ...inner.split("/").filter(Boolean)];
      if (whole.length <= DEEPEST) for (const term of terms) note(whole, term.flatMap(passed));
    }
  }

  for (const step of rule.steps) {
    walk(step.formula, [step.name], []);
    behind.set(step, inputsOf(step.formula));
  }
  if (rule.body.kind === "formula") walk(rule.body.formula, [], []);
  return found;
});
