import type { Reporter } from "../source/diagnostic.js";
import { fail } from "../source/stop.js";
import type { Scalar } from "../source/tree.js";
import type { Argument, BinaryOperator, Name, Syntax } from "./ast.js";
import { Cursor } from "./cursor.js";
import { parseDice } from "./dice.js";
import { unsignedValue } from "./typography.js";

const DEEPEST = 200;
const NOT = 3;
const COMPARISON = 4;
const SIGN = 9;

const BINDING: ReadonlyMap<string, number> = new Map([
  ["or", 1],
  ["and", 2],
  ...["==", "!=", "<", "<=", ">", ">=", "in"].map((mark) => [mark, COMPARISON] as const),
  ["otherwise", 5],
  ["..", 6],
  ["+", 7],
  ["-", 7],
  ["*", 8],
  ["/", 8],
]);

/** Parses a scalar, or a part of one. A mistake is reported, and stops the check at hand. */
export function parseExpression(
  scalar: Scalar,
  reporter: Reporter,
  start = 0,
  end: number = scalar.text.length,
): Syntax {
  const cursor = new Cursor(scalar, start, end, reporter);
  const syntax = new Parser(cursor).expression(0);
  if (cursor.peek().kind !== "end") cursor.unexpected("an operator such as `+` or `and`");
  return syntax;
}

class Parser {
  readonly #cursor: Cursor;
  #nesting = 0;
  /** The height of the tallest tree parsed since the present expression began. */
  #height = 0;

  constructor(cursor: Cursor) {
    this.#cursor = cursor;
  }

  /** An expression whose operators all bind tighter than `floor`. */
  expression(floor: number): Syntax {
    const cursor = this.#cursor;
    const first = cursor.peek();
    const heightBeside = this.#height;
    this.#height = 0;
    this.#checkDepth(++this.#nesting);
    let left = this.#operand();
    let compared = false;
    for (;;) {
      this.#checkDepth(++this.#height);
      const negated = cursor.at("not") && cursor.at("in", 1);
      const token = cursor.peek(negated ? 1 : 0);
      const binding = token.kind === "mark" ? BINDING.get(token.text) : undefined;
      if (binding === undefined || binding <= floor) break;
      if (binding === COMPARISON && compared) {
        fail(cursor.reporter, "chained-comparison", cursor.spanOf(token), undefined);
      }
      compared = binding === COMPARISON;
      if (negated) cursor.next();
      const operator = cursor.next().text as BinaryOperator;
      const right = this.expression(binding);
      const span = cursor.spanFrom(first);
      left = { kind: "binary", operator, left, right, span };
      if (negated) left = { kind: "unary", operator: "not", operand: left, span };
    }
    this.#nesting--;
    this.#height = Math.max(this.#height, heightBeside);
    return left;
  }

  #checkDepth(depth: number): void {
    if (depth <= DEEPEST) return;
    fail(this.#cursor.reporter, "over-limit", this.#cursor.spanOf(this.#cursor.peek()), {
      what: "the depth of an expression",
      limit: DEEPEST,
      hint: "Split it into steps.",
    });
  }

  #operand(): Syntax {
    const cursor = this.#cursor;
    const first = cursor.peek();
    for (const operator of ["not", "-", "+"] as const) {
      if (!cursor.take(operator)) continue;
      const operand = this.expression(operator === "not" ? NOT : SIGN);
      return { kind: "unary", operator, operand, span: cursor.spanFrom(first) };
    }
    if (cursor.take("if")) {
      const condition = this.expression(0);
      cursor.expect("then");
      const yes = this.expression(0);
      cursor.expect("else");
      const no = this.expression(0);
      return { kind: "if", condition, yes, no, span: cursor.spanFrom(first) };
    }
    let target = this.#primary();
    while (cursor.at(".") || cursor.at("[")) {
      this.#checkDepth(++this.#height);
      if (cursor.next().text === ".") {
        const field = this.#name();
        target = { kind: "dot", target, field, span: cursor.spanFrom(first) };
      } else {
        const position = this.expression(0);
        cursor.expect("]");
        target = { kind: "index", target, position, span: cursor.spanFrom(first) };
      }
    }
    return target;
  }

  #primary(): Syntax {
    const cursor = this.#cursor;
    const first = cursor.peek();
    switch (first.kind) {
      case "number":
        return {
          kind: "number",
          value: unsignedValue(cursor.next().text),
          span: cursor.spanOf(first),
        };
      case "text":
        return { kind: "text", value: cursor.next().text, span: cursor.spanOf(first) };
      case "dice":
        return parseDice(cursor, first, () => this.#bracketed());
      case "name": {
        const head = this.#name();
        if (!cursor.take("(")) return { kind: "name", name: head.name, span: head.span };
        const args = this.#separated(")", () => this.#argument());
        return { kind: "call", head, args, span: cursor.spanFrom(first) };
      }
    }
    if (cursor.take("[")) {
      const items = this.#separated("]", () => this.#item());
      return { kind: "list", items, span: cursor.spanFrom(first) };
    }
    if (!cursor.at("(")) cursor.unexpected("a number, a name or dice");
    const inner = this.#bracketed();
    const counts = cursor.peek().kind === "dice" && cursor.peek().text.startsWith("d");
    return counts ? parseDice(cursor, first, () => this.#bracketed(), inner) : inner;
  }

  #bracketed(): Syntax {
    this.#cursor.expect("(");
    const inner = this.expression(0);
    this.#cursor.expect(")");
    return inner;
  }

  #name(): Name {
    const cursor = this.#cursor;
    if (cursor.peek().kind !== "name") cursor.unexpected("a name");
    const token = cursor.next();
    return { name: token.text, span: cursor.spanOf(token) };
  }

  #separated<T>(close: string, item: () => T): T[] {
    const cursor = this.#cursor;
    const items: T[] = [];
    let squeezed: (() => never) | undefined;
    let spaced = false;
    while (!cursor.take(close)) {
      if (items.length > 0) {
        if (!cursor.at(",")) cursor.unexpected(`\`,\` or \`${close}\``);
        if (!cursor.atNumberComma()) spaced ||= cursor.peek().end < cursor.peek(1).start;
        else if (
          /^0\d/.test(cursor.peek(1).text) ||
          (cursor.peek(-1).text === "0" && cursor.at("*", -2))
        ) {
          cursor.numberComma()();
        } else squeezed ??= cursor.numberComma();
        cursor.next();
      }
      items.push(item());
    }
    // `[1,500, 3]` uses commas in two ways, so the squeezed one is inside a number.
    return squeezed !== undefined && spaced ? squeezed() : items;
  }

  #argument(): Argument {
    const cursor = this.#cursor;
    if (cursor.peek().kind !== "name" || !cursor.at("=", 1)) return { value: this.#item() };
    const name = this.#name();
    cursor.next();
    return { name, value: this.expression(0) };
  }

  #item(): Syntax {
    const cursor = this.#cursor;
    const first = cursor.peek();
    const body = this.expression(0);
    if (!cursor.take("for")) return body;
    const item = this.#name();
    cursor.expect("in");
    const source = this.expression(0);
    const filter = cursor.take("if") ? this.expression(0) : undefined;
    return { kind: "for", body, item, source, filter, span: cursor.spanFrom(first) };
  }
}
