import { percent } from "../../../runtime/words.js";
import { innermost, isNumeric } from "../../model/type.js";
import { columns, inert, styled } from "../terminal.js";
import {
  chancesByValue,
  cutOffOf,
  errorChance,
  estimateNote,
  rounded,
  wordsFor,
  type Point,
  type Report,
} from "./report.js";

const BAR_WIDTH = 30;
const LONGEST_FRACTION = 17;
const LONGEST_TABLE = 60;
/** In a long table, values less likely than this are left out at either end. */
const SLIGHT_CHANCE = 0.00005;
const MOST_ERRORS_SHOWN = 5;

function bar(share: number): string {
  const eighths = Math.round(share * BAR_WIDTH * 8);
  return "█".repeat(eighths >> 3) + " ▏▎▍▌▋▊▉".charAt(eighths & 7).trim();
}

/** The report as lines for a terminal. */
export function tableLines(report: Report): string[] {
  const note = estimateNote(report);
  const body =
    report.axes.length === 0
      ? report.points.flatMap((point) => single(point, report))
      : sweep(report);
  return [styled("bold", report.title), ...(note ? [styled("yellow", note)] : []), "", ...body];
}

function single({ result }: Point, report: Report): string[] {
  const all: readonly (typeof result.odds)[number][] = result.odds;
  const matters = ({ probability }: { probability: number }): boolean =>
    all.length <= LONGEST_TABLE || probability >= SLIGHT_CHANCE;
  const [first, last] = [all.findIndex(matters), all.findLastIndex(matters)];
  const shown = first < 0 ? all.slice(0, LONGEST_TABLE) : all.slice(first, last + 1);
  const likeliest = shown.reduce((most, { probability }) => Math.max(most, probability), 0);
  const numeric = result.mean !== undefined;
  const third =
    "estimate" in result
      ? "margin"
      : shown.every((row) => "fraction" in row && row.fraction.length <= LONGEST_FRACTION)
        ? "exactly"
        : "";
  const rows = shown.map((row) => [
    wordsFor(row.value, report),
    percent(row.probability, 2),
    "margin" in row ? `±${percent(row.margin, 2)}` : third && row.fraction,
    row.atLeast === undefined ? "" : percent(row.atLeast, 2),
    bar(row.probability / likeliest),
  ]);
  const header = [report.subject.label, "chance", third, numeric ? "at least" : "", ""];
  const headed = (row: string[]): string[] =>
    row.filter((_, index) => index === 4 || header[index] !== "");
  const table = [header, ...rows].map(headed);
  const figures = new Set([...headed(header).keys()].slice(numeric ? 0 : 1, -1));
  const margin = "meanMargin" in result ? ` ± ${rounded(result.meanMargin)}` : "";
  const among = all.some(({ value }) => value === null) ? ", where there is a number" : "";
  return [
    ...columns(table, figures),
    ...(shown.length < all.length
      ? [
          `${all.length - shown.length} unlikely values are not shown; --csv and --json have them all.`,
        ]
      : []),
    ...(numeric
      ? [
          "",
          `mean ${rounded(result.mean)}${margin}, standard deviation ${rounded(result.standardDeviation)}${among}`,
        ]
      : []),
    ...errorLines(result.errors),
    ...cutOffLines([result]),
  ];
}

function cutOffLines(results: readonly Point["result"][]): string[] {
  const most = Math.max(...results.map((result) => cutOffOf(result)?.probability ?? 0));
  const chance = `${results.length > 1 ? "at most " : ""}${most.toExponential(1)}`;
  return most > 0 ? [`unresolved: ${chance}, for explosions followed no further`] : [];
}

function errorLines(errors: Point["result"]["errors"]): string[] {
  const lines = errors
    .slice(0, MOST_ERRORS_SHOWN)
    .map(({ probability, message }) =>
      inert(`error on ${percent(probability, 2)} of rolls: ${message}`),
    );
  const rest = errors
    .slice(MOST_ERRORS_SHOWN)
    .reduce((sum, { probability }) => sum + probability, 0);
  return rest > 0 ? [...lines, `other errors on ${percent(rest, 2)} of rolls`] : lines;
}

function sweep(report: Report): string[] {
  const { axes, points, subject } = report;
  const numeric = subject.type.kind !== "list" && isNumeric(innermost(subject.type));
  const series = chancesByValue(report).filter(({ value }) => !numeric || value === null);
  const failing = points.some(({ result }) => result.errors.length > 0);
  const lengths = numeric
    ? points.map(({ result }) => Math.abs(result.mean ?? 0))
    : (series[0]?.chances ?? []);
  const longest = numeric ? Math.max(...lengths) || 1 : 1;
  const estimated = points.some(({ result }) => "estimate" in result);
  const header = [
    ...axes,
    ...(numeric ? ["mean", "deviation"] : []),
    ...series.map(({ value }) => wordsFor(value, report)),
    ...(failing ? ["error"] : []),
    ...(estimated ? ["margin"] : []),
  ];
  const rows = points.map(({ at, result }, index) => [
    ...at,
    ...(numeric ? [rounded(result.mean), rounded(result.standardDeviation)] : []),
    ...series.map(({ chances: { [index]: chance = 0 } }) => percent(chance, 2)),
    ...(failing ? [percent(errorChance(result), 2)] : []),
    ...("estimate" in result
      ? [
          `±${numeric ? rounded(result.meanMargin) : percent(Math.max(0, ...result.odds.map(({ margin }) => margin)), 2)}`,
        ]
      : []),
    bar((lengths[index] ?? 0) / longest),
  ]);
  const figures = new Set([...header.keys()].slice(axes.length));
  const results = points.map(({ result }) => result);
  const errors = [
    ...new Set(results.flatMap((result) => result.errors.map(({ message }) => message))),
  ];
  const more = errors.length - MOST_ERRORS_SHOWN;
  return [
    ...columns([[...header, `(bar: ${header[axes.length]})`], ...rows], figures),
    ...errors.slice(0, MOST_ERRORS_SHOWN).map((message) => inert(`error: ${message}`)),
    ...(more > 0 ? [`and ${more} more; --csv and --json have every error.`] : []),
    ...cutOffLines(results),
  ];
}
