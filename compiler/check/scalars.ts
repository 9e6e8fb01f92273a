import { tidy } from "../../runtime/arithmetic.js";
import { isNotation } from "../../runtime/notation.js";
import type { Reporter } from "../source/diagnostic.js";
import { fail } from "../source/stop.js";
import type { Scalar } from "../source/tree.js";
import { plainMarks, UNSIGNED_NUMBER, unsignedValue } from "../syntax/typography.js";

const NUMBER = new RegExp(
  String.raw`^([+-]?) ?(?:(\d+) (?=\d+/))?(${UNSIGNED_NUMBER})(?: ?([*/]) ?(${UNSIGNED_NUMBER}))?$`,
);

/** `+2`, `08`, `–4`, `3/4`, `1 1/2`, `½` or `2 × 3`; undefined for anything else. */
export function numberIn(text: string): number | undefined {
  const [, sign, whole, first, operator, second] = NUMBER.exec(plainMarks(text).trim()) ?? [];
  if (first === undefined) return undefined;
  const [a, b] = [unsignedValue(first), unsignedValue(second ?? "1")];
  const size = operator === "/" ? (Number(whole ?? 0) * b + a) / b : operator ? tidy(a * b) : a;
  if (!Number.isFinite(size)) return undefined;
  return sign === "-" ? 0 - size : size;
}

export function booleanIn(text: string): boolean | undefined {
  return /^(true|yes)$/i.test(text) ? true : /^(false|no)$/i.test(text) ? false : undefined;
}

/** Dice in their one spelling: `2D6 + 3` is `2d6+3`. */
export function diceIn(text: string): string | undefined {
  const spaced = plainMarks(text).trim().toLowerCase();
  const plain = spaced.replaceAll(/ *([+*-]) */g, "$1").replaceAll("df", "dF");
  return isNotation(plain) ? plain : undefined;
}

export function isNone({ text }: Scalar): boolean {
  return text.toLowerCase() === "none";
}

export function readText(scalar: Scalar, reporter: Reporter): string {
  if (!scalar.beforeComment) return scalar.text.trimEnd();
  const { file, start, end } = scalar.span;
  const lineEnd = file.text.indexOf("\n", end);
  const whole = file.text.slice(start, lineEnd < 0 ? undefined : lineEnd).trimEnd();
  return fail(reporter, "prose-cut-short", scalar.span, {
    typed: whole,
    mended: JSON.stringify(whole),
  });
}
