import type { Expression, ExpressionOf } from "../model/expression.js";
import { measureOf } from "../model/names.js";
import { innermost, isNumeric, type Type } from "../model/type.js";
import { PLAIN, unitOf, unitProduct } from "../model/unit.js";
import { identityOf, partsOf, within } from "../model/walk.js";
import { factorsOf, isProduct, likeParts } from "../check/units.js";
import { isPlain, sideOf, type Dimension, type UnitSystem } from "./dimension.js";
import type { Declared } from "./parts.js";

/** The dimension that reads best. Unless it is `fixed`, a bare number in it could make it another. */
export interface Preference {
  readonly dimension: Dimension;
  readonly fixed: boolean;
}

const COUNT: Preference = { dimension: PLAIN, fixed: true };
const BARE: Preference = { dimension: PLAIN, fixed: false };

export function holdsNumbers(type: Type): boolean {
  return isNumeric(innermost(type));
}

export function isRounding(e: Expression): boolean {
  return e.kind === "builtin" && ["floor", "ceil", "trunc", "round"].includes(e.name);
}

/** The declaration whose value an expression is, if it only names one. */
export function declarationOf(e: Expression): Declared | undefined {
  if (e.kind === "local") return e.local;
  if (e.kind === "constant") return e.constant;
  if (e.kind === "call") return e.callee;
  return e.kind === "field" || e.kind === "owned" ? e.field : undefined;
}

/**
 * Chooses the dimension in which each number is shown. The checker leaves many undecided. Any
 * choice is true, since `Rewriter` puts in a factor wherever two disagree; these need fewest.
 */
export class Inference {
  readonly #system: UnitSystem;
  readonly #decided = new Map<object, Dimension>();
  readonly #formulas = new Map<object, Expression[]>();
  #preferred = new WeakMap<Expression, Preference>();

  constructor(system: UnitSystem) {
    this.#system = system;
  }

  /** Notes an expression that gives a value to something that may declare no unit. */
  define(declared: Declared, formula: Expression): void {
    const known = this.#formulas.get(keyOf(declared)) ?? [];
    if (!known.includes(formula)) this.#formulas.set(keyOf(declared), [...known, formula]);
  }

  /** Settles a declaration's dimension. One that is still open becomes `wanted`. */
  decide(declared: Declared, wanted?: Dimension): Dimension {
    const { dimension, fixed } = this.#ofDeclared(declared);
    if (declared.unit !== undefined) return dimension;
    const chosen = fixed ? dimension : (wanted ?? dimension);
    if (!fixed) this.#preferred = new WeakMap();
    this.#decided.set(keyOf(declared), chosen);
    return chosen;
  }

  #ofDeclared(declared: Declared): Preference {
    if (!holdsNumbers(declared.type)) return COUNT;
    const typed = { dimension: this.#system.dimensionOf(unitOf(declared.type)), fixed: true };
    if (declared.unit !== undefined) return typed;
    const decided = this.#decided.get(keyOf(declared));
    if (decided) return { dimension: decided, fixed: true };
    const formulas = this.#formulas.get(keyOf(declared));
    return formulas ? this.shared(formulas) : typed;
  }

  /** For values that must be in one dimension. */
  shared(all: readonly Expression[]): Preference {
    const each = all.map((e) => this.of(e));
    return (
      each.find(({ fixed, dimension }) => fixed && !isPlain(dimension)) ??
      each.find(({ fixed }) => fixed) ??
      each.find(({ dimension }) => !isPlain(dimension)) ??
      BARE
    );
  }

  of(e: Expression): Preference {
    const preference = this.#preferred.get(e) ?? this.#of(e);
    this.#preferred.set(e, preference);
    return preference;
  }

  #of(e: Expression): Preference {
    if (isBare(e)) return BARE;
    if (!holdsNumbers(e.type)) return innermost(e.type).kind === "nothing" ? BARE : COUNT;
    const declared = declarationOf(e);
    if (declared) return this.#ofDeclared(declared);
    if (e.kind === "arithmetic" && isProduct(e)) return this.#ofProduct(e);
    if (e.kind === "loop") this.define(e.item, loopSource(e));
    if (e.kind === "builtin" && e.name === "sqrt") {
      const root = unitProduct(PLAIN, this.shared(e.args).dimension, 0.5);
      return [...root.powers.values()].every(Number.isInteger)
        ? { dimension: root, fixed: true }
        : COUNT;
    }
    const parts = sameUnitParts(e);
    if (parts.length === 0) return COUNT;
    const shared = this.shared(parts);
    // `floor(speed / 10)` counts tens, far more often than it is a length.
    return isRounding(e) && !shared.fixed ? BARE : shared;
  }

  #ofProduct(e: ExpressionOf<"arithmetic">): Preference {
    const rounded = roundedToStep(e);
    if (rounded) return this.of(rounded);
    const factors = factorsOf(e).map((factor) => ({ ...factor, ...this.of(factor.value) }));
    const dimension = factors.reduce<Dimension>(
      (product, each) => unitProduct(product, each.dimension, each.exponent),
      PLAIN,
    );
    const open = factors.filter(({ fixed }) => !fixed);
    const isShare = factors.some(({ value }) => measureOf(value).unit === "%");
    // The 2 of `speed * 2` is no length, but the 10 of `speed / 10` may be one.
    const isScaled =
      isPlain(sideOf(dimension, -1)) &&
      !isPlain(dimension) &&
      open.every(({ value, exponent }) => isBare(value) && (isShare || exponent > 0));
    return { dimension, fixed: open.length === 0 || isScaled };
  }
}

/** The checker copies a choice for each tactic that weighs it, and the copies share its place. */
function keyOf(declared: Declared & { from?: string; span?: object }): object {
  return (declared.from === "choices" && declared.span) || declared;
}

/** A figure with no unit, which takes the one that its place needs. */
export function isBare(e: Expression): boolean {
  return e.kind === "literal" || (e.kind === "constant" && e.constant.unit === undefined);
}

/**
 * A loop over a range takes each whole number in turn, so its variable is a count, unless the
 * loop only lists the multiples of some step.
 */
export function loopSource({ source, gather, filter }: ExpressionOf<"loop">): Expression {
  const isStepped =
    gather === "list" && filter && within([filter], "builtin").some(({ name }) => name === "mod");
  if (source.kind !== "range" || isStepped) return source;
  return { kind: "roll", operand: source, type: source.type, span: source.span };
}

/** The parts that have the dimension of the whole. */
export function sameUnitParts(e: Expression): readonly Expression[] {
  if (e.kind === "unwrap") return partsOf(e);
  return likeParts(e);
}

/** The `x` of `floor(x / step) * step`. */
export function roundedToStep({
  operator,
  left,
  right,
}: ExpressionOf<"arithmetic">): Expression | undefined {
  const [rounded, step] = isRounding(left) ? [left, right] : [right, left];
  const [quotient] = operator === "*" && isRounding(rounded) ? partsOf(rounded) : [];
  if (quotient?.kind !== "arithmetic" || quotient.operator !== "/") return undefined;
  return isBare(step) && identityOf(step) === identityOf(quotient.right)
    ? quotient.left
    : undefined;
}
