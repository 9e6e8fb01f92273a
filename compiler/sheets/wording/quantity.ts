import { measureOf } from "../../model/names.js";
import { midSentence } from "../../../runtime/words.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import type { Measured } from "../../model/ruleset.js";
import { builtinPhrase } from "./builtins.js";
import { series } from "./grammar.js";
import { idiom, lossOf } from "./idioms.js";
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
      return (
        lossOf(voice, expression.operand) ??
        phrase(`−${within(voice.quantity(expression.operand), BINDS.word)}`, BINDS.product)
      );
    case "arithmetic":
      return (
        idiom(voice, expression) ??
        ("+-".includes(expression.operator)
          ? sum(voice, expression)
          : product(voice, expression, measure))
      );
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
    const [something, nothing] = isNothing(yes) ? [no, yes] : [yes, no];
    const test = (holds: boolean): string =>
      within(voice.condition(condition, holds === isNothing(yes)), BINDS.or);
    const { text, binds } = voice.quantity(something, measure);
    // After "x, at least 0", an "if" would seem to belong to the limit.
    return phrase(
      binds === BINDS.clause
        ? `${text}; but ${words(nothing)} if ${test(false)}`
        : `${words(something)} if ${test(true)}`,
      BINDS.clause,
    );
  }
  const cases = casesOf(voice, expression).map(([test, value]) =>
    test
      ? `${words(value)} if ${within(voice.condition(test), BINDS.or)}`
      : `otherwise ${words(value)}`,
  );
  return phrase(cases.join("; "), BINDS.clause);
}

function sum(voice: Voice, expression: ExpressionOf<"arithmetic">): Phrase {
  const { left, right } = expression;

  // A bare number takes the unit of what it is added to.
  const unsigned = { type: expression.type, unit: measureOf(voice.settled(left)).unit };
  const amount = voice.known(right);

  let adds = expression.operator === "+";

  let term = within(
    voice.quantity(right, amount === undefined ? undefined : unsigned),
    adds ? BINDS.sum : BINDS.product,
  );
  // "+ −2" is "− 2".
  if (typeof amount === "number" && amount < 0) [adds, term] = [!adds, term.slice(1)];
  const first = within(voice.quantity(left), BINDS.sum);
  return phrase(`${first} ${adds ? "+" : "−"} ${term}`, BINDS.sum);
}

function product(
  voice: Voice,
  { operator, left, right }: ExpressionOf<"arithmetic">,
  measure?: Measured,
): Phrase {
  // In a percentage modifier, "−5% × turns".
  const isRate =
    operator === "*" && measure?.signed && measure.unit === "%" && voice.known(left) !== undefined;
  const first = within(voice.quantity(left, isRate ? measure : undefined), BINDS.product);
  const second = within(voice.quantity(right), operator === "*" ? BINDS.product : BINDS.word);
  return phrase(`${first} ${operator === "*" ? "×" : "÷"} ${second}`, BINDS.product);
}

/** "(rank + 1) d6"; or "bonus dice (d6s)", where the count's own name says that it is one. */
function variableDice(count: string, die: string): string {
  return /^\([\w ']*dice\)$/.test(count) ? `${count.slice(1, -1)} (${die}s)` : `${count} ${die}`;
}

function dice(voice: Voice, term: ExpressionOf<"dice">): Phrase {
  const { count, sides, explodes, keep } = term;
  const figure = (value: Expression): string => {
    const amount = voice.known(value);
    return typeof amount === "number" ? String(amount) : `(${voice.quantity(value).text})`;
  };
  const die = sides ? `d${figure(sides)}` : "dF";
  const number = figure(count);
  const rolled = number.startsWith("(")
    ? variableDice(number, die)
    : number === "1"
      ? die
      : number + die;
  const top = sides && voice.known(sides) !== undefined ? figure(sides) : "top face";
  const explosion = keep
    ? `on each ${top}, roll that die again and add it`
    : `each ${top} adds another die`;
  const remarks = [
    ...(explodes ? [explosion] : []),
    ...(keep ? [`keep the ${keep.end} ${figure(keep.count)}`.replace(/ 1$/, "")] : []),
  ];
  return phrase(remarks.length === 0 ? rolled : `${rolled} (${remarks.join("; ")})`);
}
