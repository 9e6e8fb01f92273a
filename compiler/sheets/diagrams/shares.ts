import { percent } from "../../../runtime/words.js";
import { paled } from "../frame.js";
import { LETTER_WIDTH, LINE_HEIGHT, shape, text, WIDTH, wrapped, type Drawing } from "./svg.js";
import { zip } from "./zip.js";

/** Okabe and Ito's colours, which stay apart for colour-blind readers. */
const COLOURS = [
  "#0072b2",
  "#e69f00",
  "#009e73",
  "#cc79a7",
  "#56b4e9",
  "#d55e00",
  "#f0e442",
  "#999999",
];
const ROW_HEIGHT = 12;

interface Series {
  readonly name: string;
  /** One for each row. */
  readonly chances: readonly number[];
}

/** A full-width bar for each row, divided among the series, with a key above. */
export function drawShares(
  heading: string,
  rows: readonly string[],
  series: readonly Series[],
): Drawing {
  // The colours repeat as often as they are needed.
  const fills = series.flatMap(() => COLOURS.map((colour) => paled(colour, 0.45)));
  const coloured = zip(series, fills);
  let top = 0;
  const shapes = wrapped(heading, WIDTH).map((line) =>
    text(0, (top += LINE_HEIGHT) - 1.5, line, { "font-style": "italic" }),
  );
  let x = 0;
  coloured.forEach(([{ name }, fill]) => {
    const width = name.length * LETTER_WIDTH + 16;
    if (x > 0 && x + width > WIDTH) [x, top] = [0, top + LINE_HEIGHT];
    shapes.push(
      shape("rect", { x, y: top + 3, width: 6, height: 6, fill }),
      text(x + 8, top + 9, name),
    );
    x += width;
  });
  top += ROW_HEIGHT + 2;
  const left = Math.min(
    Math.max(...rows.map(({ length }) => length)) * LETTER_WIDTH + 6,
    WIDTH / 2,
  );
  rows.forEach((name, row) => {
    shapes.push(text(left - 3, top + 8, name, { "text-anchor": "end" }));
    x = left;
    coloured.forEach(([{ chances }, fill]) => {
      const chance = chances[row];
      if (!chance) return;
      const width = chance * (WIDTH - left);
      const figure = percent(chance);
      shapes.push(shape("rect", { x, y: top, width, height: ROW_HEIGHT - 1.5, fill }));
      if (width > figure.length * LETTER_WIDTH + 5)
        shapes.push(text(x + width / 2, top + 8, figure, { "text-anchor": "middle" }));
      x += width;
    });
    top += ROW_HEIGHT;
  });
  return { height: top, shapes };
}
