import { isRuleError } from "../../../runtime/errors.js";
import type { Fields, Value } from "../../../runtime/value.js";
import type { Program } from "../../execute/program.js";
import type { Expression, ExpressionOf, Local } from "../../model/expression.js";
import type { Field, Rule, Setting } from "../../model/ruleset.js";
import { identityOf, mapParts, partsOf, rolls, within } from "../../model/walk.js";
import type { CanChange } from "./changes.js";

/** What a name or a scene's value stands for, where that is known. */
export type Scope = (name: ExpressionOf<"local" | "owned">) => Expression | undefined;

export function literal(value: Value, { type, span }: Expression | Field): Expression {
  return { kind: "literal", value, type, span };
}

export function valueOf(expression: Expression | undefined): Value | undefined {
  return expression?.kind === "literal" ? expression.value : undefined;
}

export function isFields(value: Value | undefined): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Puts what is known into expressions, and has the emitted code work out each part that is then whole. */
export class Folder {
  readonly #values = new Map<string, Value | undefined>();
  /** Records of which only the fields that never change are known. */
  readonly #partial = new WeakMap<Expression, Fields>();

  constructor(
    private readonly program: Program,
    readonly canChange: CanChange,
  ) {}

  /** `place`, known to hold these fields but for those that play can change. */
  partly(fields: Fields, place: Expression): Expression {
    const copy = { ...place };
    this.#partial.set(copy, fields);
    return copy;
  }

  /** The names within a rule that is given these inputs. One that is left out takes its default. */
  scopeOf(rule: Rule, args: ReadonlyMap<Local, Expression | undefined>): Scope {
    const known = new Map(args);
    const scope: Scope = (name) => {
      if (name.kind !== "local") return undefined;
      const { local } = name;
      if (known.has(local)) return known.get(local);
      if (local.kind === "step") known.set(local, this.#ifKnown(this.fold(local.formula, scope)));
      else if (local.kind === "field" && rule.inputs.get(local.name) === local)
        known.set(local, local.default === undefined ? undefined : literal(local.default, name));
      return known.get(local);
    };
    return scope;
  }

  /** The names within a rule, for one call of it. */
  scopeOfCall(rule: Rule, args: readonly Setting[], outer: Scope): Scope {
    const given = args.map(
      ({ field, value }) => [field, this.#ifKnown(this.fold(value, outer))] as const,
    );
    return this.scopeOf(rule, new Map(given));
  }

  #ifKnown(folded: Expression): Expression | undefined {
    return folded.kind === "literal" || this.#partial.has(folded) ? folded : undefined;
  }

  /** Its value, where the scope decides that. */
  value(expression: Expression, scope: Scope): Value | undefined {
    return valueOf(this.fold(expression, scope));
  }

  fold(e: Expression, scope: Scope): Expression {
    switch (e.kind) {
      case "literal":
        return e;
      case "constant":
        return literal(e.constant.value, e);
      case "preset":
        return literal(e.preset.value, e);
      case "local":
      case "owned":
        return scope(e) ?? e;
      case "unwrap":
        return this.fold(e.operand, scope);
      case "if": {
        const holds = this.value(e.condition, scope);
        if (holds !== undefined) return this.fold(holds ? e.yes : e.no, scope);
      }
    }
    const folded = mapParts(e, (part) => this.fold(part, scope));
    const value = this.#decided(folded);
    if (value !== undefined) return literal(value, e);
    if (folded.kind !== "record" || folded.base === undefined) return folded;
    const fields = this.#partial.get(folded.base);
    const isSame =
      fields && folded.sets.every(({ field }) => this.canChange(field, fields[field.key]));
    return isSame ? this.partly(fields, folded) : folded;
  }

  /** The value of an expression whose parts are folded. */
  #decided(e: Expression): Value | undefined {
    if (e.kind === "field") {
      const record = valueOf(e.record);
      if (isFields(record)) return record[e.field.key];
      const start = this.#partial.get(e.record)?.[e.field.key];
      return this.canChange(e.field, start) ? undefined : start;
    }
    if (e.kind === "logic") {
      const decisive = e.operator === "or";
      if (partsOf(e).some((side) => valueOf(side) === decisive)) return decisive;
    }
    if (rolls(e)) return undefined;
    if (e.kind === "call") return this.#called(e);
    const items = new Set<Local>(within([e], "loop").map(({ item }) => item));
    const isOpen = within([e], "local").some(({ local }) => !items.has(local));
    if (isOpen || within([e], "owned").length > 0) return undefined;
    // Only what a loop reads may be left unfolded. Any other such part has failed.
    if (e.kind !== "loop" && partsOf(e).some(({ kind }) => kind !== "literal")) return undefined;
    const identity = `${e.type.kind} ${identityOf(e)}`;
    if (!this.#values.has(identity))
      this.#values.set(
        identity,
        unlessRefused(() => this.program.evaluate(e)),
      );
    return this.#values.get(identity);
  }

  #called({ callee, args }: ExpressionOf<"call">): Value | undefined {
    const known = args.flatMap(({ field, value }) =>
      value.kind === "literal" ? [[field.key, value.value] as const] : [],
    );
    if (known.length === args.length)
      return unlessRefused(() => this.program.run(callee, Object.fromEntries(known)));
    if (callee.kind !== "rule" || callee.body.kind !== "formula") return undefined;
    if (!args.some(({ value }) => this.#partial.has(value))) return undefined;
    const given = new Map(args.map(({ field, value }) => [field, this.#ifKnown(value)]));
    return this.value(callee.body.formula, this.scopeOf(callee, given));
  }
}

/** A part may lie in a branch that is never taken, and may then fail without harm. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!isRuleError(error)) throw error;
    return undefined;
  }
}
