import { describeType } from "../model/describe.js";
import type { Expression } from "../model/expression.js";
import { commonType, fits, isNumeric, type Type } from "../model/type.js";
import type { Reporter } from "../source/diagnostic.js";
import { fail } from "../source/stop.js";

/** Reports that `e` is not of the type wanted, or not of the kind that `wanted` puts in words. */
export function mismatch(e: Expression, wanted: Type | string, reporter: Reporter): never {
  const words = typeof wanted === "string";
  const fraction = !words && e.type.kind === "number" && fits({ kind: "integer" }, wanted);
  return fail(reporter, "wrong-type", e.span, {
    wanted: words ? wanted : describeType(wanted),
    found: fraction ? "a number that may have a fraction" : describeType(e.type),
    hint: fraction
      ? "Say how to round it: put it in `floor(...)`, `ceil(...)` or `round(...)`."
      : hintFor(e.type, words ? undefined : wanted),
  });
}

function hintFor(found: Type, wanted: Type | undefined): string {
  const number = wanted !== undefined && isNumeric(wanted);
  if (found.kind === "optional" && found.of.kind === "nothing")
    return "Only an `optional` type can hold none.";
  if (found.kind === "optional" && (wanted === undefined || fits(found.of, wanted))) {
    return "Say what happens when it is none: `(x otherwise 0)`, or test `x != none` first.";
  }
  if (found.kind === "record" && found.record.fields.size > 0) {
    return `Pick one of its fields, as in \`.${found.record.fields.keys().next().value}\`.`;
  }
  if (number && found.kind === "dice") return "Roll it first, with `roll(...)`.";
  if (number && found.kind === "boolean")
    return "Turn it into a number with `if ... then 1 else 0`.";
  if (number && found.kind === "enum")
    return "Look it up in a table, or take its position with `rank(...)`.";
  if (number && found.kind === "list") return "Take its `sum`, `count`, `min` or `max`.";
  if (wanted?.kind === "boolean")
    return "Compare it with something, as in `speed > 0` or `size == large`.";
  return "Check that this is the name you meant.";
}

/** The one type that several values share, such as the branches of an `if`. */
export function sharedType(first: Type, rest: readonly Expression[], reporter: Reporter): Type {
  return rest.reduce((type, e) => commonType(type, e.type) ?? mismatch(e, type, reporter), first);
}
