import type { Value } from "../../../runtime/value.js";
import { listed } from "../../../runtime/words.js";
import { alike, averageOf, sumOf } from "../../execute/answer.js";
import { flow } from "../../execute/values.js";
import { WrongCall } from "../failure.js";
import {
  chancesByValue,
  formatFor,
  partsOf,
  scoreOf,
  wordsFor,
  type Point,
  type Report,
} from "./report.js";

/** The value that `--focus` names, by its name or its label. */
export function focusOf(typed: string, report: Report): Value {
  const values = chancesByValue(report).map(({ value }) => value);
  const nameOf = (value: Value): string =>
    partsOf(value, report)
      .map(([, part]) => (typeof part === "string" ? part : flow(part)))
      .join();
  const declared = Object.keys(formatFor(report).labels ?? {});
  const found = [...values, ...declared].find((value) =>
    [nameOf(value), wordsFor(value, report)].includes(typed),
  );
  if (found !== undefined) return found;
  throw new WrongCall(
    `--focus ${typed} never comes up. It can be ${listed(values.map(nameOf), "or") || "nothing"}.`,
  );
}

/** One point for each value of the axes that are not named. */
export function averagedOver(names: readonly string[], report: Report): Report {
  if (names.length === 0) return report;
  const kept = <T>(items: readonly T[]): T[] =>
    items.filter((_, index) => !names.includes(report.axes[index] ?? ""));
  const points = alike(report.points, ({ at }) => JSON.stringify(kept(at))).map((group): Point => {
    const [{ at, values }] = group;
    const results = group.map(({ result }) => result);
    return { at: kept(at), values: kept(values), result: averageOf(results, formatFor(report)) };
  });
  return { ...report, axes: kept(report.axes), averaged: [...new Set(names)], points };
}

/**
 * The highest score first. Two axes stay a grid, whose rows go by their means. Its columns follow
 * the rows where both run over the same values, as in a round robin, and else go lowest first.
 */
export function sorted(report: Report): Report {
  const score = scoreOf(report);
  const placesOn = (axis: number, sign: number): Map<string | undefined, number> => {
    const lines = alike(report.points, ({ at }) => at[axis] ?? "").map((line) => {
      const scores = line.flatMap((point) => score.of(point) ?? []);
      const mean = sumOf(scores, (each) => each) / scores.length;
      return { name: line[0].at[axis], key: scores.length > 0 ? sign * mean : Number.MAX_VALUE };
    });
    return new Map(lines.toSorted((a, b) => a.key - b.key).map(({ name }, at) => [name, at]));
  };
  const rows = placesOn(0, -1);
  const own = placesOn(1, 1);
  const columns = [...own.keys()].every((name) => rows.has(name)) ? rows : own;
  const placeOf = ({ at: [row, column] }: Point): number =>
    Number(rows.get(row)) * columns.size + Number(columns.get(column));
  return { ...report, points: report.points.toSorted((a, b) => placeOf(a) - placeOf(b)) };
}

/** A report of two axes as rows of points, and the names of its columns. */
export function gridOf({ points }: Report): { rows: [Point, ...Point[]][]; columns: string[] } {
  const rows = alike(points, ({ at: [row = ""] }) => row);
  return { rows, columns: (rows[0] ?? []).map(({ at: [, column = ""] }) => column) };
}
