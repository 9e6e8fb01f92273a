import type { Value } from "../../runtime/value.js";
import type { Expression, ExpressionOf, Local } from "../model/expression.js";
import { measureOf } from "../model/names.js";
import { memoised, partsOf, rolls } from "../model/walk.js";
import { idleColumns } from "./idle-columns.js";

/** Works out an expression that has no dice and reads no input, by running its emitted code. */
export type Evaluate = (expression: Expression) => Value;

const readsNoLocal: (expression: Expression) => boolean = memoised(
  (expression: Expression) =>
    expression.kind !== "local" &&
    expression.kind !== "owned" &&
    partsOf(expression).every(readsNoLocal),
);

/** Takes out of expressions what constants decide, so that a reader is not shown it. */
export class Simplifier {
  /** Steps whose formulas stand in their place. */
  readonly inlined = new Set<Local>();
  readonly #evaluate: Evaluate;

  constructor(evaluate: Evaluate) {
    this.#evaluate = evaluate;
  }

  /** The expression with its outermost dead branches and idle terms gone. */
  readonly simplified: (expression: Expression) => Expression = memoised(
    (expression: Expression) => {
      switch (expression.kind) {
        case "unwrap":
          return this.simplified(expression.operand);
        case "local":
          return expression.local.kind === "step" && this.inlined.has(expression.local)
            ? this.simplified(expression.local.formula)
            : expression;
        case "call":
          return this.#call(expression);
        case "field":
          return this.#cell(expression);
        case "if": {
          const holds = this.known(expression.condition);
          if (holds !== undefined) return this.simplified(holds ? expression.yes : expression.no);
          const value = this.known(expression.yes);
          const isIdle = value !== undefined && value === this.known(expression.no);
          return isIdle ? this.simplified(expression.yes) : expression;
        }
        case "arithmetic":
          return this.#arithmetic(expression);
        case "not": {
          const holds = this.known(expression.operand);
          return holds === undefined ? expression : literal(!holds, expression);
        }
        case "logic": {
          const { left, right, operator } = expression;
          const decisive = operator === "or";
          const first = this.known(left);
          if (first === decisive) return this.simplified(left);
          const second = this.known(right);
          if (second === !decisive) return this.simplified(left);
          return first === undefined && second === undefined ? expression : this.simplified(right);
        }
        default:
          return expression;
      }
    },
  );

  /** Its value, where that depends on no input and no dice. */
  known(written: Expression): Value | undefined {
    return this.#evaluated(this.simplified(written)).value;
  }

  readonly #evaluated = memoised((expression: Expression): { value?: Value } => {
    if (expression.kind === "literal") return expression;
    if (expression.kind === "constant") return expression.constant;
    if (expression.kind === "range" || !readsNoLocal(expression) || rolls(expression)) return {};
    try {
      return { value: this.#evaluate(expression) };
    } catch {
      // It may lie in a branch that is never taken, and can still be printed as a formula.
      return {};
    }
  });

  #arithmetic(expression: ExpressionOf<"arithmetic">): Expression {
    const { left, right, operator } = expression;
    if (operator === "*" && [left, right].some((side) => this.known(side) === 0))
      return literal(0, expression);
    const isIdle = (side: Expression): boolean =>
      "+-".includes(operator)
        ? this.known(side) === 0
        : this.known(side) === 1 && !measureOf(side).unit;
    if (isIdle(right)) return this.simplified(left);
    return "+*".includes(operator) && isIdle(left) ? this.simplified(right) : expression;
  }

  /** `f(if c then a else b)` as `if c then f(a) else f(b)`, which keeps a choice out of brackets. */
  #call(expression: ExpressionOf<"call">): Expression {
    const [only, ...more] = expression.args;
    const choice = only && more.length === 0 ? this.simplified(only.value) : undefined;
    if (!only || choice?.kind !== "if" || expression.type.kind === "record") return expression;
    const given = (value: Expression): Expression => ({
      ...expression,
      args: [{ ...only, value }],
    });
    return { ...choice, type: expression.type, yes: given(choice.yes), no: given(choice.no) };
  }

  #cell(expression: ExpressionOf<"field">): Expression {
    const record = this.simplified(expression.record);
    const source =
      record.kind === "local" && record.local.kind === "step" ? record.local.formula : record;
    if (source.kind !== "call" || source.callee.kind !== "table") return expression;
    const value = idleColumns(source.callee).get(expression.field);
    return value === undefined ? expression : literal(value, expression);
  }
}

function literal(value: Value, { type, span }: Expression): Expression {
  return { kind: "literal", value, type, span };
}
