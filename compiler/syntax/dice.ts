import { readDice, wantsBand } from "../../runtime/dice-term.js";
import { textOf } from "../source/span.js";
import { fail } from "../source/stop.js";
import type { Syntax } from "./ast.js";
import type { Cursor } from "./cursor.js";
import type { Token } from "./lexer.js";
import { plainMarks } from "./typography.js";

/**
 * Gathers the tokens of one term, for `readDice`. A number in brackets stands for an expression,
 * which `bracketed` parses. `count` is one that came before the `d`.
 */
export function parseDice(
  cursor: Cursor,
  first: Token,
  bracketed: () => Syntax,
  count?: Syntax,
): Syntax {
  const expressions: Syntax[] = [];
  const standIn = (expression: Syntax): string => `(${expressions.push(expression) - 1})`;
  const token = cursor.next();
  let text = (count ? standIn(count) : "") + token.text;
  if (text.endsWith("d")) text += standIn(bracketed());
  const reads = (more: string): boolean => readDice(text + more, Number) !== undefined;
  const continues = (): boolean =>
    cursor.touching() &&
    (cursor.at("!") || cursor.peek().kind === "name") &&
    (reads(cursor.peek().text) || (cursor.at("(", 1) && reads(`${cursor.peek().text}(1)`)));
  while (continues()) {
    text += cursor.next().text;
    if (cursor.at("(") && reads("(1)"))
      text += wantsBand(text) ? bandAfter(text, cursor) : standIn(bracketed());
  }
  const span = cursor.spanFrom(first);
  if (text.endsWith("!") && cursor.touching()) refuseExplodingOn(textOf(span), cursor);
  const dice = readDice(text, (value, stands): Syntax => {
    const expression = stands ? expressions[value] : undefined;
    return expression ?? { kind: "number", value, span: cursor.spanOf(token) };
  });
  return dice ? { kind: "dice", ...dice, span } : cursor.unexpected("dice");
}

/** The text of a band of faces, with its brackets. */
function bandAfter(dice: string, cursor: Cursor): string {
  const open = cursor.next();
  while (!cursor.at(")") && cursor.peek().kind !== "end") cursor.next();
  cursor.expect(")");
  const span = cursor.spanFrom(open);
  const band = plainMarks(textOf(span)).replaceAll(/\s+/g, " ");
  if (readDice(dice + band, Number)) return band;
  return fail(cursor.reporter, "bad-expression", span, {
    wanted: "a band of faces",
    found: band,
    advice: "Write it in plain numbers, as a table's key is: `(1)`, `(1-2)`, `(9+)` or `(<=2)`.",
  });
}

/** In other dice rollers, `d10!>=9` explodes on 9 or more. */
function refuseExplodingOn(dice: string, cursor: Cursor): void {
  const token = cursor.peek();
  const compares = token.kind === "mark" && /^([<>]=?|==)$/.test(token.text);
  if (!compares && token.kind !== "number") return;
  const operator = compares ? token.text : undefined;
  const { kind, text } = cursor.peek(compares ? 1 : 0);
  const face = kind === "number" ? text : "9";
  // Roll20 reads `>9` as 9 or more.
  const band = operator?.startsWith(">")
    ? `${face}+`
    : operator?.startsWith("<")
      ? `1-${face}`
      : face;
  fail(cursor.reporter, "explodes-on", cursor.spanOf(token), { dice, operator, band });
}
