import { inWords } from "../../runtime/words.js";
import type { Builtin } from "../model/builtins.js";
import type { Expression, ExpressionOf } from "../model/expression.js";
import { formatOf } from "../model/names.js";

// A template is the fixed words of an explanation, split wherever a running rule supplies a phrase.

const GAP = "\u0000";

const TEMPLATED: ReadonlySet<Expression["kind"]> = new Set<Expression["kind"]>([
  "literal",
  "preset",
  "unwrap",
  "negate",
  "arithmetic",
  "range",
  "list",
  "builtin",
]);

/** Whether its words are the same on every run, but for those of its parts. */
export function isTemplated(e: Expression): boolean {
  return TEMPLATED.has(e.kind);
}

export function templateOf(e: Expression): string[] {
  return worded(e).split(GAP);
}

export function diceTemplate(e: ExpressionOf<"dice" | "roll">): string[] {
  if (e.kind === "roll") return ["", ""];
  const number = (part: Expression): string =>
    part.kind === "literal" ? inWords(part.value) : GAP;
  const count = number(e.count);
  const kept = e.keep ? ` keeping the ${e.keep.end} ${number(e.keep.count)}` : "";
  return `${count === "1" ? "" : count}d${e.sides ? number(e.sides) : "F"}${e.explodes ? "!" : ""}${kept}`.split(
    GAP,
  );
}

const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

const BUILTIN_WORDS: Readonly<Record<Builtin, (args: readonly string[]) => string>> = {
  floor: ([x]) => `(${x}, rounded down)`,
  ceil: ([x]) => `(${x}, rounded up)`,
  trunc: ([x]) => `(${x}, without its fraction)`,
  round: ([x]) => `(${x}, rounded)`,
  abs: ([x]) => `(${x}, without its sign)`,
  sqrt: ([x]) => `√(${x})`,
  mod: ([x, divisor]) => `(the remainder of ${x} over ${divisor})`,
  min: (args) => `(the lower of ${args.join(" and ")})`,
  max: (args) => `(the higher of ${args.join(" and ")})`,
  clamp: ([x, low, high]) => `(${x}, kept from ${low} to ${high})`,
  shift: ([value, places]) => `(${value}, moved by ${places})`,
  rank: ([value]) => `the place of ${value}`,
};

function bindingOf(e: Expression): number {
  return e.kind !== "arithmetic" ? 3 : e.operator === "+" || e.operator === "-" ? 1 : 2;
}

function worded(e: Expression, outermost = true): string {
  const inner = (part: Expression): string => worded(part, false);
  const bracketed = (part: Expression, binding: number): string =>
    bindingOf(part) < binding ? `(${inner(part)})` : inner(part);
  // The author's own text must not be taken for a gap.
  const text = (words: string): string => words.replaceAll(GAP, "");
  switch (e.kind) {
    case "literal":
      return text(inWords(e.value, formatOf(e)));
    case "preset":
      return text(e.preset.label);
    case "unwrap":
      return inner(e.operand);
    case "negate":
      return `−${bracketed(e.operand, 3)}`;
    case "arithmetic":
      return `${bracketed(e.left, bindingOf(e))} ${SIGNS[e.operator]} ${bracketed(e.right, bindingOf(e) + 1)}`;
    case "range":
      return `${inner(e.left)} to ${inner(e.right)}`;
    case "list":
      return e.items.map(inner).join(", ") || "nothing";
    case "builtin": {
      const words = BUILTIN_WORDS[e.name](e.args.map(inner));
      return outermost && words.startsWith("(") ? words.slice(1, -1) : words;
    }
    default:
      return GAP;
  }
}
