import { FUNCTIONS } from "../../model/builtins.js";
import { mayDrift } from "../../model/drift.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import { formatOf, measureOf } from "../../model/names.js";
import { rangeOf } from "../../model/range.js";
import { call, joined, js, type Code } from "../code.js";
import { valuesOf } from "../enums.js";
import { formatCode } from "../formats.js";
import { factor, finished } from "./drift.js";
import { lowerListFunction } from "./lists.js";
import { divisor, isExact, ranked } from "./operators.js";
import type { Scope } from "./scope.js";

/** A built-in is a call of the runtime, unless it has a quicker form. */
export function lowerBuiltin(e: ExpressionOf<"builtin">, scope: Scope): Code {
  const { name, args, type } = e;
  if (FUNCTIONS[name].takes === "list") return lowerListFunction(e, scope);
  const [first, second] = args;
  if (first === undefined) throw new Error(`${name} was checked with no argument.`);
  const ranks = (): Code[] => args.map((argument) => ranked(argument, scope));
  const ofRank = (rank: Code): Code =>
    type.kind === "enum" ? call("valueAt", valuesOf(type.enum), rank) : rank;
  switch (name) {
    case "floor":
    case "ceil":
    case "trunc":
    case "round": {
      const value = scope.lower(first);
      if (first.type.kind === "integer") return value;
      // One whole number over another is rounded correctly by the hardware, and cannot drift.
      const isRatio =
        first.kind === "arithmetic" &&
        first.operator === "/" &&
        isExact(first.left.type) &&
        isExact(first.right.type);
      if (!isRatio) return call(name, value);
      return name === "round" ? call("roundRatio", value) : js`Math.${name}(${value})`;
    }
    case "abs":
    case "min":
    case "max":
      return ofRank(js`Math.${name}(${joined(ranks())})`);
    case "sqrt":
      return rangeOf(first).low >= 0 && !mayDrift(first)
        ? js`Math.sqrt(${scope.lower(first)})`
        : call("sqrt", factor(first, scope), scope.rule);
    case "mod": {
      const by = second ? [divisor(second, scope)] : [];
      return call(type.kind === "integer" ? "mod" : "fractionalMod", factor(first, scope), ...by);
    }
    case "words":
      return js`(${joined(
        args.map((part) => inWords(part, scope)),
        " + ",
      )})`;
    case "rank":
      return ranked(first, scope);
    case "shift":
      return ofRank(joined(ranks(), " + "));
    case "odd":
      return call("isOdd", scope.lower(first));
    case "least":
    case "most":
    case "mean":
      return call(`${name}Of`, scope.lower(first), scope.rule);
    case "dice_of":
    case "bonus_of":
      return call(name === "dice_of" ? "diceOf" : "bonusOf", scope.lower(first));
    default:
      return call("clamp", ...args.map((argument) => scope.lower(argument)));
  }
}

/** A part of a cell's text, with its unit, sign or label. */
function inWords(part: Expression, scope: Scope): Code {
  const code = finished(part, scope.lower(part));
  if (part.type.kind === "text") return code;
  const measure = measureOf(part);
  const hasFormat = Object.values(formatOf(measure)).some(Boolean);
  return call("inWords", code, ...(hasFormat ? [formatCode(measure)] : []));
}
