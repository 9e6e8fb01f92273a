import { paled } from "../frame.js";
import type { Palette } from "../model.js";
import {
  arrowhead,
  captionBox,
  INK,
  path,
  shape,
  text,
  WIDTH,
  type Caption,
  type Drawing,
} from "./svg.js";

export interface Place extends Caption {
  readonly x: number;
  readonly y: number;
}

const ROOM = { width: 100, height: 90, margin: 7 };
const KEY_LEFT = ROOM.width + 2 * ROOM.margin + 18;
const OBSTACLE_WIDTH = 7;

/** A path seen from the side, to one scale both ways, with a numbered key beside it. */
export function drawProfile(
  stops: readonly Place[],
  obstacles: readonly Place[],
  palette: Palette,
): Drawing {
  const places = [...stops, ...obstacles];
  const [xs, ys] = [places.map(({ x }) => x), [0, ...places.map(({ y }) => y)]];
  const [left, floor] = [Math.min(...xs), Math.min(...ys)];
  const [across, up] = [Math.max(...xs) - left || 1, Math.max(...ys) - floor || 1];
  const scale = Math.min(ROOM.width / across, ROOM.height / up);
  const boxes = places.map((place) => captionBox(place, WIDTH - KEY_LEFT));
  const keyHeight = boxes.reduce((sum, box) => sum + box.height + 2, 0);
  const height = Math.max(up * scale + 2 * ROOM.margin, keyHeight + 2);
  const base = (height + up * scale) / 2;
  const spot = ({ x, y }: { x: number; y: number }): [number, number] => [
    ROOM.margin + (x - left) * scale,
    base - (y - floor) * scale,
  ];
  const [, ground] = spot({ x: 0, y: 0 });

  const marker = (cx: number, cy: number, index: number): string[] => [
    shape("circle", { cx, cy, r: 5, fill: "#ffffff", stroke: palette.accent, "stroke-width": 0.9 }),
    text(cx, cy + 2.7, String(index + 1), { "text-anchor": "middle", "font-weight": "bold" }),
  ];
  const walls = obstacles.map(spot).map(([x, y]) =>
    shape("rect", {
      x,
      y: Math.min(y, ground),
      width: OBSTACLE_WIDTH,
      height: Math.abs(ground - y),
      fill: palette.filled ? paled(INK, 0.7) : "#ffffff",
      stroke: INK,
      "stroke-width": 0.7,
    }),
  );
  const legs = stops.flatMap((stop, index) => {
    const next = stops[index + 1];
    if (next === undefined) return [];
    const [[x1, y1], [x2, y2]] = [spot(stop), spot(next)];
    const degrees = (Math.atan2(x2 - x1, y1 - y2) * 180) / Math.PI;
    return [
      shape("path", {
        d: path`M${x1} ${y1}L${x2} ${y2}`,
        stroke: palette.accent,
        "stroke-width": 1.4,
      }),
      arrowhead(x1 + (x2 - x1) * 0.6, y1 + (y2 - y1) * 0.6, degrees, 7, palette.accent),
    ];
  });
  let top = (height - keyHeight) / 2;
  const key = boxes.flatMap((box, index) => {
    const shapes = [...marker(KEY_LEFT - 8, top + 5.3, index), ...box.at(KEY_LEFT, top)];
    top += box.height + 2;
    return shapes;
  });
  const groundLine = path`M0 ${ground}H${ROOM.width + 2 * ROOM.margin}`;
  return {
    height,
    shapes: [
      shape("path", { d: groundLine, stroke: INK, "stroke-width": 0.9 }),
      ...walls,
      ...legs,
      ...stops.flatMap((stop, index) => marker(...spot(stop), index)),
      ...obstacles
        .map(spot)
        .flatMap(([x, y], index) =>
          marker(x + OBSTACLE_WIDTH / 2, (y + ground) / 2, stops.length + index),
        ),
      ...key,
    ],
  };
}
