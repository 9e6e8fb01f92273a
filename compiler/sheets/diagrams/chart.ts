import { paled } from "../frame.js";
import type { Palette } from "../model.js";
import {
  LETTER_WIDTH,
  LINE_HEIGHT,
  shape,
  text,
  WIDTH,
  wrapped,
  type Caption,
  type Drawing,
} from "./svg.js";

export interface Bar extends Caption {
  readonly amount: number;
}

/** A bar for each amount under a heading, with its name before it and its figure after. */
export function drawChart(heading: string, bars: readonly Bar[], palette: Palette): Drawing {
  const amounts = bars.map(({ amount }) => amount);
  const widest = (all: readonly string[]): number =>
    Math.max(1, ...all.map(({ length }) => length)) * LETTER_WIDTH + 4;
  const namesWidth = Math.min(widest(bars.map(({ name }) => name)), WIDTH / 2);
  const room = WIDTH - namesWidth - 3 - widest(bars.map(({ note }) => note)) - 4;
  const [low, high] = [Math.min(0, ...amounts), Math.max(0, ...amounts)];
  const along = (amount: number): number =>
    namesWidth + 3 + ((amount - low) / (high - low || 1)) * room;
  const fill = palette.filled ? paled(palette.accent, 0.45) : "#ffffff";

  let top = 0;
  const lines = (
    words: string,
    width: number,
    x: number,
    attributes: Record<string, string>,
  ): string[] =>
    wrapped(words, width).map((each) => text(x, (top += LINE_HEIGHT) - 1.5, each, attributes));
  const title = lines(heading, WIDTH, 0, { "font-style": "italic" });
  const rows = bars.flatMap(({ name, note, amount }) => {
    const [from, to] = [along(Math.min(0, amount)), along(Math.max(0, amount))];
    return [
      shape("rect", {
        x: from,
        y: top + 2,
        width: to - from,
        height: 6.5,
        fill,
        stroke: palette.accent,
        "stroke-width": 0.6,
      }),
      text(to + 3, top + 8, note, { "font-weight": "bold" }),
      ...lines(name, namesWidth, namesWidth, { "text-anchor": "end" }),
    ];
  });
  return { height: top + 2, shapes: [...title, ...rows] };
}
