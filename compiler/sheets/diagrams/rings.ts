import { paled } from "../frame.js";
import type { Palette } from "../model.js";
import { captionBox, INK, path, shape, WIDTH, type Caption, type Drawing } from "./svg.js";

const RADIUS = 44;
const CAPTIONS_LEFT = 2 * RADIUS + 18;

export interface Ring extends Caption {
  readonly radius: number;
}

/** Concentric bands, innermost first. They are to scale, except that each is wide enough to see. */
export function drawRings(rings: readonly Ring[], palette: Palette): Drawing {
  const least = Math.min(4, RADIUS / rings.length);
  const largest = Math.max(...rings.map(({ radius }) => radius), 0) || 1;
  const bands = rings.map((ring, at) => ({
    r: least * (at + 1) + (Math.max(ring.radius, 0) / largest) * (RADIUS - least * rings.length),
    box: captionBox(ring, WIDTH - CAPTIONS_LEFT),
  }));
  const boxes = bands.map(({ box }) => box);
  const captionsHeight = boxes.reduce((sum, box) => sum + box.height + 2, 0);
  const height = Math.max(2 * RADIUS + 4, captionsHeight);
  const [cx, cy] = [RADIUS + 2, height / 2];

  const circles = bands.map(({ r }, at) => {
    const fill = palette.filled
      ? paled(palette.accent, 0.35 + (0.57 * at) / Math.max(bands.length - 1, 1))
      : "#ffffff";
    return shape("circle", { cx, cy, r, fill, stroke: palette.accent, "stroke-width": 0.7 });
  });
  let top = (height - captionsHeight) / 2;
  const labels = bands.flatMap(({ r, box }, at) => {
    const y = top + 5.5;
    const words = box.at(CAPTIONS_LEFT, top);
    top += box.height + 2;
    // Each leader leaves its band on the side that faces its caption, so that none cross.
    const inner = bands[at - 1];
    const middle = inner ? (r + inner.r) / 2 : 0;
    const angle = Math.atan2(y - cy, CAPTIONS_LEFT - cx);
    const [x1, y1] = [cx + middle * Math.cos(angle), cy + middle * Math.sin(angle)];
    return [
      shape("path", {
        d: path`M${x1} ${y1}L${CAPTIONS_LEFT - 3} ${y}`,
        stroke: INK,
        "stroke-width": 0.4,
      }),
      shape("circle", { cx: x1, cy: y1, r: 1.2 }),
      ...words,
    ];
  });
  const spare = WIDTH - CAPTIONS_LEFT - Math.max(0, ...boxes.map((box) => box.width));
  const shapes = [...circles.toReversed(), ...labels].join("\n");
  return { height, shapes: [shape("g", { transform: path`translate(${spare / 2} 0)` }, shapes)] };
}
