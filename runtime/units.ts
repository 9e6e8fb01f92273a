// A ruleset that is shown in other units still runs in its own. Its feet are then spelt
// "0.3 × m", which says how to show each number.

const SCALED = /^(\d[\d.e+-]*) × (.*)$/s;

/** The unit of numbers that are shown `factor` times as large, and followed by `word`. */
export function scaledUnit(factor: number, word: string): string {
  return `${factor} × ${word}`;
}

/** What a number is multiplied by to be shown. Undefined for one of the ruleset's own units. */
export function factorOf(unit: string | undefined): number | undefined {
  const factor = unit && SCALED.exec(unit)?.[1];
  return factor ? Number(factor) : undefined;
}

/** What is printed after a number: "m", "ft" or "round|rounds". */
export function unitWord(unit: string | undefined): string | undefined {
  return unit?.replace(SCALED, "$2") || undefined;
}

/** The unit for a number whose word is printed elsewhere, as in a column's heading. */
export function withoutWord(unit: string | undefined): string | undefined {
  const factor = factorOf(unit);
  return factor === undefined ? undefined : scaledUnit(factor, "");
}

/** A value of the rules as it is shown. */
export function shownValue(value: number, unit: string | undefined): number {
  const factor = factorOf(unit);
  return factor === undefined ? value : Number((value * factor).toPrecision(15));
}

/** A number that a player typed, in the unit that the rules run in. */
export function ownValue(shown: number, unit: string | undefined): number {
  const factor = factorOf(unit);
  return factor === undefined ? shown : Number((shown / factor).toPrecision(15));
}
