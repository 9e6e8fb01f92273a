import type { Type } from "./type.js";

/** A unit that is made of no others. There is one object for each, however it is spelt. */
export interface BaseUnit {
  /** As it is printed: `ft`, or `hex|hexes`. */
  readonly name: string;
  /** The first of the ruleset's measures that has it. A house rule's new `unit` leaves this as it is. */
  readonly measure?: string;
}

/** `ft per round` is `ft` to the power 1 and `round` to the power −1. */
export interface Unit {
  readonly powers: ReadonlyMap<BaseUnit, number>;
  /**
   * It comes of a product with a factor that has no unit yet. `speed / 10` is in feet if the 10 is
   * a plain number, and is a plain number if the 10 is in feet. A presumed unit clashes with none.
   */
  readonly presumed?: boolean;
  /**
   * It comes of a product in which no factor is a rate. Rulebooks leave "per" unsaid, as when a
   * speed is "30 ft", so `rounds * speed` may be in any part of `rounds × ft`.
   */
  readonly loose?: boolean;
}

/** The unit of a count or a ratio. */
export const PLAIN: Unit = { powers: new Map() };

/** The unit of a number, or of the numbers in a list or an optional. Undefined where none is known. */
export function unitOf(type: Type): Unit | undefined {
  if (type.kind === "list" || type.kind === "optional") return unitOf(type.of);
  return type.kind === "integer" || type.kind === "number" ? type.unit : undefined;
}

/** The same type in another unit. A type that holds no numbers stays as it is. */
export function withUnit(type: Type, unit: Unit | undefined): Type {
  if (unitOf(type) === unit) return type;
  if (type.kind === "list" || type.kind === "optional")
    return { kind: type.kind, of: withUnit(type.of, unit) };
  return type.kind === "integer" || type.kind === "number" ? { kind: type.kind, unit } : type;
}

/** Whether a number in one can stand for a number in the other. */
export function unitsAgree(a: Unit, b: Unit): boolean {
  if (a === b) return true;
  if (a.loose && b.loose) return [...a.powers.keys()].some((base) => b.powers.has(base));
  return a.loose ? isPartOf(b, a) : isPartOf(a, b) && (b.loose || isPartOf(b, a));
}

function isPartOf(part: Unit, whole: Unit): boolean {
  return [...part.powers].every(([base, power]) => (whole.powers.get(base) ?? 0) / power >= 1);
}

/** `a` times `b` to the power of `exponent`, which is −1 for a quotient. */
export function unitProduct(a: Unit, b: Unit, exponent = 1): Unit {
  const powers = new Map(a.powers);
  for (const [base, power] of b.powers) {
    const sum = (powers.get(base) ?? 0) + power * exponent;
    if (sum === 0) powers.delete(base);
    else powers.set(base, sum);
  }
  return { powers };
}

/** A unit as a ruleset spells it: `ft`, `hexes per round`. */
export function unitName({ powers }: Unit): string {
  const names = (sign: number): string[] =>
    [...powers]
      .filter(([, power]) => power * sign > 0)
      .map(([{ name }, power]) => {
        const [one, many = one] = name.split("|");
        return `${sign > 0 ? many : one}${power === sign ? "" : `^${power * sign}`}`;
      });
  return [names(1).join(" × "), ...names(-1)].join(" per ").trim();
}
