import { percent } from "../../../runtime/words.js";
import type { Ruleset } from "../../model/ruleset.js";
import { drawChart } from "../../sheets/diagrams/chart.js";
import { drawShares } from "../../sheets/diagrams/shares.js";
import { svgOf } from "../../sheets/diagrams/svg.js";
import { paletteOf } from "../../sheets/frame.js";
import { drawHeatMap } from "./heat-map.js";
import {
  chancesByValue,
  errorChance,
  estimateNote,
  headingOf,
  rounded,
  wordsFor,
  type Report,
} from "./report.js";

/** A rule's sweep over two inputs is a heat map only where its bars would be more than this. */
const MOST_BARS = 50;

/** Bars for one set of odds; for a sweep, a heat map, or a bar of the mean or the shares at each point. */
export function chartOf(report: Report, ruleset: Ruleset): string {
  const { axes, points } = report;
  const palette = paletteOf(ruleset);
  const title = [
    headingOf(report),
    axes.length > 0 && `, by ${axes.join(" and ")}`,
    ". ",
    estimateNote(report),
  ]
    .filter(Boolean)
    .join("");
  if (
    axes.length === 2 &&
    (report.scene || report.focus !== undefined || points.length > MOST_BARS)
  )
    return svgOf(drawHeatMap(title, report), title);
  const series = chancesByValue(report).map(({ value, chances }) => ({
    name: wordsFor(value, report),
    chances,
  }));
  const errors = points.map(({ result }) => errorChance(result));
  if (errors.some(Boolean)) series.push({ name: "Error", chances: errors });
  const names = points.map(({ at }) => at.join(", "));
  const means = points.map(({ result }) => result.mean);
  const nones = chancesByValue(report).find(({ value }) => value === null)?.chances ?? [];
  const draw = (): Parameters<typeof svgOf>[0] => {
    if (axes.length === 0) {
      // With no axis there is one point, so each series has one chance.
      const bars = series.flatMap(({ name, chances }) =>
        chances.map((amount) => ({ name, note: percent(amount, 1), amount })),
      );
      return drawChart(title, bars, palette);
    }
    if (means.every((mean) => mean === undefined)) return drawShares(title, names, series);
    const bars = names.map((name, index) => ({
      name,
      amount: means[index] ?? 0,
      note:
        rounded(means[index]) +
        (nones[index] ? ` (none ${percent(nones[index])})` : "") +
        (errors[index] ? ` (error ${percent(errors[index])})` : ""),
    }));
    return drawChart(`Mean of ${title}`, bars, palette);
  };
  return svgOf(draw(), title);
}
