import type { WrittenDice } from "../../runtime/dice-term.js";
import type { Span } from "../source/span.js";

export type ArithmeticOperator = "+" | "-" | "*" | "/";
export type ComparisonOperator = "==" | "!=" | "<" | "<=" | ">" | ">=";
export type BinaryOperator =
  | ArithmeticOperator
  | ComparisonOperator
  | "and"
  | "or"
  | "in"
  | "otherwise"
  | "..";

/** An expression as written, before any name is resolved. */
export type Syntax = { readonly span: Span } & (
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "text"; readonly value: string }
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "dot"; readonly target: Syntax; readonly field: Name }
  | { readonly kind: "index"; readonly target: Syntax; readonly position: Syntax }
  | { readonly kind: "unary"; readonly operator: "-" | "+" | "not"; readonly operand: Syntax }
  | {
      readonly kind: "binary";
      readonly operator: BinaryOperator;
      readonly left: Syntax;
      readonly right: Syntax;
    }
  | { readonly kind: "if"; readonly condition: Syntax; readonly yes: Syntax; readonly no: Syntax }
  | { readonly kind: "list"; readonly items: readonly Syntax[] }
  | { readonly kind: "call"; readonly head: Name; readonly args: readonly Argument[] }
  | {
      readonly kind: "for";
      readonly body: Syntax;
      readonly item: Name;
      readonly source: Syntax;
      readonly filter?: Syntax;
    }
  | DiceSyntax
);

interface DiceSyntax extends WrittenDice<Syntax> {
  readonly kind: "dice";
}

export type SyntaxOf<Kind extends Syntax["kind"]> = Extract<Syntax, { kind: Kind }>;

export interface Name {
  readonly name: string;
  readonly span: Span;
}

export interface Argument {
  readonly name?: Name;
  readonly value: Syntax;
}
