import { percent } from "../../../runtime/words.js";
import { sumOf, type Answer } from "../../execute/answer.js";
import { columns, inert, styled } from "../terminal.js";
import { gridOf } from "./arrange.js";
import {
  chancesByValue,
  cutOffOf,
  errorChance,
  estimateNote,
  headingOf,
  isOfNumbers,
  rounded,
  scoreInWords,
  scoreOf,
  wordsFor,
  wordsOfParts,
  type Point,
  type Report,
} from "./report.js";
import { useLines } from "./uses.js";

const BAR_WIDTH = 30;
const LONGEST_FRACTION = 17;
const LONGEST_TABLE = 60;
/** In a long table, values less likely than this are left out at either end. */
const SLIGHT_CHANCE = 0.00005;
const MOST_ERRORS_SHOWN = 5;
const WIDEST_GRID = 12;

export function bar(share: number): string {
  const eighths = Math.round(share * BAR_WIDTH * 8);
  return "█".repeat(eighths >> 3) + " ▏▎▍▌▋▊▉".charAt(eighths & 7).trim();
}

/** The report as lines for a terminal. */
export function tableLines(report: Report): string[] {
  const { axes, points, scene } = report;
  const note = estimateNote(report);
  const isGrid = scene && axes.length === 2 && gridOf(report).columns.length <= WIDEST_GRID;
  const body =
    axes.length === 0
      ? points.flatMap((point) => single(point, report))
      : [...(isGrid ? grid(report) : sweep(report)), ...sweepErrorLines(report)];
  return [
    styled("bold", headingOf(report)),
    ...(note ? [styled("yellow", note)] : []),
    "",
    ...body,
    ...cutOffLines(report),
    ...useLines(report),
  ];
}

function single({ result }: Point, report: Report): string[] {
  const all = result.odds;
  const matters = ({ probability }: { probability: number }): boolean =>
    all.length <= (report.scene ? 10 : LONGEST_TABLE) || probability >= SLIGHT_CHANCE;
  const [first, last] = [all.findIndex(matters), all.findLastIndex(matters)];
  const isJoint = report.subjects.length > 1;
  const likely = isJoint ? all.filter(matters) : all.slice(first, last + 1);
  const shown = first < 0 ? all.slice(0, LONGEST_TABLE) : likely;
  const likeliest = shown.reduce((most, { probability }) => Math.max(most, probability), 0);
  const numeric = result.mean !== undefined;
  const isShort = shown.every(({ fraction }) => fraction && fraction.length <= LONGEST_FRACTION);
  const third = result.estimate ? "margin" : isShort ? "exactly" : undefined;
  const rows = shown.map(({ value, probability, margin, fraction = "", atLeast }) => [
    ...wordsOfParts(value, report),
    percent(probability, 2),
    ...(third ? [margin === undefined ? fraction : `±${percent(margin, 2)}`] : []),
    ...(numeric ? [atLeast === undefined ? "" : percent(atLeast, 2)] : []),
    bar(probability / likeliest),
  ]);
  const labels = report.subjects.map(({ label }) => label);
  const header = [...labels, "chance", ...(third ? [third] : []), ...(numeric ? ["at least"] : [])];
  const figures = new Set([...header.keys()].slice(numeric ? 0 : labels.length));
  const among = all.some(({ value }) => value === null) ? ", where there is a number" : "";
  const { mean, meanMargin, standardDeviation, meanRounds, meanRoundsMargin } = result;
  const summary = [
    numeric &&
      `mean ${withMargin(mean, meanMargin)}, standard deviation ${rounded(standardDeviation)}${among}`,
    meanRounds !== undefined &&
      meanRounds !== mean &&
      `it lasts ${withMargin(meanRounds, meanRoundsMargin)} rounds on average`,
  ].filter((line) => line !== false);
  return [
    ...columns([header, ...rows], figures),
    ...(shown.length < all.length
      ? [
          `${all.length - shown.length} unlikely values are not shown; --csv and --json have them all.`,
        ]
      : []),
    ...(summary.length > 0 ? ["", ...summary] : []),
    ...errorLines(result.errors, report.scene ? "games" : "rolls"),
  ];
}

function withMargin(mean: number | undefined, margin: number | undefined): string {
  return margin === undefined ? rounded(mean) : `${rounded(mean)} ± ${rounded(margin)}`;
}

/** Below this, what is unresolved is the tail of a sum, and not play that never ends. */
const TAIL = 1e-9;

function cutOffLines({ points, scene }: Report): string[] {
  const most = Math.max(...points.map(({ result }) => cutOffOf(result)?.probability ?? 0));
  if (most === 0) return [];
  const figure = most < SLIGHT_CHANCE ? most.toExponential(1) : percent(most, 2);
  const cause = points.some(({ result }) => result.estimate)
    ? "games that were still going after 1,000 rounds"
    : most > TAIL
      ? "play that never ends"
      : scene
        ? "long games followed no further"
        : "explosions or repeats followed no further";
  return [`unresolved: ${points.length > 1 ? "at most " : ""}${figure}, for ${cause}`];
}

function errorLines(errors: Answer["errors"], of: string): string[] {
  const lines = errors
    .slice(0, MOST_ERRORS_SHOWN)
    .map(({ probability, message }) =>
      inert(`error on ${percent(probability, 2)} of ${of}: ${message}`),
    );
  const rest = sumOf(errors.slice(MOST_ERRORS_SHOWN), ({ probability }) => probability);
  return rest > 0 ? [...lines, `other errors on ${percent(rest, 2)} of ${of}`] : lines;
}

function sweep(report: Report): string[] {
  const { axes, points, scene } = report;
  const numeric = isOfNumbers(report);
  const series = chancesByValue(report).filter(
    ({ value }) => !numeric || value === null || value === report.focus,
  );
  const failing = points.some(({ result }) => result.errors.length > 0);
  const estimated = points.some(({ result }) => result.estimate);
  const hasRounds = scene && points.some(({ result }) => result.meanRounds !== result.mean);
  const score = scoreOf(report);
  const lengthOf = (point: Point): number => Math.abs(score.of(point) ?? 0);
  const longest = score.isChance ? 1 : Math.max(...points.map(lengthOf)) || 1;
  const marginOf = ({ estimate, meanMargin, odds }: Answer): string => {
    if (!estimate) return "";
    const widest = Math.max(0, ...odds.map(({ margin = 0 }) => margin));
    return `±${numeric ? rounded(meanMargin) : percent(widest, 2)}`;
  };
  const header = [
    ...axes,
    ...(numeric ? ["mean", "deviation"] : []),
    ...series.map(({ value }) => wordsFor(value, report)),
    ...(failing ? ["error"] : []),
    ...(estimated ? ["margin"] : []),
    ...(hasRounds ? ["rounds"] : []),
  ];
  const rows = points.map((point, index) => [
    ...point.at,
    ...(numeric ? [rounded(point.result.mean), rounded(point.result.standardDeviation)] : []),
    ...series.map(({ chances: { [index]: chance = 0 } }) => percent(chance, 2)),
    ...(failing ? [percent(errorChance(point.result), 2)] : []),
    ...(estimated ? [marginOf(point.result)] : []),
    ...(hasRounds ? [rounded(point.result.meanRounds)] : []),
    bar(lengthOf(point) / longest),
  ]);
  const figures = new Set([...header.keys()].slice(axes.length));
  return columns([[...header, `(bar: ${score.name})`], ...rows], figures);
}

/** One figure for each pair of values, with the mean of each row. */
function grid(report: Report): string[] {
  const { rows, columns: names } = gridOf(report);
  const score = scoreOf(report);
  const cell = (point: Point): string =>
    (point.result.estimate ? "~" : "") + scoreInWords(score, score.of(point), 1);
  const lines = rows.map((row) => {
    const scores = row.flatMap((point) => score.of(point) ?? []);
    const mean = scores.length > 0 ? sumOf(scores, (each) => each) / scores.length : undefined;
    return [row[0].at[0] ?? "", ...row.map(cell), scoreInWords(score, mean, 1)];
  });
  const header = [report.axes.join(" \\ "), ...names, "average"];
  const widest = Math.max(
    0,
    ...report.points.flatMap(({ result }) =>
      score.isChance ? result.odds.map(({ margin = 0 }) => margin) : (result.meanMargin ?? 0),
    ),
  );
  const marked = widest > 0 ? `; ~ is an estimate, within ${scoreInWords(score, widest, 1)}` : "";
  return [
    inert(`Each figure is the ${score.isChance ? "chance of " : ""}${score.name}${marked}.`),
    ...columns([header, ...lines], new Set([...header.keys()].slice(1))),
  ];
}

/** A scene's errors name the first case that met them, since a grid has no column for them. */
function sweepErrorLines({ points, scene }: Report): string[] {
  const cases = new Map<string, string[]>();
  for (const { at, result } of points)
    for (const { message } of result.errors)
      if (!cases.get(message)?.push(at.join(", "))) cases.set(message, [at.join(", ")]);
  const more = cases.size - MOST_ERRORS_SHOWN;
  return [
    ...[...cases].slice(0, MOST_ERRORS_SHOWN).map(([message, [first, ...others]]) => {
      const where = ` at ${first}${others.length > 0 ? ` and ${others.length} more` : ""}`;
      return inert(`error${scene ? where : ""}: ${message}`);
    }),
    ...(more > 0 ? [`and ${more} more; --csv and --json have every error.`] : []),
  ];
}
