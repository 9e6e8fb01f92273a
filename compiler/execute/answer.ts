import { tidy } from "../../runtime/arithmetic.js";
import type { ErrorCode } from "../../runtime/errors.js";
import type { Odds } from "../../runtime/odds/index.js";
import { byValue, spreadOf, type Spread } from "../../runtime/odds/summary.js";
import type { ActionUse } from "../../runtime/solve/index.js";
import type { Value } from "../../runtime/value.js";
import type { Format } from "../../runtime/words.js";

/** An exact chance has a `fraction`, and an estimated one a `margin`. */
export interface Share {
  readonly probability: number;
  readonly fraction?: string;
  readonly margin?: number;
}

export interface Refusal {
  readonly code: ErrorCode;
  readonly message: string;
}

/** The odds of a rule or of a scene, whether exact, bounded or estimated. */
export interface Answer extends Spread {
  readonly odds: readonly (Share & { readonly value: Value; readonly atLeast?: number })[];
  readonly unresolved: number;
  readonly unresolvedFraction?: string;
  readonly errors: readonly (Share & Refusal)[];
  readonly errorBound?: number;
  readonly estimate?: true;
  readonly runs?: number;
  readonly seed?: number;
  readonly meanMargin?: number;
  readonly meanRounds?: number;
  readonly meanRoundsMargin?: number;
  readonly actions?: readonly ActionUse[];
  readonly states?: number;
}

/** The odds of a question that always fails. */
export function certainFailure({ code, message }: Refusal): Odds {
  const errors = [{ code, message, probability: 1, fraction: "1/1" }];
  return { odds: [], unresolved: 1, unresolvedFraction: "1/1", errors };
}

export function sumOf<T>(items: readonly T[], part: (item: T) => number | undefined): number {
  return items.reduce((sum, item) => sum + (part(item) ?? 0), 0);
}

/** The chance of any of these values. */
export function chanceOf({ odds }: Answer, ...values: readonly Value[]): number {
  return sumOf(odds, ({ value, probability }) => (values.includes(value) ? probability : 0));
}

/** The odds where one of these cases is picked at random. Margins are averaged, since the cases share a seed. */
export function averageOf(answers: readonly Answer[], format: Format): Answer {
  const count = answers.length;
  const estimated = answers.find(({ estimate }) => estimate);
  const shareOf = (rows: readonly Share[]): Share => ({
    probability: Math.min(1, sumOf(rows, ({ probability }) => probability) / count),
    ...(estimated && { margin: sumOf(rows, ({ margin }) => margin) / count }),
  });
  const compare = byValue(format);
  let above = 0;
  const odds = alike(
    answers.flatMap((answer) => answer.odds),
    ({ value }) => JSON.stringify(value),
  )
    .map((rows) => ({ value: rows[0].value, ...shareOf(rows) }))
    .toSorted((a, b) => compare(b.value, a.value))
    .map((row) =>
      typeof row.value === "number"
        ? { ...row, atLeast: Math.min(1, (above += row.probability)) }
        : row,
    )
    .toReversed();
  const errors = alike(
    answers.flatMap((answer) => answer.errors),
    ({ message }) => message,
  ).map((rows) => ({ code: rows[0].code, message: rows[0].message, ...shareOf(rows) }));
  // A mean leaves out the cases that give no figure, so each case counts by its chance of one.
  const weighted = (part: (answer: Answer) => number | undefined, weight: typeof ended): number =>
    tidy(sumOf(answers, (each) => weight(each) * (part(each) ?? 0)) / sumOf(answers, weight));
  const spread = spreadOf(odds);
  const played = answers.filter(({ actions }) => actions);
  const bound = answers.reduce((most, { errorBound = 0 }) => Math.max(most, errorBound), 0);
  return {
    ...(estimated && { estimate: true, runs: estimated.runs, seed: estimated.seed }),
    odds,
    ...spread,
    ...(estimated &&
      spread.mean !== undefined && { meanMargin: weighted((each) => each.meanMargin, numbered) }),
    unresolved: sumOf(answers, ({ unresolved }) => unresolved) / count,
    errors,
    ...(!estimated && { errorBound: bound + (count + 2) * Number.EPSILON }),
    ...(answers.some(({ meanRounds }) => meanRounds) && {
      meanRounds: weighted((each) => each.meanRounds, ended),
    }),
    ...(played.length > 0 && { actions: averageUses(played) }),
  };
}

function ended({ odds }: Answer): number {
  return sumOf(odds, ({ probability }) => probability);
}

function numbered({ odds }: Answer): number {
  return sumOf(odds, ({ value, probability }) => (typeof value === "number" ? probability : 0));
}

export function averageUses(answers: readonly Answer[]): ActionUse[] {
  const played = answers.filter(({ actions }) => actions);
  return alike(
    played.flatMap(({ actions = [] }) => actions),
    ({ figure, action }) => `${figure} ${action}`,
  ).map((uses) => ({ ...uses[0], mean: tidy(sumOf(uses, ({ mean }) => mean) / played.length) }));
}

/** Items with equal keys together, in the order first met. */
export function alike<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
