import type { Value } from "../../runtime/value.js";
import { memoised } from "../model/walk.js";
import type { Reporter } from "../source/diagnostic.js";
import type { Span } from "../source/span.js";
import { fail, stop } from "../source/stop.js";

export const MOST_COPIED = 1_000_000;
const copiedSoFar = new WeakMap<Reporter, number>();

export function copiesCounted(reporter: Reporter): number {
  return copiedSoFar.get(reporter) ?? 0;
}

const sizeOfWhole: (whole: object) => number = memoised((whole: object) =>
  Object.values(whole).reduce((sum: number, part: Value) => sum + sizeOf(part), 1),
);

function sizeOf(value: Value): number {
  return typeof value === "object" && value !== null ? sizeOfWhole(value) : 1;
}

/**
 * Counts a default or a preset that stands in for its values, and hands it back. Presets made of
 * presets can double at each level, and generated code spells them all out.
 */
export function countCopy(value: Value, span: Span, reporter: Reporter): Value {
  const before = copiesCounted(reporter);
  if (before > MOST_COPIED) stop();
  const after = before + sizeOf(value);
  copiedSoFar.set(reporter, after);
  if (after <= MOST_COPIED) return value;
  return fail(reporter, "over-limit", span, {
    what: "the values that defaults and presets fill in",
    limit: MOST_COPIED,
    hint: "Use fewer presets within presets, or smaller records.",
  });
}
