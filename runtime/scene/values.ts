import type { Dice } from "../dice.js";
import { ruleError } from "../errors.js";
import type { ValueCode } from "./code.js";
import { between, type Figure, type Held, type Values } from "./figure.js";
import type { Game } from "./game.js";
import type { ValueLists } from "./link.js";
import type { View } from "./move.js";

/** Dice for what must not roll, but may have to: the default of a value that a save is too old to have. */
export const MIDDLING: Dice = { roll: (sides) => Math.ceil(sides / 2) };

type Point = "all" | "turn" | "round";

/** Sets a value, and its mirror if it has one, to its default if it should be. Gives whether it did. */
type Setter = (value: ValueCode, view: View, holder: Values, mirror: Values | undefined) => boolean;

function valuesAt({ all, turn, round }: ValueLists, point: Point): readonly ValueCode[] {
  return point === "turn" ? turn : point === "round" ? round : all;
}

/**
 * Goes through the world's values, then each figure's, then each pair's. A mutual value comes
 * once, with the other direction as its mirror. With `only`, other figures and their pairs are
 * passed over. Gives whether any was set.
 */
function setEach(game: Game, point: Point, set: Setter, only?: Figure): boolean {
  const { seats, scene, world } = game;
  let any = false;
  for (const value of valuesAt(scene.world, point))
    if (seats[0] && set(value, seats[0].view, world, undefined)) any = true;
  for (const { figure, kind, view } of seats) {
    if (only && figure !== only) continue;
    for (const value of valuesAt(kind.tracks, point))
      if (set(value, view, figure.tracks, undefined)) any = true;
  }
  for (const value of valuesAt(scene.between, point)) {
    for (const { figure, pairViews } of seats) {
      if (only && figure !== only) continue;
      for (const view of pairViews) {
        const { target } = view;
        if (value.mutual && target.index < figure.index) continue;
        const mirror = value.mutual ? between(target, figure) : undefined;
        if (set(value, view, between(figure, target), mirror)) any = true;
      }
    }
  }
  return any;
}

const fill: Setter = ({ key, start }, view, holder, mirror) => {
  if (holder[key] !== undefined) return false;
  if (start === undefined) throw missing(key, view, holder);
  return setTo(start(view) as Held, key, holder, mirror);
};

const restore: Setter = ({ key, start }, view, holder, mirror) => {
  const isOut = holder !== view.world && (view.actor.out || view.target.out);
  return start !== undefined && !isOut && setTo(start(view) as Held, key, holder, mirror);
};

function setTo(value: Held, key: string, holder: Values, mirror: Values | undefined): true {
  holder[key] = value;
  if (mirror) mirror[key] = value;
  return true;
}

/** Gives each value that has none yet its default. It throws if some have no default. */
export function fillDefaults(game: Game): void {
  setEach(game, "all", fill);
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
  return setEach(game, point, restore, figure);
}
