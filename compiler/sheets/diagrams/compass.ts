import type { Bearing } from "../../model/presentation.js";
import { paled } from "../frame.js";
import type { Palette } from "../model.js";
import { arrowhead, captionBox, path, shape, WIDTH, type Caption, type Drawing } from "./svg.js";

export interface CompassPoint extends Caption {
  readonly bearing: Bearing;
  /** From 0 to 1: darker for a higher figure in its note. */
  readonly shade: number;
}

const GAP = 4;
const SIDE_VIEW_WIDTH = 68;

/** A rose seen from above and, where any point is above or below, a view from the side. */
export function drawCompass(
  points: readonly CompassPoint[],
  arrow: number,
  palette: Palette,
): Drawing {
  const around = (bearing: Bearing): number =>
    bearing === "above" ? 0 : bearing === "below" ? 180 : bearing;
  const spokes = (level: boolean): Spoke[] =>
    points
      .filter(({ bearing }) => (typeof bearing === "number") === level)
      .map((point) => ({ ...point, degrees: around(point.bearing) }))
      .toSorted((a, b) => a.degrees - b.degrees);
  const [level, upright] = [spokes(true), spokes(false)];
  const width = WIDTH - (upright.length > 0 ? SIDE_VIEW_WIDTH : 0);
  const radius = upright.length > 0 ? 24 : 32;
  const roses = [rose(level, width / 2, width, radius, arrow, palette)];
  if (upright.length > 0)
    roses.push(rose(upright, WIDTH - SIDE_VIEW_WIDTH / 2, SIDE_VIEW_WIDTH, radius, 90, palette));
  const top = Math.min(...roses.map((each) => each.top)) - 1;
  const bottom = Math.max(...roses.map((each) => each.bottom)) + 2;
  const shapes = roses.flatMap((each) => each.shapes);
  return {
    height: bottom - top,
    shapes: [shape("g", { transform: path`translate(0 ${-top})` }, shapes.join("\n"))],
  };
}

interface Spoke extends CompassPoint {
  readonly degrees: number;
}

/** Drawn about a centre at (cx, 0), in a space `width` wide. */
function rose(
  spokes: readonly Spoke[],
  cx: number,
  width: number,
  radius: number,
  arrow: number,
  palette: Palette,
): { top: number; bottom: number; shapes: string[] } {
  const at = (degrees: number, distance: number): [number, number] => [
    cx + distance * Math.sin((degrees * Math.PI) / 180),
    -distance * Math.cos((degrees * Math.PI) / 180),
  ];
  const outline = { stroke: palette.accent, "stroke-width": 0.7 };
  const angles = spokes.map(({ degrees }) => degrees);
  const sectors = spokes.map(({ degrees, shade }, index) => {
    // A sector reaches halfway to each neighbour, and the first and the last are neighbours.
    const from = (degrees + (angles[index - 1] ?? Math.max(...angles) - 360)) / 2;
    const to = (degrees + (angles[index + 1] ?? Math.min(...angles) + 360)) / 2;
    // Two arcs, since one cannot make a whole circle.
    const [[x1, y1], [x2, y2], [x3, y3]] = [
      at(from, radius),
      at((from + to) / 2, radius),
      at(to, radius),
    ];
    const d = path`M${cx} 0L${x1} ${y1}A${radius} ${radius} 0 0 1 ${x2} ${y2}A${radius} ${radius} 0 0 1 ${x3} ${y3}Z`;
    return shape("path", {
      d,
      fill: palette.filled ? paled(palette.accent, 0.92 - 0.45 * shade) : "#ffffff",
      ...outline,
    });
  });

  let [top, bottom] = [-radius, radius];
  const crowded = spokes.length > 4;
  const lowestOnSide = new Map<string, number>();
  const fromTop = spokes.toSorted((a, b) => at(a.degrees, 1)[1] - at(b.degrees, 1)[1]);
  const labels = fromTop.flatMap((spoke) => {
    const [x, y] = at(spoke.degrees, radius + GAP);
    const anchor = Math.abs(x - cx) < 1 ? "middle" : x > cx ? "start" : "end";
    const beside = cx + Math.sign(x - cx) * (radius + GAP);
    const box = captionBox(
      spoke,
      anchor === "middle" ? (crowded ? 2 * radius : width) : width / 2 - radius - GAP,
    );
    const wanted =
      anchor === "middle"
        ? y < 0
          ? y - box.height
          : y - 2
        : y * (crowded ? 1.1 : 1) - box.height / 2 - 1;
    const boxTop = Math.max(wanted, lowestOnSide.get(anchor) ?? -Infinity);
    lowestOnSide.set(anchor, boxTop + box.height + 1);
    [top, bottom] = [Math.min(top, boxTop), Math.max(bottom, boxTop + box.height)];
    return box.at(anchor === "middle" ? cx : beside, boxTop, anchor);
  });
  const hub = shape("circle", { cx, cy: 0, r: 10, fill: "#ffffff", ...outline });
  return {
    top,
    bottom,
    shapes: [...sectors, hub, arrowhead(...at(arrow, 8), arrow, 14, palette.accent), ...labels],
  };
}
