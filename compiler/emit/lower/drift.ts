import { mayBeMinusZero, mayCancel, mayDrift } from "../../model/drift.js";
import type { Expression } from "../../model/expression.js";
import { outcomesOf } from "../../model/repeat.js";
import type { Callable, Field } from "../../model/ruleset.js";
import { call, type Code } from "../code.js";
import type { Scope } from "./scope.js";

// Doubles part from pencil and paper in their last digits. These mend the places where that shows.

function tidied({ type }: Expression, code: Code): Code {
  return call(type.kind === "optional" ? "tidyOptional" : "tidy", code);
}

/** A value that may be multiplied or divided, which would magnify the error that a sum left. */
export function factor(e: Expression, scope: Scope, expected = false): Code {
  const code = scope.lower(e, expected);
  return mayCancel(e) ? tidied(e, code) : code;
}

/** The code of a value that leaves its expression: free of drift, and never −0. */
export function finished(e: Expression, code: Code): Code {
  if (mayDrift(e)) return tidied(e, code);
  if (!mayBeMinusZero(e)) return code;
  return e.type.kind === "optional" ? tidied(e, code) : call("noMinusZero", code);
}

/** Whether a rule's result may hold this input as it was given, which must then be `finished`. */
export function isHandedBack(callee: Callable, { name }: Field): boolean {
  return callee.kind === "rule" && outcomesOf(callee)?.result.fields.has(name) === true;
}

/** An app's value for an input, finished if it is handed back. */
export function givenFor(callee: Callable, input: Field, code: Code): Code {
  const { type, span } = input;
  return isHandedBack(callee, input)
    ? finished({ kind: "local", local: input, type, span }, code)
    : code;
}
