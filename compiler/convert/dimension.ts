import { scaledUnit } from "../../runtime/units.js";
import type { Conversion } from "../model/ruleset.js";
import { PLAIN, unitProduct, type BaseUnit, type Unit } from "../model/unit.js";

/** The part of a unit that converts. Rounds and hit points are plain numbers here. */
export type Dimension = Pick<Unit, "powers">;

export function isPlain({ powers }: Dimension): boolean {
  return powers.size === 0;
}

export function sameDimension(a: Dimension, b: Dimension): boolean {
  return isPlain(unitProduct(a, b, -1));
}

/** The powers of one sign, made positive: what is above the line for 1, and below it for −1. */
export function sideOf({ powers }: Dimension, sign: number): Dimension {
  const side = [...powers].filter(([, power]) => power * sign > 0);
  return { powers: new Map(side.map(([base, power]) => [base, Math.abs(power)])) };
}

const RAISED = ["", "", "²", "³"];

/** One system of units, such as metric, as a ruleset defines it. */
export class UnitSystem {
  /** By the name of the measure that each base unit belongs to. */
  readonly #conversions: ReadonlyMap<string, Conversion>;

  constructor(conversions: ReadonlyMap<string, Conversion>) {
    this.#conversions = conversions;
  }

  conversionOf({ measure }: BaseUnit): Conversion | undefined {
    return measure === undefined ? undefined : this.#conversions.get(measure);
  }

  dimensionOf(unit: Unit | undefined): Dimension {
    const powers = [...(unit ?? PLAIN).powers];
    return { powers: new Map(powers.filter(([base]) => this.conversionOf(base))) };
  }

  /** A factor below the line stays in the words, as in "0.5 kg per 0.3 m", so none is rounded. */
  spelling(unit: Dimension): string {
    const raised = (word: string, power: number): string => word + (RAISED[power] ?? `^${power}`);
    const converted = (side: number): { factor: number; word: string }[] =>
      Array.from(sideOf(unit, side).powers, ([base, power]) => {
        const { factor, unit: name } = this.conversionOf(base) ?? { factor: 1, unit: base.name };
        const isWhole = unit.powers.size === 1 && side * power === 1;
        const form = isWhole ? name : (name.split("|").at(side > 0 ? -1 : 0) ?? name);
        return { factor: Number((factor ** power).toPrecision(15)), word: raised(form, power) };
      });
    const above = converted(1);
    const below = converted(-1).map(({ factor, word }) =>
      factor === 1 ? `/${word}` : `/(${factor} ${word})`,
    );
    const factor = above.reduce((product, each) => product * each.factor, 1);
    const words = above.map(({ word }) => word).join("·") + below.join("");
    return scaledUnit(Number(factor.toPrecision(15)), words);
  }
}
