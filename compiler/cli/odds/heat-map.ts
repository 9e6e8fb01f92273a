import { paled } from "../../sheets/frame.js";
import {
  INK,
  LETTER_WIDTH,
  LINE_HEIGHT,
  path,
  shape,
  text,
  WIDTH,
  wrapped,
  type Drawing,
} from "../../sheets/diagrams/svg.js";
import { gridOf } from "./arrange.js";
import { scoreInWords, scoreOf, type Report } from "./report.js";

/** Two of Okabe and Ito's colours, which stay apart for colour-blind readers. */
const [LOW, HIGH] = ["#d55e00", "#0072b2"];
const NO_FIGURE = "#bbbbbb";
/** With more columns than this, the cells are too small to hold their figures. */
const MOST_WITH_FIGURES = 30;
const KEY_STEPS = 11;
const KEY_STEP_WIDTH = 12;

/** `share` runs from 0 to 1, and is white in the middle. */
function colourAt(share: number): string {
  return paled(share < 0.5 ? LOW : HIGH, 1 - Math.abs(share - 0.5) * 1.5);
}

/** A cell for each pair of values, shaded by its score. */
export function drawHeatMap(heading: string, report: Report): Drawing {
  const { rows, columns } = gridOf(report);
  const [down = "", across = ""] = report.axes;
  const score = scoreOf(report);
  const scores = report.points.flatMap((point) => score.of(point) ?? []);
  const [low, high] =
    score.isChance || scores.length === 0 ? [0, 1] : [Math.min(...scores), Math.max(...scores)];
  const hasFigures = columns.length <= MOST_WITH_FIGURES;
  const [cellWidth, cellHeight] = hasFigures ? [30, 14] : [9, 9];
  const widest = (names: readonly string[]): number =>
    Math.max(...names.map(({ length }) => length)) * (LETTER_WIDTH + 0.7) + 6;
  const names = rows.map(([{ at }]) => at[0] ?? "");
  const left = widest([down, ...names]);
  const width = Math.max(WIDTH, left + columns.length * cellWidth + 2);

  let top = 0;
  const what = `${score.isChance ? "Chance of " : "The "}${score.name}`;
  const isMixed = hasFigures && report.points.some(({ result }) => result.estimate);
  const title = `${heading} ${what}${isMixed ? "; ~ marks an estimate" : ""}:`;
  const shapes = wrapped(title, width).map((line) =>
    text(0, (top += LINE_HEIGHT) - 1.5, line, { "font-style": "italic" }),
  );
  for (let step = 0; step < KEY_STEPS; step++) {
    const [x, fill] = [32 + step * KEY_STEP_WIDTH, colourAt(step / (KEY_STEPS - 1))];
    shapes.push(shape("rect", { x, y: top + 3, width: KEY_STEP_WIDTH, height: 7, fill }));
  }
  shapes.push(
    text(29, top + 9, scoreInWords(score, low), { "text-anchor": "end" }),
    text(35 + KEY_STEPS * KEY_STEP_WIDTH, top + 9, scoreInWords(score, high)),
    text(left, top + 24, across, { "font-weight": "bold" }),
  );
  const isUpright = widest(columns) > cellWidth;
  top += 26 + (isUpright ? widest(columns) : LINE_HEIGHT + 2);
  shapes.push(text(left - 3, top - 3, down, { "font-weight": "bold", "text-anchor": "end" }));
  columns.forEach((name, column) => {
    const x = left + (column + 0.5) * cellWidth;
    shapes.push(
      isUpright
        ? text(0, 0, name, { transform: path`translate(${x + 3} ${top - 3}) rotate(-90)` })
        : text(x, top - 3, name, { "text-anchor": "middle" }),
    );
  });
  for (const row of rows) {
    const baseline = top + cellHeight / 2 + 2.8;
    shapes.push(text(left - 3, baseline, row[0].at[0] ?? "", { "text-anchor": "end" }));
    row.forEach((point, column) => {
      const value = score.of(point);
      const figure = (point.result.estimate ? "~" : "") + scoreInWords(score, value);
      const fill =
        value === undefined ? NO_FIGURE : colourAt(high > low ? (value - low) / (high - low) : 0.5);
      const x = left + column * cellWidth;
      const size = { width: cellWidth - 0.5, height: cellHeight - 0.5 };
      shapes.push(shape("rect", { x, y: top, ...size, fill }));
      if (hasFigures)
        shapes.push(text(x + cellWidth / 2, baseline, figure, { "text-anchor": "middle" }));
    });
    top += cellHeight;
  }
  const size = { width: columns.length * cellWidth, height: rows.length * cellHeight };
  const frame = { x: left, y: top - size.height, ...size, fill: "none", stroke: INK };
  shapes.push(shape("rect", { ...frame, "stroke-width": 0.4 }));
  return { width, height: top + 2, shapes };
}
