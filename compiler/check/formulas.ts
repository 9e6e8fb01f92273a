import type { Expression } from "../model/expression.js";
import { BOOLEAN } from "../model/type.js";
import type { Reporter } from "../source/diagnostic.js";
import { attempt, stop } from "../source/stop.js";
import { child, entriesOf, scalarAt, shortOrLong, type Node, type Scalar } from "../source/tree.js";
import type { Name, Syntax } from "../syntax/ast.js";
import { parseExpression } from "../syntax/parser.js";
import { asName } from "../syntax/typography.js";
import { partsOf } from "../syntax/walk.js";
import type { Context } from "./context.js";
import type { Scope } from "./expression.js";
import type { RequirementEntry } from "./shared-requirements.js";

/** The expressions of one rule, parsed ahead of checking to learn what it calls. */
export class Formulas {
  readonly heads: Name[] = [];
  readonly requirements: readonly RequirementEntry[];
  readonly #parsed = new Map<Scalar, Syntax | undefined>();

  constructor(rule: Node, requirements: readonly RequirementEntry[], context: Context) {
    this.requirements = requirements;
    for (const scalar of scalarsOf(rule, requirements)) {
      const syntax = valueWithSpaces(scalar, context) ?? parsed(scalar, context.reporter);
      this.#parsed.set(scalar, syntax);
      if (syntax) this.#noteHeads(syntax);
    }
    const repeated = scalarAt(rule, "repeat");
    if (repeated) this.heads.push({ name: repeated.text, span: repeated.span });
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

  /** The bare names that only a variable could explain: not a loop's item, a value or its type. */
  variablesIn(scalar: Scalar | undefined, { choices, types }: Context): string[] {
    const names = (syntax: Syntax | undefined): string[] => {
      if (syntax === undefined) return [];
      if (syntax.kind === "name") return choices.has(syntax.name) ? [] : [syntax.name];
      const isType = (part: Syntax): boolean => part.kind === "name" && types.has(part.name);
      if (syntax.kind === "dot" && isType(syntax.target) && choices.has(syntax.field.name))
        return [];
      if (syntax.kind !== "for") return partsOf(syntax).flatMap(names);
      const inner = [syntax.filter, syntax.body]
        .flatMap(names)
        .filter((name) => name !== syntax.item.name);
      return isType(syntax.source) ? inner : [...names(syntax.source), ...inner];
    };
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

function scalarsOf(rule: Node, requirements: readonly RequirementEntry[]): Scalar[] {
  const scalars: Scalar[] = [];
  const note = (node: Node | undefined): void => {
    if (node?.kind === "scalar") scalars.push(node);
  };
  for (const { value } of entriesOf(child(rule, "steps"))) note(shortOrLong(value, "formula"));
  note(child(rule, "formula"));
  note(child(rule, "while"));
  for (const { value } of requirements) note(child(value, "when"));
  for (const section of ["modifiers", "outcomes"]) {
    for (const { value } of entriesOf(child(rule, section))) {
      note(child(value, "when"));
      note(child(value, "add"));
    }
  }
  for (const owner of [rule, ...entriesOf(child(rule, "outcomes")).map(({ value }) => value)])
    for (const { value } of entriesOf(child(owner, "then"))) note(value);
  return scalars;
}
