import type { Expression } from "../model/expression.js";
import { BOOLEAN } from "../model/type.js";
import type { Reporter } from "../source/diagnostic.js";
import { attempt, stop } from "../source/stop.js";
import { child, entriesOf, scalarAt, shortOrLong, type Node, type Scalar } from "../source/tree.js";
import type { Name, Syntax } from "../syntax/ast.js";
import { parseExpression } from "../syntax/parser.js";
import { asName } from "../syntax/typography.js";
import type { Context } from "./context.js";
import type { Scope } from "./expression.js";

/** The expressions of one rule, parsed ahead of checking to learn what it calls. */
export class Formulas {
  readonly heads: Name[] = [];
  readonly #parsed = new Map<Scalar, Syntax | undefined>();

  constructor(rule: Node, context: Context) {
    for (const scalar of scalarsOf(rule)) {
      const syntax = valueWithSpaces(scalar, context) ?? parsed(scalar, context.reporter);
      this.#parsed.set(scalar, syntax);
      if (syntax) this.#noteHeads(syntax);
    }
  }

  of(scalar: Scalar): Syntax {
    return this.#parsed.get(scalar) ?? stop();
  }

  /** The `when` of a modifier, requirement or outcome, checked. */
  condition(node: Node, scope: Scope): Expression | undefined {
    const when = scalarAt(node, "when");
    return when && scope.require(this.of(when), BOOLEAN);
  }

  /** Every bare name in an expression. */
  namesIn(scalar: Scalar | undefined): string[] {
    const names = (syntax: Syntax | undefined): string[] =>
      syntax === undefined
        ? []
        : syntax.kind === "name"
          ? [syntax.name]
          : partsOf(syntax).flatMap(names);
    return names(scalar && this.#parsed.get(scalar));
  }

  #noteHeads(syntax: Syntax): void {
    if (syntax.kind === "call") this.heads.push(syntax.head);
    for (const part of partsOf(syntax)) if (part) this.#noteHeads(part);
  }
}

function parsed(scalar: Scalar, reporter: Reporter): Syntax | undefined {
  return attempt(() => parseExpression(scalar, reporter));
}

/** `Light Fog`, alone in its slot, is the value `light_fog`. */
function valueWithSpaces({ text, span }: Scalar, context: Context): Syntax | undefined {
  if (!/^(?!not )[a-z]+( [a-z\d]+)+$/i.test(text) || !context.choices.has(asName(text)))
    return undefined;
  return { kind: "name", name: asName(text), span };
}

function scalarsOf(rule: Node): Scalar[] {
  const scalars: Scalar[] = [];
  const note = (node: Node | undefined): void => {
    if (node?.kind === "scalar") scalars.push(node);
  };
  for (const { value } of entriesOf(child(rule, "steps"))) note(shortOrLong(value, "formula"));
  note(child(rule, "formula"));
  for (const section of ["requires", "modifiers", "outcomes"]) {
    for (const { value } of entriesOf(child(rule, section))) {
      note(child(value, "when"));
      note(child(value, "add"));
    }
  }
  for (const owner of [rule, ...entriesOf(child(rule, "outcomes")).map(({ value }) => value)])
    for (const { value } of entriesOf(child(owner, "then"))) note(value);
  return scalars;
}

function partsOf(syntax: Syntax): readonly (Syntax | undefined)[] {
  switch (syntax.kind) {
    case "dot":
      return [syntax.target];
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
