import { ruleError } from "../errors.js";
import type { ValueCode } from "./code.js";
import { between, type Figure, type Held, type Values } from "./figure.js";
import type { Game } from "./game.js";
import { View } from "./move.js";

type Visit = (value: ValueCode, view: View, holder: Values, mirror?: Values) => void;

/**
 * Visits the values that `wanted` picks: the world's, then each figure's, then each pair's. A
 * mutual value is visited once, with the other direction as its mirror. With `only`, other figures
 * and their pairs are passed over.
 */
function eachValue(
  game: Game,
  wanted: (value: ValueCode) => boolean,
  visit: Visit,
  only?: Figure,
): void {
  const [first] = game.views;
  for (const value of game.code.world) if (first && wanted(value)) visit(value, first, game.world);
  for (const view of game.views) {
    if (only && view.actor !== only) continue;
    for (const value of game.kindOf(view.actor).tracks)
      if (wanted(value)) visit(value, view, view.actor.tracks);
  }
  for (const value of game.code.between) {
    if (!wanted(value)) continue;
    for (const from of only ? [only] : game.figures) {
      for (const to of game.figures) {
        if (to === from || (value.mutual && to.index < from.index)) continue;
        const mirror = value.mutual ? between(to, from) : undefined;
        visit(value, new View(game, from, to, {}), between(from, to), mirror);
      }
    }
  }
}

/** Gives each value that has none yet its default. It throws if some have no default. */
export function fillDefaults(game: Game): void {
  eachValue(
    game,
    () => true,
    ({ key, start }, view, holder, mirror) => {
      if (Object.hasOwn(holder, key)) return;
      if (start === undefined) throw missing(key, view, holder);
      holder[key] = start(view) as Held;
      if (mirror) mirror[key] = holder[key];
    },
  );
}

function missing(key: string, { world, actor, target }: View, holder: Values): Error {
  const owner = holder === world ? [] : [...new Set([actor.name, target.name])];
  const path = [...owner, key].join(".");
  return Object.assign(ruleError("bad-input", `${path} has no default, so it must be given.`), {
    path,
  });
}

/** Restores the values that reset at this point. Gives whether there were any. */
export function reset(game: Game, point: "turn" | "round", figure?: Figure): boolean {
  let any = false;
  eachValue(
    game,
    ({ resets }) => resets === point,
    ({ key, start }, view, holder, mirror) => {
      if (start === undefined || (holder !== game.world && (view.actor.out || view.target.out)))
        return;
      holder[key] = start(view) as Held;
      if (mirror) mirror[key] = holder[key];
      any = true;
    },
    figure,
  );
  return any;
}
