import type { Expression } from "../../model/expression.js";
import type { Prose } from "../../model/ruleset.js";
import { TEXT } from "../../model/type.js";
import { Reporter } from "../../source/diagnostic.js";
import { attempt, fail, stop } from "../../source/stop.js";
import { child, scalarAt, type Node, type Scalar } from "../../source/tree.js";
import type { Name, SyntaxOf } from "../../syntax/ast.js";
import { parseExpression } from "../../syntax/parser.js";
import { visitSyntax } from "../../syntax/walk.js";
import type { Context } from "../context.js";
import { Scope } from "../expression.js";
import { checkTemplate, templatesIn } from "../prose.js";

const MOST_ROLLS_AGAIN = 10;

/** The `{{ }}` in a table's cells. */
export interface Cells {
  /** By what was typed. */
  readonly templates: ReadonlyMap<string, Prose>;
  /** Each `roll_again(n)` among them, with its `n`. It is a blank until the table is lowered. */
  readonly again: ReadonlyMap<Expression, number>;
}

/** The rules and tables that a table's cells and its `roll` call, which are checked before it. */
export function headsInTable(table: Node): Name[] {
  const heads: Name[] = [];
  const note = (scalar: Scalar, start?: number, end?: number): void => {
    // A mistake of syntax is reported when the table is checked.
    const syntax = attempt(() => parseExpression(scalar, new Reporter(), start, end));
    if (syntax) visitSyntax(syntax, (part) => part.kind === "call" && heads.push(part.head));
  };
  const [roll, rows] = [scalarAt(table, "roll"), child(table, "rows")];
  if (roll) note(roll);
  for (const cell of rows ? templatesIn(rows) : [])
    for (const { 0: whole, index } of cell.text.matchAll(/\{\{[^]*?\}\}/g))
      note(cell, index + 2, index + whole.length - 2);
  return heads;
}

export function checkCells(cells: readonly Node[], hasRoll: boolean, context: Context): Cells {
  const { reporter, callables } = context;
  const again = new Map<Expression, number>();
  const rollAgain = ({ args, span }: SyntaxOf<"call">): Expression => {
    if (!hasRoll)
      fail(reporter, "misplaced-key", span, { key: "roll_again", belongs: "a table's `roll`" });
    const [count, extra] = args.map(({ value }) => (value.kind === "number" ? value.value : NaN));
    const times = count ?? 1;
    if (extra !== undefined || !Number.isInteger(times) || times < 1 || times > MOST_ROLLS_AGAIN)
      fail(reporter, "wrong-arguments", span, {
        callee: "roll_again",
        problem: `takes one whole number, from 1 to ${MOST_ROLLS_AGAIN}`,
        usage: "roll_again(2)",
      });
    const blank: Expression = { kind: "literal", value: "", type: TEXT, span };
    again.set(blank, times);
    return blank;
  };
  const check = (cell: Scalar, _: Context, start?: number, end?: number): Expression => {
    const syntax = parseExpression(cell, reporter, start, end);
    const isAgain =
      syntax.kind === "call" && syntax.head.name === "roll_again" && !callables.has("roll_again");
    return isAgain ? rollAgain(syntax) : new Scope(context).check(syntax);
  };
  const templates = cells
    .flatMap(templatesIn)
    .map((cell) => [cell.text.trimEnd(), checkTemplate(cell, context, check) ?? stop()] as const);
  return { templates: new Map(templates), again };
}
