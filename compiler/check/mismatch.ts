import { describeType } from "../model/describe.js";
import type { Expression } from "../model/expression.js";
import {
  commonType,
  fits,
  innermost,
  INTEGER,
  isNumeric,
  present,
  typeName,
  type Type,
} from "../model/type.js";
import type { Reporter } from "../source/diagnostic.js";
import type { Hint } from "../source/hint.js";
import { textOf } from "../source/span.js";
import { fail } from "../source/stop.js";
import { suggest } from "../source/suggest.js";
import { sampleOf } from "./samples.js";

const LONGEST_QUOTED = 40;

/** Reports that `e` is not of the type wanted, or not of the kind that `wanted` puts in words. */
export function mismatch(
  e: Expression,
  wanted: Type | string,
  reporter: Reporter,
  hint?: string,
): never {
  const words = typeof wanted === "string";
  const fraction = !words && e.type.kind === "number" && fits(INTEGER, wanted);
  return fail(reporter, "wrong-type", e.span, () => ({
    wanted: words ? wanted : describeType(wanted),
    found: fraction ? "a number that may have a fraction" : describeType(e.type),
    types: (words ? [e.type] : [e.type, wanted]).map((type) => typeName(innermost(type))),
    hint: fraction
      ? "Say how to round it: put it in `floor(...)`, `ceil(...)` or `round(...)`."
      : (hint ?? hintFor(e, words ? undefined : present(wanted))),
  }));
}

/** Reports that `e` stands where a list belongs. */
export function notAList(e: Expression, reporter: Reporter): never {
  const value = e.kind === "local" && e.local.kind === "step" ? e.local.formula : e;
  const dice = value.kind === "compare" ? value.left : value;
  const hint =
    dice.kind === "dice" && !dice.faces
      ? `Dice give their total. For the list of their faces, write \`faces(${quoted(dice, "3d6")})\`.`
      : e.kind === "arithmetic" && e.operator === "-"
        ? "In a formula, `-` subtracts. Write a range with two dots: `1..5`."
        : undefined;
  return mismatch(e, "a list, such as `[a, b]` or `1..5`", reporter, hint);
}

/** An expression as it was written, for a hint, if it is short. */
export function quoted(e: Expression, fallback: string): string {
  const text = textOf(e.span);
  return text.length > LONGEST_QUOTED || text.includes("\n") ? fallback : text;
}

function hintFor(e: Expression, wanted: Type | undefined): Hint {
  const found = e.type;
  const number = wanted !== undefined && isNumeric(wanted);
  if (found.kind === "optional" && found.of.kind === "nothing")
    return "Only an `optional` type can hold none.";
  if (found.kind === "optional" && (wanted === undefined || fits(found.of, wanted))) {
    const [name, fallback] = [quoted(e, "x"), isNumeric(found.of) ? "0" : sampleOf(found.of)];
    return `Say what happens when it is none: \`(${name} otherwise ${fallback})\`, or put \`${name} != none and\` before the test.`;
  }
  const fields = found.kind === "record" ? [...found.record.fields.values()] : [];
  const field = fields.find(({ type }) => wanted && fits(present(type), wanted)) ?? fields[0];
  if (field) return `Pick one of its fields, as in \`${quoted(e, "")}.${field.name}\`.`;
  if (e.kind === "constant" && found.kind === "text")
    return `Its value, \`${e.constant.value as string}\`, was read as words. A constant is one plain value; a formula belongs in a rule.`;
  if (e.kind === "literal" && wanted?.kind === "enum") {
    const value = typeof e.value === "string" ? e.value : textOf(e.span);
    return found.kind === "text" && wanted.enum.values.has(value)
      ? `Write it with no quotes: \`${value}\`.`
      : suggest(value, wanted.enum.values.keys());
  }
  if (wanted?.kind === "dice" && isNumeric(found))
    return "A `dice` value holds only plain dice and numbers, as in `2d6 + 1`. Add the rest where it is rolled.";
  if (wanted?.kind === "list") return "Put it in square brackets, to make a list of one.";
  if (number && found.kind === "dice") return `Roll it first: \`roll(${quoted(e, "...")})\`.`;
  if (number && found.kind === "boolean")
    return "Turn it into a number with `if ... then 1 else 0`.";
  if (number && found.kind === "enum")
    return "Look it up in a table, take its position with `rank(...)`, or move along it with `shift(...)`.";
  if (number && found.kind === "list") return "Take its `sum`, `count`, `min` or `max`.";
  if (wanted?.kind === "boolean")
    return "Compare it with something, as in `speed > 0`, `size == large` or `size in [small, large]`.";
  return "Check that this is the name you meant.";
}

/** The one type that several values share, such as the branches of an `if`. */
export function sharedType(first: Type, rest: readonly Expression[], reporter: Reporter): Type {
  return rest.reduce((type, e) => commonType(type, e.type) ?? mismatch(e, type, reporter), first);
}
