import type { Expression } from "../model/expression.js";
import { measureOf } from "../model/names.js";
import type { ComparisonOperator } from "../syntax/ast.js";
import { ownedPhrase } from "./names.js";
import { isMessage, slotOf, statement, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { isNeverNegative } from "./values.js";

// Comparisons of things that are counted.

const BOUNDS: Readonly<Partial<Record<ComparisonOperator, string>>> = {
  "==": "exactly",
  "<": "under",
  "<=": "atMost",
  ">": "over",
  ">=": "atLeast",
};

/** "you have at most 2 figures", "there are no figures that fit", "your hits are fewer than the misses". */
export function countPhrase(
  phraser: Phraser,
  left: Expression,
  operator: ComparisonOperator,
  sides: { readonly subject: Phrase; readonly object: Phrase },
): Phrase | undefined {
  const isPlural = (side: Phrase): boolean => phraser.language.agreement(side) === "plural";
  const { object } = sides;
  if (left.type.kind !== "integer" || !isPlural(sides.subject)) return undefined;
  const bound = BOUNDS[operator];
  if (isPlural(object)) return bound ? statement("is.asMany", { ...sides, bound }) : undefined;
  if (object.kind !== "number" || object.unit) return undefined;
  const name = ownedPhrase(phraser, left);
  const owner = isMessage(name, "possessive") ? slotOf(name, "owner") : undefined;
  const isBare = name.kind === "label" && !measureOf(left).unit;
  const noun = owner ? slotOf(name, "noun") : isBare && name;
  // A signed number, such as a shift in ranges, is no count of things.
  const isCount =
    isNeverNegative(phraser.simplified(left)) ||
    (noun && noun.kind === "label" && / that | left$/.test(noun.label));
  if (!noun || !isCount) return undefined;
  const [verb, slots] = owner
    ? (["has", { subject: owner, noun }] as const)
    : (["there", { noun }] as const);
  const test = `${operator} ${object.value}`;
  if (["== 0", "<= 0", "< 1"].includes(test)) return statement(`${verb}.no`, slots);
  if (["> 0", ">= 1"].includes(test)) return statement(`${verb}.yes`, slots);
  // One would need the label's singular.
  return bound && object.value > 1
    ? statement(`${verb}.count`, { ...slots, amount: object, bound })
    : undefined;
}
