import { measureOf } from "../../model/names.js";
import { midSentence } from "../../../runtime/words.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import type { Measured } from "../../model/ruleset.js";
import { builtinPhrase } from "./builtins.js";
import { series } from "./grammar.js";
import { loopQuantity } from "./loops.js";
import { nounPhrase, settingWords } from "./names.js";
import { BINDS, phrase, within, type Phrase, type Voice } from "./phrase.js";

/** An expression that depends on inputs or dice, as a rulebook would print it. */
export function quantityPhrase(voice: Voice, expression: Expression, measure?: Measured): Phrase {
  const part = (operand: Expression): string => within(voice.quantity(operand, measure), BINDS.sum);
  switch (expression.kind) {
    case "local":
    case "field":
    case "call":
      return nounPhrase(voice, expression);
    case "negate":
      return phrase(`−${within(voice.quantity(expression.operand), BINDS.word)}`, BINDS.product);
    case "arithmetic":
      return "+-".includes(expression.operator)
        ? sum(voice, expression, measure)
        : (percentage(voice, expression) ?? product(voice, expression));
    case "otherwise":
      return phrase(`${part(expression.left)} (${part(expression.right)} if none)`);
    case "range":
      return phrase(`${part(expression.left)} to ${part(expression.right)}`, BINDS.sum);
    case "if":
      return choice(voice, expression, measure);
    case "list":
      return phrase(series(expression.items.map(part), "and") || "none", BINDS.statement);
    case "builtin":
      return builtinPhrase(voice, expression, measure);
    case "record": {
      const { base, sets, type } = expression;
      const noun = base ? part(base) : midSentence(type.kind === "record" ? type.record.label : "");
      const settings = sets.map((setting) => settingWords(voice, setting));
      return phrase(`${noun} with ${series(settings, "and")}`, BINDS.clause);
    }
    case "dice":
      return dice(voice, expression);
    case "roll":
      return voice.quantity(expression.operand);
    case "loop":
      return loopQuantity(voice, expression);
    default:
      return voice.condition(expression);
  }
}

/** The branches of `if … else if … else`: a condition and a value, and last a value alone. */
export function casesOf(voice: Voice, written: Expression): [Expression | undefined, Expression][] {
  const expression = voice.settled(written);
  if (expression.kind !== "if") return [[undefined, expression]];
  return [[expression.condition, expression.yes], ...casesOf(voice, expression.no)];
}

function choice(voice: Voice, expression: ExpressionOf<"if">, measure?: Measured): Phrase {
  const isNothing = (branch: Expression): boolean =>
    voice.known(branch) === (expression.type.kind === "optional" ? null : 0);
  const words = (value: Expression): string => within(voice.quantity(value, measure), BINDS.sum);
  const { condition, yes, no } = expression;
  // "+2 if diving" needs no "otherwise 0".
  if (isNothing(yes) !== isNothing(no) && voice.settled(no).kind !== "if") {
    const test = within(voice.condition(condition, isNothing(yes)), BINDS.or);
    return phrase(`${words(isNothing(yes) ? no : yes)} if ${test}`, BINDS.clause);
  }
  const cases = casesOf(voice, expression).map(([test, value]) =>
    test
      ? `${words(value)} if ${within(voice.condition(test), BINDS.or)}`
      : `otherwise ${words(value)}`,
  );
  return phrase(cases.join("; "), BINDS.clause);
}

function sum(voice: Voice, expression: ExpressionOf<"arithmetic">, measure?: Measured): Phrase {
  const { left, right } = expression;
  const steps = stepsBetween(voice, expression);
  if (steps) return steps;
  // A bare number takes the unit of what it is added to.
  const unsigned = { type: expression.type, unit: measureOf(voice.settled(left)).unit };
  const amount = voice.known(right);
  if (amount === 0) return voice.quantity(left, measure);
  let adds = expression.operator === "+";
  if (adds && voice.known(left) === 0) return voice.quantity(right, measure);
  let term = within(voice.quantity(right, unsigned), adds ? BINDS.sum : BINDS.product);
  // "+ −2" is "− 2".
  if (typeof amount === "number" && amount < 0) [adds, term] = [!adds, term.slice(1)];
  const first = within(voice.quantity(left, unsigned), BINDS.sum);
  return phrase(`${first} ${adds ? "+" : "−"} ${term}`, BINDS.sum);
}

/** `rank(a) - rank(b)`. */
function stepsBetween(
  voice: Voice,
  { operator, left, right }: ExpressionOf<"arithmetic">,
): Phrase | undefined {
  const [to, from] = [left, right].map((side) =>
    side.kind === "builtin" && side.name === "rank" ? side.args[0] : undefined,
  );
  if (operator !== "-" || !to || !from) return undefined;
  const [start, end] = [from, to].map((side) => within(voice.quantity(side), BINDS.word));
  return phrase(`steps from ${start} up to ${end}`, BINDS.product);
}

/** `x * share / 100`, where the share is a percentage. */
function percentage(
  voice: Voice,
  { operator, left, right }: ExpressionOf<"arithmetic">,
): Phrase | undefined {
  if (operator !== "/" || voice.known(right) !== 100) return undefined;
  if (left.kind !== "arithmetic" || left.operator !== "*") return undefined;
  if (measureOf(voice.settled(left.right)).unit !== "%") return undefined;
  const [whole, share] = [left.left, left.right].map((side) =>
    within(voice.quantity(side), BINDS.word),
  );
  return phrase(`${share} of ${whole}`, BINDS.product);
}

function product(voice: Voice, { operator, left, right }: ExpressionOf<"arithmetic">): Phrase {
  if (voice.known(right) === 1) return voice.quantity(left);
  if (operator === "*" && voice.known(left) === 1) return voice.quantity(right);
  const first = within(voice.quantity(left), BINDS.product);
  const second = within(voice.quantity(right), operator === "*" ? BINDS.product : BINDS.word);
  return phrase(`${first} ${operator === "*" ? "×" : "÷"} ${second}`, BINDS.product);
}

function dice(voice: Voice, term: ExpressionOf<"dice">): Phrase {
  const { count, sides, explodes, keep } = term;
  const figure = (value: Expression): string => {
    const amount = voice.known(value);
    return typeof amount === "number" ? String(amount) : `(${voice.quantity(value).text})`;
  };
  const die = sides ? `d${figure(sides)}` : "dF";
  const number = figure(count);
  const rolled = number === "1" ? die : number.startsWith("(") ? `${number} ${die}` : number + die;
  const remarks = [
    ...(explodes ? ["roll the top face again and add it"] : []),
    ...(keep ? [`keep the ${keep.end} ${figure(keep.count)}`.replace(/ 1$/, "")] : []),
  ];
  return phrase(remarks.length === 0 ? rolled : `${rolled} (${remarks.join("; ")})`);
}
