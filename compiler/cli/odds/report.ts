import type { Odds } from "../../../runtime/odds/index.js";
import { byValue } from "../../../runtime/odds/summary.js";
import type { Value } from "../../../runtime/value.js";
import { inWords } from "../../../runtime/words.js";
import type { Estimate } from "../../execute/simulate.js";
import { formatOf } from "../../model/names.js";
import type { Measured } from "../../model/ruleset.js";

/** What `odds` found, ready to be printed or saved. */
export interface Report {
  readonly title: string;
  /** What the odds are of. */
  readonly subject: Measured & { readonly label: string };
  /** The names of the inputs that were varied. */
  readonly axes: readonly string[];
  /** Just one, where nothing was varied. */
  readonly points: readonly Point[];
}

export interface Point {
  /** The value of each axis: as typed, and as JSON. */
  readonly at: readonly string[];
  readonly values: readonly Value[];
  readonly result: Odds | Estimate;
}

export function wordsFor(value: Value, { subject }: Report): string {
  return inWords(value, formatOf(subject));
}

/** Each value that comes up anywhere, in order, with its chance at each point. */
export function chancesByValue({ points, subject }: Report): { value: Value; chances: number[] }[] {
  const series = new Map<string, { value: Value; chances: number[] }>();
  points.forEach(({ result }, index) => {
    for (const { value, probability } of result.odds) {
      const key = JSON.stringify(value);
      if (!series.has(key)) series.set(key, { value, chances: points.map(() => 0) });
      series.get(key)!.chances[index] = probability;
    }
  });
  const compare = byValue(formatOf(subject));
  return [...series.values()].sort((a, b) => compare(a.value, b.value));
}

export function errorChance({ errors }: Point["result"]): number {
  return errors.reduce((sum, { probability }) => sum + probability, 0);
}

export function rounded(value: number | undefined): string {
  return value === undefined ? "" : inWords(Number(value.toFixed(2)));
}

/** The words that mark an estimate as one; empty for exact odds. */
export function estimateNote({ points }: Report): string {
  const { result } = points[0]!;
  if (!("estimate" in result)) return "";
  return `ESTIMATE, not exact: ${result.runs.toLocaleString("en")} random runs, seed ${result.seed}. Margins hold 19 times in 20.`;
}
