import { LARGEST_NUMBER } from "../../runtime/limits.js";
import type { Expression, Local } from "../model/expression.js";
import type { RecordType } from "../model/ruleset.js";
import {
  BOOLEAN,
  fits,
  INTEGER,
  NOTHING,
  NUMBER,
  present,
  TEXT,
  type Type,
} from "../model/type.js";
import { unitOf } from "../model/unit.js";
import { identityOf } from "../model/walk.js";
import type { Span } from "../source/span.js";
import { fail } from "../source/stop.js";
import type { Name, Syntax, SyntaxOf } from "../syntax/ast.js";
import { checkCall } from "./call.js";
import { Declared, type Context } from "./context.js";
import { checkDice } from "./dice.js";
import { diceValue } from "./dice-values.js";
import { checkIndex } from "./lists.js";
import { checkLoop, listType } from "./loop.js";
import { mismatch, sharedType } from "./mismatch.js";
import { provedByStep, provedPresent } from "./narrow.js";
import { checkBinary } from "./operators.js";
import { needForType, resolveDot, resolveName } from "./resolve.js";
import { inferUnit, inUnit } from "./units.js";

/** How a scene resolves the names of its values. */
export interface OwnedNames {
  names(): string[];
  /** A value of the world or of the actor, if there is one of that name. */
  bare(name: Name): Expression | undefined;
  field(figure: Expression, name: Name, span: Span): Expression;
  pair(call: SyntaxOf<"call">, name: Name, span: Span, scope: Scope): Expression;
  /** A figure as its record: the one wanted, or else its only one. Anything else is left as it is. */
  asRecord(e: Expression, wanted: RecordType | undefined): Expression;
}

/** The names that an expression can see, and what is known of them. */
export class Scope {
  readonly context: Context;
  /** The rule being checked, within which a built-in of the same name is not hidden. */
  readonly rule?: string;
  /** Steps that are declared further down. */
  readonly laterSteps: Set<string>;
  /** Where each step at fault is declared. */
  readonly faultySteps: Map<string, Span>;
  /** Set within a scene. */
  owned?: OwnedNames;
  readonly #outer?: Scope;
  // Most scopes add nothing to the one outside them, so these are made when first needed.
  #locals?: Declared<Local>;
  #present?: Set<string>;

  constructor(context: Context, rule?: string, outer?: Scope) {
    this.context = context;
    this.rule = rule;
    this.laterSteps = outer?.laterSteps ?? new Set();
    this.faultySteps = outer?.faultySteps ?? new Map();
    this.owned = outer?.owned;
    this.#outer = outer;
  }

  inner(): Scope {
    return new Scope(this.context, this.rule, this);
  }

  /** `local` is undefined for a declaration at fault. */
  declare(name: string, local: Local | undefined): this {
    (this.#locals ??= new Declared()).set(name, local);
    if (local?.kind === "step") provedByStep(local);
    if (local && local.kind !== "field") this.context.locals.push(local);
    return this;
  }

  /** From here on, `condition` is known to be `truth`. */
  assume(condition: Expression, truth: boolean): this {
    for (const identity of provedPresent(condition, truth))
      (this.#present ??= new Set()).add(identity);
    return this;
  }

  local(name: string): Local | undefined {
    return this.#locals?.get(name) ?? this.#outer?.local(name);
  }

  localNames(): string[] {
    return [...(this.#outer?.localNames() ?? []), ...(this.#locals?.sound().keys() ?? [])];
  }

  hasVariable(name: string): boolean {
    return (
      this.local(name) !== undefined ||
      this.context.constants.has(name) ||
      this.owned?.names().includes(name) === true
    );
  }

  #holdsValue(identity: string): boolean {
    return (
      this.#present?.has(identity) === true ||
      (this.#outer !== undefined && this.#outer.#holdsValue(identity))
    );
  }

  /** `expected` only guides names; `require` is what insists on a type. */
  check(syntax: Syntax, expected?: Type): Expression {
    const unrolled = expected && present(expected).kind === "dice" ? diceValue(syntax) : undefined;
    const e = this.narrowed(
      unrolled ?? inferUnit(this.#checkKind(syntax, expected), this.context.reporter),
    );
    const wanted = this.owned && expected && present(expected);
    return this.owned && wanted?.kind === "record" ? this.owned.asRecord(e, wanted.record) : e;
  }

  /** An optional as its value, where it is known to hold one. */
  narrowed(e: Expression): Expression {
    if (e.type.kind !== "optional" || e.kind === "literal") return e;
    const identity = identityOf(e);
    return identity !== undefined && this.#holdsValue(identity)
      ? { kind: "unwrap", operand: e, type: e.type.of, span: e.span }
      : e;
  }

  require(syntax: Syntax, type: Type): Expression {
    return this.fit(this.check(syntax, type), type);
  }

  fit(e: Expression, type: Type): Expression {
    const { reporter } = this.context;
    return fits(e.type, type) ? inUnit(e, unitOf(type), reporter) : mismatch(e, type, reporter);
  }

  /** Checks two values that should be of one type, letting the plainer one explain the other. */
  checkPair(
    a: Syntax,
    b: Syntax,
    expected?: Type,
    [forA, forB]: readonly [Scope, Scope] = [this, this],
  ): [Expression, Expression] {
    if (needForType(a, this, b) > needForType(b, this, a)) {
      const second = forB.check(b, expected);
      return [forA.check(a, expected ?? second.type), second];
    }
    const first = forA.check(a, expected);
    return [first, forB.check(b, expected ?? first.type)];
  }

  #checkKind(syntax: Syntax, expected: Type | undefined): Expression {
    const { span } = syntax;
    const { reporter } = this.context;
    switch (syntax.kind) {
      case "number": {
        const { value } = syntax;
        if (value > LARGEST_NUMBER)
          fail(reporter, "over-limit", span, {
            what: "the size of a number",
            limit: LARGEST_NUMBER,
            hint: "Use a larger unit.",
          });
        return { kind: "literal", value, type: Number.isInteger(value) ? INTEGER : NUMBER, span };
      }
      case "text":
        return { kind: "literal", value: syntax.value, type: TEXT, span };
      case "name":
        return resolveName(syntax, expected, this);
      case "dot":
        return resolveDot(syntax, this);
      case "index":
        return checkIndex(syntax, expected, this);
      case "unary":
        return this.#checkUnary(syntax);
      case "binary":
        return checkBinary(syntax, expected, this);
      case "if": {
        const condition = this.require(syntax.condition, BOOLEAN);
        const scopes = [
          this.inner().assume(condition, true),
          this.inner().assume(condition, false),
        ] as const;
        const [yes, no] = this.checkPair(syntax.yes, syntax.no, expected, scopes);
        return { kind: "if", condition, yes, no, type: sharedType(yes.type, [no], reporter), span };
      }
      case "list":
        return this.#checkList(syntax, expected && present(expected));
      case "call":
        return checkCall(syntax, expected, this);
      case "dice":
        return checkDice(syntax, false, this);
      case "for":
        return fail(reporter, "misplaced-loop", span, undefined);
    }
  }

  #checkUnary({ operator, operand: syntax, span }: SyntaxOf<"unary">): Expression {
    if (operator === "not")
      return { kind: "not", operand: this.require(syntax, BOOLEAN), type: BOOLEAN, span };
    const operand = this.require(syntax, NUMBER);
    if (operator === "+") return operand;
    if (operand.kind === "literal") return { ...operand, value: 0 - Number(operand.value), span };
    return { kind: "negate", operand, type: operand.type, span };
  }

  #checkList({ items: all, span }: SyntaxOf<"list">, expected: Type | undefined): Expression {
    const { reporter } = this.context;
    let itemType: Type | undefined =
      expected?.kind === "list" && expected.of.kind !== "nothing" ? expected.of : undefined;
    const [first] = all;
    if (all.length === 1 && first?.kind === "for")
      return checkLoop("list", first, span, this, itemType);
    const anchor = itemType ? undefined : all.find((item) => needForType(item, this) < 2);
    const anchored = anchor && this.check(anchor);
    itemType ??= anchored?.type;
    const items = all.map((item) =>
      anchored && item === anchor ? anchored : this.check(item, itemType),
    );
    return {
      kind: "list",
      items,
      type: listType(sharedType(NOTHING, items, reporter), span, reporter),
      span,
    };
  }
}
