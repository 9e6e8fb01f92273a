import type { Syntax } from "./ast.js";

/** A copy of an expression with each direct part replaced. Dice are kept whole. */
export function mapSyntax(syntax: Syntax, map: (part: Syntax) => Syntax): Syntax {
  switch (syntax.kind) {
    case "dot":
      return { ...syntax, target: map(syntax.target) };
    case "index":
      return { ...syntax, target: map(syntax.target), position: map(syntax.position) };
    case "unary":
      return { ...syntax, operand: map(syntax.operand) };
    case "binary":
      return { ...syntax, left: map(syntax.left), right: map(syntax.right) };
    case "if":
      return {
        ...syntax,
        condition: map(syntax.condition),
        yes: map(syntax.yes),
        no: map(syntax.no),
      };
    case "list":
      return { ...syntax, items: syntax.items.map(map) };
    case "call":
      return { ...syntax, args: syntax.args.map((each) => ({ ...each, value: map(each.value) })) };
    case "for":
      return {
        ...syntax,
        source: map(syntax.source),
        filter: syntax.filter && map(syntax.filter),
        body: map(syntax.body),
      };
    default:
      return syntax;
  }
}

export function partsOf(syntax: Syntax): readonly (Syntax | undefined)[] {
  switch (syntax.kind) {
    case "dot":
      return [syntax.target];
    case "index":
      return [syntax.target, syntax.position];
    case "unary":
      return [syntax.operand];
    case "binary":
      return [syntax.left, syntax.right];
    case "if":
      return [syntax.condition, syntax.yes, syntax.no];
    case "list":
      return syntax.items;
    case "call":
      return syntax.args.map(({ value }) => value);
    case "for":
      return [syntax.source, syntax.filter, syntax.body];
    case "dice":
      return [syntax.count, syntax.sides, syntax.keep?.count];
    default:
      return [];
  }
}

/** Visits an expression and everything within it. */
export function visitSyntax(syntax: Syntax, visitor: (part: Syntax) => void): void {
  visitor(syntax);
  for (const part of partsOf(syntax)) if (part) visitSyntax(part, visitor);
}
