import { FUNCTIONS } from "../model/builtins.js";
import type { Expression, ExpressionOf } from "../model/expression.js";
import type { Measured } from "../model/ruleset.js";
import { present } from "../model/type.js";
import { identityOf, rolls } from "../model/walk.js";
import { halfOf } from "./adjustments.js";
import { bindingOf, within } from "./brackets.js";
import { wholeQuantity } from "./cases.js";
import { countOfSteps, tight } from "./idioms.js";
import { listFunctionPhrase } from "./lists.js";
import { definite, withArticle } from "./nouns.js";
import { BINDS, isMessage, message, noun, series, type Binding, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { unitOf } from "./values.js";

export function builtinPhrase(
  phraser: Phraser,
  call: ExpressionOf<"builtin">,
  measure?: Measured,
): Phrase {
  const { name, args } = call;
  const whole = (arg: Expression): Phrase =>
    withArticle(phraser, arg, wholeQuantity(phraser, arg, measure));
  const part = (arg: Expression): Phrase => within(whole(arg), BINDS.sum);
  // A limit is no bonus, so it has no plus sign.
  const bound = (arg: Expression): Phrase => {
    const words = part(arg);
    if (words.kind !== "number") return words;
    const unit = args.map((each) => unitOf(phraser, each).unit).find(Boolean);
    return { ...words, unit: words.unit ?? unit, signed: false };
  };
  // Afterthoughts read in order, so they need no brackets: "x, rounded down, at most 5".
  const lead = (arg: Expression, needs: Binding = BINDS.sum): Phrase => {
    const phrase = whole(arg);
    const isAfterthought =
      phraser.simplified(arg).kind === "builtin" && bindingOf(phrase) > BINDS.cases;
    return isAfterthought || isMessage(phrase, "times.after", "over.after")
      ? phrase
      : within(phrase, needs);
  };
  const [first, second, third] = args;
  if (first === undefined) throw new TypeError(`${name} has no argument.`);
  if (FUNCTIONS[name].takes === "list") return listFunctionPhrase(phraser, call, first, second);
  if (second && name === "mod") {
    return message(
      "mod",
      { value: tight(phraser, first), divisor: tight(phraser, second) },
      BINDS.statement,
    );
  }
  if (second && name === "shift")
    return message(
      "shift",
      { value: tight(phraser, first), ...shiftSlots(phraser, first, second) },
      BINDS.statement,
    );
  if (second && third && name === "clamp") {
    return message(
      "clamp",
      { value: lead(first), least: bound(second), most: bound(third) },
      BINDS.clause,
    );
  }
  const difference = name === "abs" && differenceOf(phraser, first);
  if (difference) return difference;
  switch (name) {
    case "sqrt":
      return message("sqrt", { value: tight(phraser, first) }, BINDS.product);
    case "min":
    case "max": {
      const cap = second && !third && optionalLimit(phraser, first, second);
      const limited = !cap && limitOf(phraser, args);
      if (limited)
        return message(
          `${name}.limit`,
          { value: lead(limited.value, BINDS.statement), limit: bound(limited.limit) },
          BINDS.clause,
        );
      return cap
        ? message(`${name}.optional`, { value: lead(first), limit: part(cap) }, BINDS.cases)
        : extremeOf(phraser, name, args, part);
    }
    case "rank":
      return message(
        "rank",
        { first: endLabel(first, 0), value: tight(phraser, first) },
        phraser.isTerse ? BINDS.product : BINDS.statement,
      );
    case "least":
    case "most":
    case "mean":
    case "dice_of":
    case "bonus_of":
      return message(name, { value: tight(phraser, first) }, BINDS.sum);
    case "floor":
    case "ceil":
      return (
        countOfSteps(phraser, call) ??
        message(name, { value: halfOf(phraser, first) ?? lead(first) }, BINDS.clause)
      );
    case "trunc":
    case "round":
    case "abs":
      return message(name, { value: lead(first) }, BINDS.clause);
    default:
      return phraser.condition(call);
  }
}

/** The `b` of `min(a, b otherwise a)`, which limits `a` only where there is one. */
function optionalLimit(
  phraser: Phraser,
  value: Expression,
  written: Expression,
): Expression | undefined {
  const limit = phraser.simplified(written);
  if (phraser.isTerse || limit.kind !== "otherwise" || rolls(value)) return undefined;
  return identityOf(limit.right) === identityOf(value) ? limit.left : undefined;
}

/** "the higher of a and b", "the lower of 2 rolls of d100". */
function extremeOf(
  phraser: Phraser,
  name: "min" | "max",
  written: readonly Expression[],
  part: (arg: Expression) => Phrase,
): Phrase {
  const isAlike = (arg: Expression): arg is ExpressionOf<"builtin"> =>
    arg.kind === "builtin" && arg.name === name && !limitOf(phraser, arg.args) && !phraser.isTerse;
  const args = written
    .map((arg) => phraser.simplified(arg))
    .flatMap((arg) => (isAlike(arg) ? arg.args : [arg]));
  const sizes = args.flatMap((arg) =>
    arg.kind === "builtin" && arg.name === "abs" ? arg.args : [],
  );
  const areSizes = sizes.length === args.length;
  const parts = (areSizes ? sizes : args).map(part);
  const [first] = parts;
  const isRepeated =
    first &&
    !phraser.isTerse &&
    args.every(rolls) &&
    parts.every((each) => phraser.readsAs(each, first));
  const values = isRepeated
    ? message("dice.rolls", { count: args.length, dice: first })
    : series(parts, "and");
  const whole = message(name, { count: args.length, values }, BINDS.statement);
  return areSizes ? message("abs.each", { value: whole }, BINDS.clause) : whole;
}

/** The two arguments of a `min` or a `max` of which one is a limit on the other: it is fixed, or the other is worked out. */
export function limitOf(
  phraser: Phraser,
  [first, second, ...more]: readonly Expression[],
): { value: Expression; limit: Expression } | undefined {
  if (!first || !second || more.length > 0) return undefined;
  if (phraser.known(first) !== undefined) return { value: second, limit: first };
  if (phraser.known(second) !== undefined) return { value: first, limit: second };
  if (phraser.isTerse || (rolls(first) && rolls(second))) return undefined;
  // In "the lower of a + b and c", the "and" would seem to be part of the sum.
  const pair = [first, second];
  const value = pair.find(rolls) ?? pair.find((e) => phraser.simplified(e).kind === "arithmetic");
  return value && { value, limit: value === first ? second : first };
}

function endLabel({ type }: Expression, end: 0 | -1): Phrase {
  const inner = present(type);
  const value = inner.kind === "enum" ? [...inner.enum.values.values()].at(end) : undefined;
  return value ? noun(value.label) : message("value.none");
}

/** How far a `shift` goes, and toward which end of its enum. */
export function shiftSlots(
  phraser: Phraser,
  value: Expression,
  written: Expression,
): { distance: Phrase; end: Phrase } {
  const by = phraser.simplified(written);
  const amount = phraser.known(by);
  if (typeof amount === "number") {
    return {
      distance: message("shift.steps", { count: Math.abs(amount) }),
      end: endLabel(value, amount < 0 ? 0 : -1),
    };
  }
  const distance = message("shift.by", {
    amount: tight(phraser, by.kind === "negate" ? by.operand : by),
  });
  return { distance, end: endLabel(value, by.kind === "negate" ? 0 : -1) };
}

/** `abs(a - b)`, where neither is fixed. */
export function differenceOf(phraser: Phraser, written: Expression): Phrase | undefined {
  const e = phraser.simplified(written);
  if (e.kind !== "arithmetic" || e.operator !== "-") return undefined;
  const [left, right] = [e.left, e.right].map((side) => phraser.quantity(side));
  const isName = (side: Phrase): boolean =>
    side.kind !== "number" && bindingOf(side) === BINDS.word;
  return left && right && isName(left) && isName(right)
    ? message(
        "difference",
        { left: definite(phraser, left), right: definite(phraser, right) },
        BINDS.statement,
      )
    : undefined;
}
