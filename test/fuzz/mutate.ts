import { seeded } from "../../runtime/dice.js";

const TOKEN = /[A-Za-z_]\w*|\d+(?:\.\d+)?|[<>=!]=|\.\.|\{\{|\}\}|\S/g;

const MARKS = [
  ...Array.from("()[]{},:-+*/<>=!#&|'\"%@`\\?.\t\n\u00a0\u2212\u00bd"),
  "{{",
  "}}",
  "..",
  "---",
  "<<",
  "*a",
  "&a",
];
const NUMBERS = "0 1 2 -1 0.5 0.1 3/4 08 100 10000 1000001 999999999999999 1e9 -0".split(" ");
const NAMES =
  "none true false outcome refused unmet constructor __proto__ class default presets dice d input length".split(
    " ",
  );
const OPERATORS = ["+", "-", "*", "/", "==", "!=", "<", ">=", "and", "or", "in", "otherwise"];
const TYPES = [
  "integer",
  "number",
  "boolean",
  "text",
  "dice",
  "optional integer",
  "list of integer",
];
/** `$` stands for the token that is replaced. */
const WRAPPERS = [
  "-$",
  "not $",
  "floor($ / 3)",
  "abs($)",
  "sqrt($)",
  "mod($, $)",
  "min($, 1)",
  "max([$])",
  "round($ * 0.29)",
  "clamp($, 0, 9)",
  "rank($)",
  "shift($, 1)",
  "($ * $)",
  "($ + d6)",
  "($)d6",
  "d($)",
  "($ - 2d6kh1)",
  "($ + d4!)",
  "roll($)",
  "($ otherwise $)",
  "(if d2 == 1 then $ else $)",
  "(if $ == $ then $ else none)",
  "($ in [$])",
  "[$]",
  "sum($ for each in 1..3)",
  "count(f for f in faces(3d6) if f > $)",
  "any($ for each in 1..2)",
  "with($)",
];

/** Gives a function that makes one small change to a text, the same for the same seed. */
export function mutator(seed: number) {
  const dice = seeded(seed);
  const below = (count: number) => dice.roll(Math.max(1, count)) - 1;
  const pick = <T>(all: readonly T[]) => all[below(all.length)];

  function changeToken(line: string, text: string, from: number) {
    const token = pick([...line.matchAll(TOKEN)].filter(({ index }) => index >= from));
    if (token === undefined) return line;
    const [old] = token;
    const other = () => pick(text.match(/[a-z_]\w*/g) ?? NAMES);
    const wrapped = () => pick(WRAPPERS).replaceAll("$", () => old);
    const choices = /^\d/.test(old)
      ? [() => pick(NUMBERS), wrapped, wrapped]
      : TYPES.includes(old)
        ? [() => pick(TYPES)]
        : OPERATORS.includes(old)
          ? [() => pick(OPERATORS)]
          : [other, wrapped, wrapped, () => pick(NAMES), () => pick(MARKS), () => ""];
    return line.slice(0, token.index) + pick(choices)() + line.slice(token.index + old.length);
  }

  return (text: string): string => {
    const lines = text.split("\n");
    const at = below(lines.length);
    const line = lines[at];
    const cut = below(line.length + 1);
    const changeExpression = () => {
      const index =
        pick(
          lines.flatMap((each, n) => (/ (when|formula|add): |: .* [-+*] /.test(each) ? [n] : [])),
        ) ?? at;
      lines[index] = changeToken(lines[index], text, lines[index].lastIndexOf(": ") + 1);
    };
    const rename = () => {
      const name = /\w+(?=:)/.exec(line)?.[0] ?? "id";
      lines.splice(0, Infinity, text.replaceAll(new RegExp(`\\b${name}\\b`, "g"), pick(NAMES)));
    };
    pick([
      () => lines.splice(at, 1 + below(3)),
      () => lines.splice(at, 0, pick(lines)),
      () => lines.splice(below(lines.length), 0, ...lines.splice(at, 1)),
      () => (lines[at] = " ".repeat(below(9)) + line.trimStart()),
      () => (lines[at] = line.slice(0, cut)),
      () => (lines[at] = line.slice(0, cut) + pick(MARKS) + line.slice(cut)),
      () =>
        (lines[at] = line.replace(
          /: .*/,
          `: ${pick(["{}", "[]", "[[]]", '""', "~", ...NUMBERS, ...NAMES])}`,
        )),
      () => (lines[at] = changeToken(line, text, 0)),
      () => (lines[at] = changeToken(line, text, line.indexOf(":") + 1)),
      rename,
      ...Array.from({ length: 8 }, () => changeExpression),
    ])();
    return lines.join("\n");
  };
}
