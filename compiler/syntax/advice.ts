import { offering, type Hint } from "../source/hint.js";
import type { Token } from "./lexer.js";

const EQUAL = "Write `==` to ask whether two things are equal.";
const CHOICE = "Write a choice in full, as `if a then b else c`. For more cases, use `else if`.";
const POWER = "For a power, multiply: `a * a`.";
const MEMBER = "To ask whether a list holds something, write `item in list`.";

/** What people write by habit from elsewhere, and what this language has for it. */
const HABITS: ReadonlyMap<string, string> = new Map([
  ["=", EQUAL],
  ["===", EQUAL],
  ["is", EQUAL],
  ["equals", EQUAL],
  ["<>", "Write `!=` for “is not”."],
  ["=>", "Write `>=` for “at least”."],
  ["=<", "Write `<=` for “at most”."],
  ["!", "Write `not` in place of `!`."],
  ["&&", "Write `and`."],
  ["&", "Write `and`."],
  ["||", "Write `or`."],
  ["|", "Write `or`."],
  ["?", CHOICE],
  ["if", CHOICE],
  ["^", POWER],
  ["**", POWER],
  ["%", "Write a percentage as a plain number, and a remainder as `mod(a, b)`."],
  ["mod", "Write a remainder as `mod(a, b)`."],
  ["has", MEMBER],
  ["contains", MEMBER],
  ["between", "Write `x in 1..5` for a whole number, or `x >= 1 and x <= 5`."],
  ['"', "Close the quotation."],
  ["'", "Name a field with a dot, as in `kite.speed`, or close the quotation."],
  ["{", "Braces are for prose; in a formula, write the name alone."],
]);

/** The habits that one word or mark mends. */
const REPLACEMENTS: ReadonlyMap<string, string> = new Map([
  ...["=", "===", "is", "equals"].map((typed) => [typed, "=="] as const),
  ["<>", "!="],
  ["=>", ">="],
  ["=<", "<="],
  ["!", "not "],
  ["&&", "and"],
  ["&", "and"],
  ["||", "or"],
  ["|", "or"],
]);

function adviceOnHabit({ text: typed }: Token): Hint | undefined {
  const [advice, text] = [HABITS.get(typed), REPLACEMENTS.get(typed)];
  return advice && text ? offering(advice, { typed, text }) : advice;
}

/** Advice on text that starts as `d6r1` does. Dice rollers do not agree on what that means. */
export function adviceOnBareReroll(text: string): string | undefined {
  const [, dice, faces] = /^(\d*d\d+)r(?![a-z_])(\d*)/i.exec(text) ?? [];
  if (dice === undefined) return undefined;
  const [once, always] = ["ro", "rr"].map((mark) => `\`${dice}${mark}${faces || "(1-2)"}\``);
  return `A bare \`r\` rerolls once in Foundry, but again and again in Roll20. Write ${once} to reroll once, or ${always} to reroll until those faces are gone.`;
}

/** YAML takes off one set of quotes, so text in a formula needs two. */
export function quoteTwice(text: string): string {
  return `If this is text to show, give it both kinds of quotes: \`'"${text}"'\`.`;
}

/** What to do about one of `tokens`, which stands where `wanted` should. */
export function adviceOn(tokens: readonly Token[], token: Token, wanted: string): Hint {
  const before = tokens[tokens.indexOf(token) - 1];
  const mark = token.kind === "mark" ? token.text : undefined;
  if (wanted === "`then`" || wanted === "`else`") return adviceOnHabit(token) ?? CHOICE;
  if (token.kind === "end" && /`[)\]]`/.test(wanted)) return "Close the bracket.";
  if (mark === ")" && wanted.startsWith("an operator")) return "This bracket was never opened.";
  if (mark === "," && wanted === "`)`") return "A list has square brackets: `[a, b]`.";
  if (mark === ":" && wanted.includes("`,`"))
    return offering("Give a value by name with `=`, not `:`.", { typed: ":", text: " =" });
  if (mark === "=" && /^[+-]$/.test(before?.text ?? ""))
    return "Write the whole of the new value, as in `speed + 1`.";
  if (/^[<>]=?$|^[=!]=$/.test(mark ?? ""))
    return "Say what is compared each time, as in `x > 1 and x < 5`.";
  if (before === undefined && (mark === "otherwise" || mark === "else"))
    return "For the case that takes all the rest, leave out `when`.";
  return (
    (before && adviceOnDice(before, token)) ??
    adviceOnHabit(token) ??
    (before && adviceOnNeighbours(before, token, tokens)) ??
    "Look for a missing operator or bracket. A name has `_` in place of spaces."
  );
}

function adviceOnDice(before: Token, token: Token): string | undefined {
  if (token.kind === "dice" && token.text.startsWith("d") && before.kind === "name")
    return `Put the number of dice in brackets: \`(${before.text})${token.text}\`.`;
  const touching = before.end === token.start;
  const bareReroll = touching ? adviceOnBareReroll(before.text + token.text) : undefined;
  if (bareReroll) return bareReroll;
  const ofDice =
    (before.kind === "number" && /^d(\d|$)/i.test(token.text)) ||
    (before.text === "d" && token.kind === "number") ||
    (token.text === "!" && touching && /^(!|k[hl]\d*)$/.test(before.text)) ||
    (before.kind === "dice" &&
      /^([kd][hl]?\d*|r[or]?\d*|keep|drop|reroll|explod\w+)$/i.test(token.text));
  return ofDice
    ? "Dice have no spaces: `2d6`; `4d6kh3` keeps the highest 3; `4d6dl1` drops the lowest; `d6!` explodes; `2d6ro(1-2)` rerolls once. What is kept comes last: `2d6!kh1`."
    : undefined;
}

/** Two values with nothing between them. */
function adviceOnNeighbours(
  before: Token,
  token: Token,
  tokens: readonly Token[],
): string | undefined {
  if (/^x\d*$/.test(token.text)) return "Write `*` to multiply.";
  if (before.kind === "number" && token.kind === "number")
    return "Write a number with no spaces in it: `1500`, `1.5`.";
  if (before.kind === "number" && (token.kind === "name" || token.text === "("))
    return "Write `*` to multiply. A number stands alone, with no unit.";
  const words = tokens.filter(({ kind }) => kind !== "end").map(({ text }) => text);
  return words.every((word) => /^[\p{L},.!]+$/u.test(word)) && token.kind === "name"
    ? `A name has \`_\` in place of spaces. ${quoteTwice(words.slice(0, 8).join(" "))}`
    : undefined;
}
