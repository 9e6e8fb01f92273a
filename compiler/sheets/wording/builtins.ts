import { midSentence } from "../../../runtime/words.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import type { Measured } from "../../model/ruleset.js";
import { series } from "./grammar.js";
import { BINDS, phrase, within, type Phrase, type Voice } from "./phrase.js";

const AFTERTHOUGHTS = {
  floor: "rounded down",
  ceil: "rounded up",
  trunc: "dropping fractions",
  round: "rounded to the nearest",
  abs: "ignoring any minus",
};

export function builtinPhrase(
  voice: Voice,
  { name, args }: ExpressionOf<"builtin">,
  measure?: Measured,
): Phrase {
  const [first, second, third] = args as [Expression, Expression, Expression];
  const part = (arg: Expression): string => within(voice.quantity(arg, measure), BINDS.sum);
  const clause = (text: string): Phrase => phrase(text, BINDS.clause);
  // Afterthoughts read in order, so they need no brackets: "x, rounded down, at most 5".
  const lead = (arg: Expression): string =>
    voice.settled(arg).kind === "builtin" ? voice.quantity(arg, measure).text : part(arg);
  switch (name) {
    case "sqrt":
      return phrase(`√${within(voice.quantity(first), BINDS.word)}`, BINDS.product);
    case "mod":
      return clause(`the remainder of ${tight(voice, first)} ÷ ${tight(voice, second)}`);
    case "clamp":
      return clause(`${lead(first)}, at least ${part(second)} and at most ${part(third)}`);
    case "min":
    case "max": {
      const limit = args.length === 2 ? args.findIndex((a) => voice.known(a) !== undefined) : -1;
      if (limit >= 0) {
        const bound = `at ${name === "min" ? "most" : "least"} ${part(args[limit]!)}`;
        return clause(`${lead(args[1 - limit]!)}, ${bound}`);
      }
      const extreme = (name === "min" ? "low" : "high") + (args.length === 2 ? "er" : "est");
      return phrase(`the ${extreme} of ${series(args.map(part), "and")}`, BINDS.statement);
    }
    case "shift":
      return shift(voice, first, second);
    case "rank":
      return phrase(`steps from ${endLabel(first, 0)} to ${tight(voice, first)}`);
    default:
      return clause(`${lead(first)}, ${AFTERTHOUGHTS[name]}`);
  }
}

function tight(voice: Voice, expression: Expression): string {
  return within(voice.quantity(expression), BINDS.word);
}

function endLabel({ type }: Expression, end: 0 | -1): string {
  return type.kind === "enum" ? midSentence([...type.enum.values.values()].at(end)!.label) : "";
}

function shift(voice: Voice, value: Expression, written: Expression): Phrase {
  const by = voice.settled(written);
  const amount = voice.known(by);
  const fixed = typeof amount === "number";
  const back = fixed ? amount < 0 : by.kind === "negate";
  const steps = fixed
    ? `${Math.abs(amount)} ${Math.abs(amount) === 1 ? "step" : "steps"}`
    : `by ${tight(voice, by.kind === "negate" ? by.operand : by)}`;
  const toward = endLabel(value, back ? 0 : -1);
  return phrase(`${tight(voice, value)} moved ${steps} toward ${toward}`, BINDS.statement);
}
