import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { own } from "../../../../runtime/inputs.js";
import type { Game } from "../../../../runtime/scene/game.js";
import { viewFrom, type View } from "../../../../runtime/scene/move.js";
import type { MapCode } from "../../referee/rules.js";
import { messageOf } from "../../shared/browser.js";
import { Message, Notice } from "../../shared/controls.js";
import { say, series, valueText } from "../../shared/words.js";
import { viewOf, type SceneProps } from "./commands.js";

/** The maps that the ruleset's diagrams declare for this scene, around the figure that must choose. */
export function Maps({ table }: SceneProps): JSX.Element {
  const { state } = table.game;
  return useMemo(() => {
    try {
      const view = viewOf(table);
      return (
        <>{table.scene.tracker.maps.map((map) => drawn(map, view, state.acting ?? state.turn))}</>
      );
    } catch (error) {
      return (
        <Notice tone="error">
          <Message text={messageOf(error)} />
        </Notice>
      );
    }
  }, [state]);
}

const [WIDTH, HEIGHT, RADIUS] = [360, 264, 100];
const [CENTRE_X, CENTRE_Y, GAUGE_X] = [122, 126, 256];
const LINE = 12;
const LONGEST_NAME = 11;

interface Mark {
  readonly name: string;
  readonly side: "self" | "ally" | "foe";
}

const short = (name: string): string =>
  name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 3)}…${name.slice(-2)}` : name;

function drawn(map: MapCode, view: Game, centre: string | null): JSX.Element | null {
  const figures = view.figures.filter(({ kind, out }) => !out && map.by.includes(kind));
  const actor = figures.find(({ name }) => name === centre);
  if (actor === undefined) return null;
  const seenBy = (figure: typeof actor, target = figure): View => viewFrom(view, figure, target);
  const markOf = ({ name, side }: typeof actor): Mark => ({
    name,
    side: name === centre ? "self" : side === actor.side ? "ally" : "foe",
  });
  const radii = map.rings?.radii(seenBy(actor)) ?? [];
  const rings = (map.rings?.names(seenBy(actor)) ?? [])
    .map((name, at) => ({ name: valueText(name, map.rings?.format), radius: radii[at] ?? 0 }))
    .toSorted((a, b) => a.radius - b.radius);
  const others = figures
    .filter((figure) => figure !== actor)
    .map((figure) => {
      const [distance, value] = [
        map.distance(seenBy(actor, figure)),
        map.bearing?.(seenBy(actor, figure)),
      ];
      const [bearing = 0] =
        typeof value === "string" ? (own(map.bearings ?? {}, value) ?? []) : [value];
      const words = [
        valueText(distance, map.format),
        ...(value === undefined ? [] : [valueText(value, map.bearingFormat)]),
      ];
      return { ...markOf(figure), distance, bearing, words: series(words) };
    });
  const heights = figures.flatMap((figure) => {
    const height = map.height?.(seenBy(figure));
    return height === undefined
      ? []
      : { ...markOf(figure), height, words: valueText(height, map.heightFormat) };
  });
  const said = [...others, ...heights].map(({ name, words }) =>
    say("map.place", { figure: name, place: words }),
  );
  const title = say("map.label", { label: map.label, figure: actor.name });
  return (
    <figure class="map card">
      <svg
        viewBox={`0 0 ${heights.length > 0 ? WIDTH : 2 * CENTRE_X} ${HEIGHT}`}
        role="img"
        aria-label={[title, ...said].join(". ")}
      >
        {plan(
          rings.map(({ radius }) => radius),
          others,
          rings.map(({ name }) => name),
        )}
        {heights.length > 0 && gauge(heights)}
      </svg>
      <figcaption>
        <b>{title}.</b>{" "}
        {series(
          rings.map(({ name, radius }) =>
            say("ui.labelled", { label: name, value: valueText(radius, map.format) }),
          ),
        )}
      </figcaption>
    </figure>
  );
}

/** Rings are evenly spaced, and a figure is placed well inside the band that holds it. */
function radiusOf(distance: number, edges: readonly number[], farthest: number): number {
  if (edges.length === 0) return RADIUS * (0.2 + (0.8 * distance) / (farthest || 1));
  const band = edges.findIndex((edge) => distance <= edge);
  if (band < 0) return RADIUS + 12;
  const [inner = 0, outer = 0] = [edges[band - 1], edges[band]];
  const share = (distance - inner) / (outer - inner || 1);
  return Math.max(16, (RADIUS * (band + 0.25 + 0.5 * share)) / edges.length);
}

/** A figure that is above or below has no bearing, so it goes on a diagonal, with an arrowhead. */
const UPRIGHT = {
  above: { degrees: 45, shape: "M0-7L6 5H-6z" },
  below: { degrees: 135, shape: "M0 7L6-5H-6z" },
};

function plan(
  edges: readonly number[],
  others: readonly (Mark & { distance: number; bearing: number | "above" | "below" })[],
  names: readonly string[],
): JSX.Element {
  const farthest = Math.max(...others.map(({ distance }) => distance));
  const placed: { x: number; y: number }[] = [];
  const marks = others.map(({ name, side, distance, bearing }) => {
    const upright = typeof bearing === "number" ? undefined : UPRIGHT[bearing];
    const [radius, degrees] = [
      radiusOf(distance, edges, farthest),
      upright?.degrees ?? Number(bearing),
    ];
    // One that would cover another moves round its ring, to either side by turns.
    const spots = [0, 1, -1, 2, -2, 3, -3].map((step) => {
      const angle = (degrees * Math.PI) / 180 + step * Math.min(0.25, 16 / radius);
      return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
    });
    const spot =
      spots.find(({ x, y }) =>
        placed.every((other) => Math.hypot(other.x - x, other.y - y) > 11),
      ) ?? spots[0];
    const { x = 0, y = 0 } = spot ?? {};
    const crowd = placed.filter(
      (other) => Math.abs(other.y - y) < LINE && Math.abs(other.x - x) < 50,
    ).length;
    placed.push({ x, y });
    const outward = y > 1 ? 1 : -1;
    const line = 4 + outward * 13 * (crowd % 2 === 0 ? 1 : -1) * (1 + Math.floor(crowd / 2));
    return (
      <g class={side} transform={`translate(${x} ${y})`}>
        {upright ? <path d={upright.shape} /> : <circle r={5} />}
        <text y={line} text-anchor="middle">
          {short(name)}
        </text>
      </g>
    );
  });
  const corner = RADIUS * Math.SQRT1_2;
  return (
    <g transform={`translate(${CENTRE_X} ${CENTRE_Y})`}>
      {(names.length > 0 ? names : [""]).map((name, at, all) => {
        const radius = (RADIUS * (at + 1)) / all.length;
        return (
          <>
            <circle class="ring" r={radius} />
            <text class="band" x={-radius * 0.6} y={radius * 0.8 - 3} text-anchor="middle">
              {name}
            </text>
          </>
        );
      })}
      <path
        class="rule"
        d={`M${-corner} ${-corner}L${corner} ${corner}M${corner} ${-corner}L${-corner} ${corner}`}
      />
      <path class="self" d="M0-9L7 7L0 3L-7 7z" />
      {marks}
    </g>
  );
}

/** Everyone's height, to scale from the ground, with names moved apart so that each can be read. */
function gauge(heights: readonly (Mark & { height: number; words: string })[]): JSX.Element {
  const [top, ground] = [20, HEIGHT - 14];
  const all = heights.map(({ height }) => height);
  const [low, high] = [Math.min(0, ...all), Math.max(...all)];
  const spacing = Math.min(LINE + 2, (ground - top) / heights.length);
  let last = -Infinity;
  const marks = heights
    .toSorted((a, b) => b.height - a.height)
    .map(({ name, side, height, words }, at) => {
      const y = ground - ((ground - top) * (height - low)) / (high - low || 1);
      last = Math.min(Math.max(y, last + spacing), ground - (heights.length - 1 - at) * spacing);
      return (
        <g class={side}>
          <path class="rule" d={`M${GAUGE_X} ${y}L${GAUGE_X + 9} ${last}`} />
          <circle cx={GAUGE_X} cy={y} r={4} />
          <text x={GAUGE_X + 10} y={last + 4}>
            {short(name)} <tspan class="band">{words}</tspan>
          </text>
        </g>
      );
    });
  return (
    <>
      <path class="rule" d={`M${GAUGE_X} ${top}V${ground}m-10 0h20`} />
      {marks}
    </>
  );
}
