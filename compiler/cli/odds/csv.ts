import type { Value } from "../../../runtime/value.js";
import type { Share } from "../../execute/answer.js";
import { flow } from "../../execute/values.js";
import { cutOffOf, spelt, type Report } from "./report.js";

type Cell = string | number | undefined;

/** Quoted where needed. Text that a spreadsheet would run as a formula gets an apostrophe first. */
function field(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = /^[=+\-@\t\r]/.test(cell) && Number.isNaN(Number(cell)) ? `'${cell}` : cell;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One row for each value at each point. A fraction is two columns, since `1/2` would be read as a date. */
export function csvOf(report: Report): string {
  const { axes, points, scene } = report;
  const results = points.map(({ result }) => result);
  const isSolved = results.some(({ estimate }) => !estimate);
  const isEstimated = results.some(({ estimate }) => estimate);
  const isBounded = results.some(({ errorBound }) => errorBound !== undefined);
  const only = (isShown: boolean, ...cells: Cell[]): Cell[] => (isShown ? cells : []);
  const header = [
    ...axes,
    "value",
    isSolved ? "probability" : "estimated_probability",
    ...only(isSolved, "numerator", "denominator"),
    ...only(isBounded, "error_bound"),
    ...only(isEstimated, "margin"),
    "at_least",
    ...only(scene !== undefined, "mean_rounds"),
  ];
  const text = (value: Value): string =>
    typeof value === "string" ? value : flow(spelt(value, report));
  const rows = points.flatMap(({ at, result }): Cell[][] => {
    const row = (value: Cell, share: Share & { atLeast?: number }): Cell[] => {
      const [numerator, denominator] = share.fraction?.split("/") ?? [];
      return [
        ...at,
        value,
        share.probability,
        ...only(isSolved, numerator, denominator),
        ...only(isBounded, result.errorBound),
        ...only(isEstimated, share.margin),
        share.atLeast,
        ...only(scene !== undefined, result.meanRounds),
      ];
    };
    const cutOff = cutOffOf(result);
    return [
      ...result.odds.map((chance) => row(text(chance.value), chance)),
      ...result.errors.map((error) => row(`error: ${error.message}`, error)),
      ...(cutOff ? [row("unresolved", cutOff)] : []),
    ];
  });
  return [header, ...rows].map((cells) => `${cells.map(field).join(",")}\r\n`).join("");
}
