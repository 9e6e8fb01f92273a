import { factorsOf, isProduct } from "../check/units.js";
import type { Expression, ExpressionOf } from "../model/expression.js";
import type { Setting } from "../model/ruleset.js";
import { INTEGER, isNumeric } from "../model/type.js";
import { PLAIN, unitProduct } from "../model/unit.js";
import { mapParts, partsOf } from "../model/walk.js";
import { textOf } from "../source/span.js";
import type { Reporter } from "../source/diagnostic.js";
import { isPlain, sameDimension, sideOf, type Dimension, type UnitSystem } from "./dimension.js";
import {
  declarationOf,
  holdsNumbers,
  isBare,
  isRounding,
  loopSource,
  sameUnitParts,
  type Inference,
} from "./infer.js";

/**
 * Makes formulas true in any units. Each bare number gets the unit that its place needs, and where
 * none can, the unit becomes a factor: `2d6` feet is `2d6 × 1 ft`. No value changes.
 */
export class Rewriter {
  readonly #system: UnitSystem;
  readonly #inference: Inference;
  readonly #reporter: Reporter;
  /** An expression that the model holds twice must stay one object. */
  readonly #done = new WeakMap<Expression, Map<string, Expression>>();

  constructor(system: UnitSystem, inference: Inference, reporter: Reporter) {
    this.#system = system;
    this.#inference = inference;
    this.#reporter = reporter;
  }

  /** The expression, to be read in `wanted`, or else in the dimension that suits it best. */
  rewritten(e: Expression, wanted = this.#inference.of(e).dimension): Expression {
    const done = this.#done.get(e) ?? new Map<string, Expression>();
    const key = this.#system.spelling(wanted);
    const made = done.get(key) ?? this.#rewrite(e, holdsNumbers(e.type) ? wanted : PLAIN);
    const result = isCopy(made, e) ? e : made;
    this.#done.set(e, done.set(key, result));
    return result;
  }

  #rewrite(e: Expression, wanted: Dimension): Expression {
    if (isBare(e)) {
      if (isPlain(wanted)) return e;
      const { type, span } = e;
      const figure: Expression =
        e.kind === "constant" ? { kind: "literal", value: e.constant.value, type, span } : e;
      return this.#marked(figure, wanted);
    }
    const declared = declarationOf(e);
    if (declared)
      return this.#scaled(this.#withParts(e), this.#inference.decide(declared, wanted), wanted);
    if (e.kind === "arithmetic" && isProduct(e)) return this.#product(e, wanted);
    if (e.kind === "compare" || e.kind === "in")
      return this.#withParts(e, this.#inference.shared([e.left, e.right]).dimension);

    const { dimension, fixed } = this.#inference.of(e);
    if (e.kind === "builtin" && e.name === "sqrt") {
      const root = mapParts(e, (part) => this.rewritten(part, unitProduct(dimension, dimension)));
      return this.#scaled(this.#marked(root, dimension), dimension, wanted);
    }
    if (e.kind === "builtin" && isRounding(e) && e.args[0]?.type.kind !== "integer")
      return this.#rounded(e, wanted);
    // What may be none cannot be multiplied, so the factor goes outside.
    const waits = fixed && (e.kind === "otherwise" || e.kind === "unwrap" || e.kind === "negate");
    const own = waits || sameUnitParts(e).length === 0 ? dimension : wanted;
    return this.#scaled(this.#marked(this.#withParts(e, own), own), own, wanted);
  }

  /** Rewrites the parts. Those that share the unit of the whole are read in `own`. */
  #withParts(e: Expression, own: Dimension = PLAIN): Expression {
    const settings = (all: readonly Setting[]): Setting[] =>
      all.map((each) => ({
        ...each,
        value: this.rewritten(each.value, this.#inference.decide(each.field)),
      }));
    if (e.kind === "call") return { ...e, args: settings(e.args) };
    if (e.kind === "record")
      return { ...e, base: e.base && this.rewritten(e.base), sets: settings(e.sets) };
    if (e.kind === "loop") {
      this.#inference.define(e.item, loopSource(e));
      const body = this.rewritten(e.body, own);
      const filter = e.filter && this.rewritten(e.filter);
      const source = this.rewritten(e.source, this.#inference.decide(e.item));
      return { ...e, source, filter, body };
    }
    const alike = sameUnitParts(e);
    return mapParts(e, (part) => this.rewritten(part, alike.includes(part) ? own : PLAIN));
  }

  /** Rounding to whole feet is not rounding to whole metres, so only a plain number is rounded. */
  #rounded(e: ExpressionOf<"builtin">, wanted: Dimension): Expression {
    const inner = isPlain(this.#inference.shared(e.args).dimension) ? PLAIN : wanted;
    const count = mapParts(e, (part) => this.#scaled(this.rewritten(part, inner), inner, PLAIN));
    return this.#scaled(count, PLAIN, wanted);
  }

  #product(e: ExpressionOf<"arithmetic">, wanted: Dimension): Expression {
    const factors = factorsOf(e).map((each) => ({ ...each, ...this.#inference.of(each.value) }));
    const isShare = factors.some(({ value }) => declarationOf(value)?.unit === "%");
    const total = (): Dimension =>
      factors.reduce<Dimension>(
        (product, { dimension, exponent }) => unitProduct(product, dimension, exponent),
        PLAIN,
      );
    // What is missing above the line goes to a multiplier, and what is missing below to a divisor.
    for (const side of isShare ? [] : [1, -1]) {
      const missing = sideOf(unitProduct(wanted, total(), -1), side);
      const open = factors.filter(({ fixed, exponent }) => !fixed && exponent === side);
      const taker = open.findLast(({ value }) => isBare(value)) ?? open[0];
      if (taker) taker.dimension = unitProduct(taker.dimension, missing);
    }
    const chosen = new Map(factors.map(({ value, dimension }) => [value, dimension]));
    const rebuilt = (part: Expression): [Expression, Dimension] => {
      if (part.kind !== "arithmetic" || !isProduct(part)) {
        const dimension = chosen.get(part) ?? PLAIN;
        return [this.rewritten(part, dimension), dimension];
      }
      const [[left, a], [right, b]] = [rebuilt(part.left), rebuilt(part.right)];
      const dimension = unitProduct(a, b, part.operator === "*" ? 1 : -1);
      return [this.#marked({ ...part, left, right }, dimension), dimension];
    };
    return this.#scaled(...rebuilt(e), wanted);
  }

  #marked(e: Expression, dimension: Dimension): Expression {
    return isPlain(dimension) ? e : { ...e, unit: this.#system.spelling(dimension) };
  }

  /** Multiplies or divides by one of each unit in which `own` and `wanted` differ. */
  #scaled(e: Expression, own: Dimension, wanted: Dimension): Expression {
    if (sameDimension(own, wanted)) return e;
    const { type, span } = e;
    if (!isNumeric(type)) {
      this.#reporter.report("cannot-convert", span, { written: textOf(span), why: "list" });
      return e;
    }
    const one: Expression = { kind: "literal", value: 1, type: INTEGER, span };
    const missing = unitProduct(wanted, own, -1);
    const step = (left: Expression, side: number, result: Dimension): Expression => {
      const unit = sideOf(missing, side);
      if (isPlain(unit)) return left;
      const [operator, right] = [
        side > 0 ? ("*" as const) : ("/" as const),
        this.#marked(one, unit),
      ];
      return this.#marked(
        { kind: "arithmetic", operator, left, right, type, span, onlyShown: true },
        result,
      );
    };
    return step(step(e, -1, unitProduct(own, sideOf(missing, -1), -1)), 1, wanted);
  }
}

/** What needs no change keeps its identity, by which other parts of the model may know it. */
function isCopy(made: Expression, original: Expression): boolean {
  const [parts, before] = [partsOf(made), partsOf(original)];
  return (
    made.kind === original.kind &&
    made.unit === undefined &&
    parts.every((part, at) => part === before[at])
  );
}
