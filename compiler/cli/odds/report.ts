import { ratioOver } from "../../../runtime/odds/fractions.js";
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
      const each = series.get(key) ?? { value, chances: points.map(() => 0) };
      each.chances[index] = probability;
      series.set(key, each);
    }
  });
  const compare = byValue(formatOf(subject));
  return [...series.values()].sort((a, b) => compare(a.value, b.value));
}

export function errorChance({ errors }: Point["result"]): number {
  return errors.reduce((sum, { probability }) => sum + probability, 0);
}

/** The chance that dice explode past the cut-off: what is unresolved, less the errors. */
export function cutOffOf(
  result: Point["result"],
): { probability: number; fraction: string } | undefined {
  if ("estimate" in result) return undefined;
  const { unresolved: probability, unresolvedFraction: whole, errors } = result;
  if (errors.length === 0) return probability > 0 ? { probability, fraction: whole } : undefined;
  // It is too small to survive a subtraction in floating point.
  const terms = (fraction: string): bigint[] => fraction.split("/").map(BigInt);
  let [weight = 0n, total = 1n] = terms(whole);
  for (const { fraction } of errors) {
    const [top = 0n, bottom = 1n] = terms(fraction);
    const common = total % bottom === 0n ? total : total * bottom;
    [weight, total] = [weight * (common / total) - top * (common / bottom), common];
  }
  if (weight === 0n) return undefined;
  return { probability: ratioOver(total)(weight), fraction: `${weight}/${total}` };
}

export function rounded(value: number | undefined): string {
  return value === undefined ? "" : inWords(Number(value.toFixed(2)));
}

/** The words that mark an estimate as one; empty for exact odds. */
export function estimateNote({ points }: Report): string {
  const result = points[0]?.result;
  if (result === undefined || !("estimate" in result)) return "";
  return `ESTIMATE, not exact: ${result.runs.toLocaleString("en")} random runs, seed ${result.seed}. Margins hold 19 times in 20.`;
}
