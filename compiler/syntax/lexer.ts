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

/** `2d6`, `d%` and `4dF`, or the `2d` of `2d(s)`. A `!` or `kh3` that follows is its own token. */
const DICE = String.raw`(?:\d*[dD](?:\d+|F)|\d+[dD]f)(?=[kK][hlHL]\d*\b|\b)|\d*[dD]%|\d*[dD](?=\()`;
const TEXT = `"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’`;
const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;
const MARK = String.raw`[<>=!]=(?!=)|===|=[<>]|<>|&&|\|\||\.\.|\*\*|\S`;
const TOKEN = new RegExp(
  String.raw`[\s\p{Cf}]*(?:(${DICE})|(${UNSIGNED_NUMBER})|(${TEXT})|(${NAME})|(${MARK}))`,
  "uy",
);

/** Whether the lexer would read this name as dice. */
export function looksLikeDice(name: string): boolean {
  return /^d\d+(k[hl]\d*)?$/.test(name);
}

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(source); match !== null; match = TOKEN.exec(source)) {
    const [, dice, number, quoted, name, mark] = match;
    const written = (dice ?? number ?? quoted ?? name ?? mark)!;
    const end = TOKEN.lastIndex;
    const push = (kind: Token["kind"], text: string): number =>
      tokens.push({ kind, text, start: end - written.length, end });
    if (dice !== undefined) push("dice", dice.toLowerCase());
    else if (number !== undefined) push("number", number);
    else if (quoted !== undefined) push("text", quoted.slice(1, -1));
    else if (name === undefined) {
      const plain = plainMarks(written);
      if (plain !== "") push("mark", plain);
    } else if (KEYWORDS.has(name.toLowerCase())) push("mark", name.toLowerCase());
    else push("name", name);
  }
  const end = source.trimEnd().length;
  tokens.push({ kind: "end", text: "", start: end, end });
  return tokens;
}
