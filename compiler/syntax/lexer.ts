import { readDice } from "../../runtime/dice-term.js";
import { plainMarks, UNSIGNED_NUMBER } from "./typography.js";

export interface Token {
  /** A `mark` is a keyword or punctuation, in its plain form, or a character that is neither. */
  readonly kind: "dice" | "number" | "text" | "name" | "mark" | "end";
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export const KEYWORDS: ReadonlySet<string> = new Set(
  "and or not if then else in for otherwise".split(" "),
);

/** The words that nothing may be named. */
export const RESERVED: ReadonlySet<string> = new Set([
  ...KEYWORDS,
  "true",
  "false",
  "none",
  "outcome",
  "refused",
]);

const KEEP = String.raw`[kKdD][hlHL]\d*`;
const REROLL = String.raw`[rR][oOrR](?:\d+(?:${KEEP})?\b|\()`;
/** What opens a term of dice: `2d6`, `d%`, `4dF`, or the `2d` of `2d(s)`. `readDice` knows the rest. */
const DICE = String.raw`(?:\d*[dD](?:\d+|F)|\d+[dD]f)(?=${REROLL}|${KEEP}\b|\b)|\d*[dD]%|\d*[dD](?=\()`;
const TEXT = `"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’`;
const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;
const MARK = String.raw`[<>=!]=(?!=)|===|=[<>]|<>|&&|\|\||\.\.|\*\*|\S`;
const TOKEN = new RegExp(
  String.raw`[\s\p{Cf}]*(?:(${DICE})|(${UNSIGNED_NUMBER})|(${TEXT})|(${NAME})|(${MARK}))`,
  "uy",
);

/** These begin no longer token. They are half of all, and are spared the pattern. */
const LONE_MARKS = "()[],+-/";

/** Whether the lexer would read this name as dice. */
export function looksLikeDice(name: string): boolean {
  return /^d\d/.test(name) && readDice(name, Number) !== undefined;
}

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < source.length;) {
    const text = source.charAt(at);
    if (text === " ") at++;
    else if (LONE_MARKS.includes(text)) tokens.push({ kind: "mark", text, start: at, end: ++at });
    else {
      TOKEN.lastIndex = at;
      const match = TOKEN.exec(source);
      if (match === null) break;
      const token = tokenOf(match, (at = TOKEN.lastIndex));
      if (token.kind !== "mark" || token.text !== "") tokens.push(token);
    }
  }
  return tokens;
}

function tokenOf(
  { 1: dice, 2: number, 3: quoted, 4: name, 5: mark = "" }: RegExpExecArray,
  end: number,
): Token {
  const start = end - (dice ?? number ?? quoted ?? name ?? mark).length;
  if (dice !== undefined) return { kind: "dice", text: dice.toLowerCase(), start, end };
  if (number !== undefined) return { kind: "number", text: number, start, end };
  if (quoted !== undefined) return { kind: "text", text: quoted.slice(1, -1), start, end };
  if (name === undefined) return { kind: "mark", text: plainMarks(mark), start, end };
  const word = name.toLowerCase();
  return KEYWORDS.has(word)
    ? { kind: "mark", text: word, start, end }
    : { kind: "name", text: name, start, end };
}
