import { ratioOver } from "../../../runtime/odds/fractions.js";
import { byValue } from "../../../runtime/odds/summary.js";
import type { Value } from "../../../runtime/value.js";
import { inWords, percent, type Format } from "../../../runtime/words.js";
import { sumOf, type Answer, type Share } from "../../execute/answer.js";
import { withYamlNames } from "../../execute/values.js";
import type { Scene } from "../../model/scene.js";
import { innermost, isNumeric, type Type } from "../../model/type.js";

/** Something whose odds are asked for. */
export interface Subject {
  readonly label: string;
  readonly type: Type;
  readonly format: Format;
  /** The word for no value, where "none" would not do. */
  readonly none?: string;
}

/** What `odds` found, ready to be printed or saved. */
export interface Report {
  readonly title: string;
  readonly scene?: Scene;
  /** Where there are several, each value is a list with an item for each. */
  readonly subjects: readonly Subject[];
  /** The names of the inputs that were varied. */
  readonly axes: readonly string[];
  /** Those that were varied and then averaged over. */
  readonly averaged?: readonly string[];
  /** Just one, where nothing was varied. */
  readonly points: readonly Point[];
  /** The value whose chance stands for a point in a bar, a heat map or a ranking. */
  readonly focus?: Value;
}

export interface Point {
  /** The value of each axis: as typed, and as JSON. */
  readonly at: readonly string[];
  readonly values: readonly Value[];
  readonly result: Answer;
}

/** Each subject with its part of a value. */
export function partsOf(value: Value, { subjects }: Report): [Subject, Value][] {
  const items: readonly Value[] = subjects.length > 1 && Array.isArray(value) ? value : [value];
  return subjects.map((subject, index) => [subject, items[index] ?? null]);
}

export function wordsOfParts(value: Value, report: Report): string[] {
  return partsOf(value, report).map(([{ format, none }, part]) =>
    part === null && none ? none : inWords(part, format),
  );
}

export function wordsFor(value: Value, report: Report): string {
  return wordsOfParts(value, report).join(", ");
}

/** A value with its records' keys as the ruleset spells them. */
export function spelt(value: Value, report: Report): Value {
  const parts = partsOf(value, report).map(([{ type }, part]) => withYamlNames(part, type));
  return parts.length > 1 ? parts : (parts[0] ?? null);
}

export function formatFor({ subjects }: Report): Format {
  const [first, second] = subjects;
  return first && !second ? first.format : { parts: subjects.map(({ format }) => format) };
}

export function isOfNumbers({ subjects: [first, second] }: Report): boolean {
  return !!first && !second && first.type.kind !== "list" && isNumeric(innermost(first.type));
}

/** Each value that comes up anywhere, in order, with its chance at each point. */
export function chancesByValue(report: Report): { value: Value; chances: number[] }[] {
  const { points } = report;
  const series = new Map<string, { value: Value; chances: number[] }>();
  points.forEach(({ result }, index) => {
    for (const { value, probability } of result.odds) {
      const key = JSON.stringify(value);
      const each = series.get(key) ?? { value, chances: points.map(() => 0) };
      each.chances[index] = probability;
      series.set(key, each);
    }
  });
  const compare = byValue(formatFor(report));
  return [...series.values()].toSorted((a, b) => compare(a.value, b.value));
}

/** The one figure that stands for each point of a sweep. */
export interface Score {
  readonly name: string;
  readonly isChance: boolean;
  /** Undefined for a point that gave no value. */
  of(point: Point): number | undefined;
}

/** The chance of the value in focus; else the mean of a number; else the chance of the first value. */
export function scoreOf(report: Report): Score {
  if (report.focus === undefined && isOfNumbers(report))
    return { name: "mean", isChance: false, of: ({ result }) => result.mean };
  const { focus = chancesByValue(report)[0]?.value ?? null } = report;
  const key = JSON.stringify(focus);
  return {
    name: wordsFor(focus, report),
    isChance: true,
    of: ({ result: { odds, errors } }) =>
      odds.length === 0 && errors.length > 0
        ? undefined
        : sumOf(odds, (row) => (JSON.stringify(row.value) === key ? row.probability : 0)),
  };
}

export function errorChance({ errors }: Answer): number {
  return sumOf(errors, ({ probability }) => probability);
}

/** A difference of two floats is noise below this share of them. */
const NOISE = 1e-9;

/** The chance of explosions past the cut-off or of endless play: what is unresolved, less the errors. */
export function cutOffOf(result: Answer): Share | undefined {
  const { unresolved, unresolvedFraction: whole, errors } = result;
  if (errors.length === 0)
    return unresolved > 0 ? { probability: unresolved, fraction: whole } : undefined;
  if (whole === undefined) {
    const probability = unresolved - errorChance(result);
    return probability > NOISE * unresolved ? { probability } : undefined;
  }
  // It is too small to survive a subtraction in floating point.
  const terms = (fraction: string): bigint[] => fraction.split("/").map(BigInt);
  let [weight = 0n, total = 1n] = terms(whole);
  for (const { fraction = "0/1" } of errors) {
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

export function scoreInWords(score: Score, value: number | undefined, decimals = 0): string {
  if (value === undefined) return "–";
  return score.isChance ? percent(value, decimals) : rounded(value);
}

/** The words that mark an estimate as one; empty for exact odds. */
export function estimateNote({ points }: Report): string {
  const estimates = points.filter(({ result }) => result.estimate);
  const { runs, seed } = estimates[0]?.result ?? {};
  if (runs === undefined) return "";
  const how = `${runs.toLocaleString("en")} random runs, seed ${seed}. Margins hold 19 times in 20.`;
  return estimates.length === points.length
    ? `ESTIMATE, not exact: ${how}`
    : `ESTIMATE in ${estimates.length} of ${points.length} cases, which were too large to solve: ${how}`;
}

/** The title, with what was averaged over. */
export function headingOf({ title, averaged = [] }: Report): string {
  return averaged.length > 0 ? `${title}, averaged over ${averaged.join(" and ")}` : title;
}
