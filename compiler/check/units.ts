import { FUNCTIONS } from "../model/builtins.js";
import type { Expression, ExpressionOf } from "../model/expression.js";
import {
  unitsAgree,
  PLAIN,
  unitName,
  unitOf,
  unitProduct,
  withUnit,
  type Unit,
} from "../model/unit.js";
import { mapParts, partsOf } from "../model/walk.js";
import type { Reporter } from "../source/diagnostic.js";

// Units flow both ways. `inferUnit` works one out from an expression's parts, and `inUnit` carries
// the unit that a place needs down to the bare numbers in it.

export function isProduct({ operator }: ExpressionOf<"arithmetic">): boolean {
  return operator === "*" || operator === "/";
}

/** The parts of an expression that must be in one unit. */
export function likeParts(e: Expression): readonly Expression[] {
  switch (e.kind) {
    case "arithmetic":
      return isProduct(e) ? [] : [e.left, e.right];
    case "if":
      return [e.yes, e.no];
    case "builtin":
      // A position in a list, or a number of its items, is not in the unit of those items.
      return FUNCTIONS[e.name].keepsUnit
        ? e.args.filter(({ type }) => FUNCTIONS[e.name].takes !== "list" || type.kind === "list")
        : [];
    case "loop":
      return e.gather === "count" ? [] : [e.body];
    case "compare":
    case "in":
    case "otherwise":
    case "range":
    case "list":
    case "negate":
      return partsOf(e);
    default:
      return [];
  }
}

function isCertain({ type }: Expression): boolean {
  const unit = unitOf(type);
  return unit !== undefined && !unit.presumed;
}

function typedIn(e: Expression, unit: Unit | undefined): Expression {
  const type = withUnit(e.type, unit);
  return type === e.type ? e : { ...e, type };
}

/** The unit of values that must share one: the first of those that are most certain. */
export function sharedUnit(values: readonly Expression[]): Unit | undefined {
  let presumed: Unit | undefined;
  let loose: Unit | undefined;
  for (const { type } of values) {
    const unit = unitOf(type);
    if (unit?.presumed) presumed ??= unit;
    else if (unit?.loose) loose ??= unit;
    else if (unit?.powers.size) return unit;
  }
  return loose ?? presumed;
}

/** Gives an expression its unit, once its parts have theirs. */
export function inferUnit(e: Expression, reporter: Reporter): Expression {
  if (e.kind === "arithmetic" && isProduct(e)) return typedIn(e, unitOfProduct(e));
  if (e.kind === "builtin" && e.name === "sqrt") {
    const unit = sharedUnit(e.args);
    const isSquare = unit && [...unit.powers.values()].every((power) => power % 2 === 0);
    return isSquare ? typedIn(e, { ...unit, ...unitProduct(PLAIN, unit, 0.5) }) : e;
  }
  const parts = likeParts(e);
  const unit = sharedUnit(parts);
  if (unit === undefined) return e;
  // `-speed` is `-1 * speed`, which is how games turn a figure into a penalty.
  if (e.kind === "negate") return typedIn(e, { ...unit, presumed: true });
  // Nothing more will be learnt about the sides of `speed / 2 > 30`.
  const isFinal = e.kind === "compare" && parts.some(({ kind }) => kind === "literal");
  return withPartsIn(e, isFinal ? { ...unit, presumed: false } : unit, reporter);
}

function withPartsIn(e: Expression, unit: Unit, reporter: Reporter): Expression {
  const parts = new Set(likeParts(e));
  const mapped =
    parts.size === 0
      ? e
      : mapParts(e, (part) => (parts.has(part) ? inUnit(part, unit, reporter) : part));
  return typedIn(mapped, unit);
}

/** A percentage of something is in the unit of that thing. */
function asFactor({ type }: Expression): Unit | undefined {
  const unit = unitOf(type);
  const [only, other] = unit?.powers.keys() ?? [];
  return only?.name === "%" && other === undefined ? undefined : unit;
}

function unitOfProduct({ operator, left, right }: ExpressionOf<"arithmetic">): Unit | undefined {
  const [a, b] = [asFactor(left), asFactor(right)];
  if (a === undefined && b === undefined) return undefined;
  const { powers } = unitProduct(a ?? PLAIN, b ?? PLAIN, operator === "*" ? 1 : -1);
  // Games count in ratios: a height over a fall in feet is a number of rounds.
  if (powers.size === 0) return undefined;
  const loose = a && b ? !isRate(a) && !isRate(b) : (a ?? b)?.loose;
  return { powers, presumed: !a || !b || a.presumed || b.presumed, loose };
}

function isRate({ powers, loose }: Unit): boolean {
  return !loose && [...powers.values()].some((power) => power < 0);
}

/** `e` in a place that needs `unit`. Its bare numbers take that unit; any other is a warning. */
export function inUnit(e: Expression, unit: Unit | undefined, reporter: Reporter): Expression {
  if (unit === undefined || unit.presumed) return e;
  const own = unitOf(e.type);
  if (own && !own.presumed) {
    if (own.powers.size > 0 && unit.powers.size > 0 && !unitsAgree(own, unit))
      reporter.report("units-differ", e.span, () => ({
        found: unitName(own),
        wanted: unitName(unit),
      }));
    return e;
  }
  if (e.kind === "negate" && isCertain(e.operand)) return typedIn(e, unit);
  return e.kind === "arithmetic" && isProduct(e)
    ? productIn(e, unit, reporter)
    : withPartsIn(e, unit, reporter);
}

interface Factor {
  readonly value: Expression;
  /** −1 for a divisor. */
  readonly exponent: number;
}

export function factorsOf(e: Expression, exponent = 1): Factor[] {
  if (e.kind !== "arithmetic" || !isProduct(e)) return [{ value: e, exponent }];
  return [
    ...factorsOf(e.left, exponent),
    ...factorsOf(e.right, e.operator === "*" ? exponent : -exponent),
  ];
}

/** One factor with no unit of its own makes up the difference: the 5 of `squares * 5` is in feet. */
function productIn(e: ExpressionOf<"arithmetic">, unit: Unit, reporter: Reporter): Expression {
  const factors = factorsOf(e);
  const units = new Map(factors.map(({ value }) => [value, asFactor(value)]));
  // In `floor(height / 5) * 5`, the rounded part counts steps of 5 ft.
  for (const { value } of factors) if (countsSteps(value, factors)) units.set(value, PLAIN);
  const own = unitOf(e.type);
  const missing =
    own?.loose && unitsAgree(own, unit)
      ? PLAIN
      : factors.reduce(
          (rest, { value, exponent }) => unitProduct(rest, units.get(value) ?? PLAIN, -exponent),
          unit,
        );
  const open = factors.filter(({ value }) => !isCertain(value));
  const literals = open.filter(({ value }) => value.kind === "literal");
  const reads = ({ exponent }: Factor): boolean =>
    [...missing.powers.values()].some((power) => power * exponent > 0);
  const taker = literals.find(reads) ?? literals[0] ?? (open.length === 1 ? open[0] : undefined);
  if (taker === undefined && missing.powers.size > 0) return typedIn(e, unit);

  const rebuilt = (part: Expression): Expression => {
    if (part.kind === "arithmetic" && isProduct(part)) {
      const inner = { ...part, left: rebuilt(part.left), right: rebuilt(part.right) };
      return typedIn(inner, unitOfProduct(inner));
    }
    const { powers } = units.get(part) ?? PLAIN;
    if (part === taker?.value)
      return inUnit(part, unitProduct({ powers }, missing, taker.exponent), reporter);
    return open.some(({ value }) => value === part) ? inUnit(part, { powers }, reporter) : part;
  };
  return typedIn(rebuilt(e), unit);
}

function countsSteps(e: Expression, factors: readonly Factor[]): boolean {
  const [quotient] = e.kind === "builtin" && e.args.length === 1 ? e.args : [];
  if (quotient?.kind !== "arithmetic" || quotient.operator !== "/" || !unitOf(e.type)?.presumed)
    return false;
  const { right: step } = quotient;
  return factors.some(
    ({ value }) =>
      value.kind === "literal" && step.kind === "literal" && value.value === step.value,
  );
}
