import type { Dice } from "../dice.js";
import { ruleError } from "../errors.js";
import type { ValueCode } from "./code.js";
import { between, type Figure, type Held, type Values } from "./figure.js";
import type { Game } from "./game.js";
import type { ValueLists } from "./link.js";
import type { Seat, View } from "./move.js";

/** Dice for what must not roll, but may have to: the default of a value that a save is too old to have. */
export const MIDDLING: Dice = { roll: (sides) => Math.ceil(sides / 2) };

/** Sets a value, and its mirror if it has one, to its default if it should be. Gives whether it did. */
type Setter = (value: ValueCode, view: View, holder: Values, mirror: Values | undefined) => boolean;

/** Goes through the world's values, then each figure's, then each pair's. Gives whether any was set. */
function setEach(game: Game, point: keyof Omit<ValueLists, "blank">, set: Setter): boolean {
  const { seats, scene, world } = game;
  const [first] = seats;
  let any = first !== undefined && setAll(scene.world[point], first.view, world, set);
  for (const { figure, kind, view } of seats)
    any = setAll(kind.tracks[point], view, figure.tracks, set) || any;
  for (const value of scene.between[point])
    for (const seat of seats) any = setPairs(value, seat, set) || any;
  return any;
}

function setAll(values: readonly ValueCode[], view: View, holder: Values, set: Setter): boolean {
  let any = false;
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (value !== undefined && set(value, view, holder, undefined)) any = true;
  }
  return any;
}

/** A mutual value comes once, with the other direction as its mirror. */
function setPairs(value: ValueCode, { figure, pairViews }: Seat, set: Setter): boolean {
  let any = false;
  for (const view of pairViews) {
    const { target } = view;
    if (value.mutual && target.index < figure.index) continue;
    const mirror = value.mutual ? between(target, figure) : undefined;
    if (set(value, view, between(figure, target), mirror)) any = true;
  }
  return any;
}

const fill: Setter = ({ key, start }, view, holder, mirror) => {
  if (holder[key] !== undefined) return false;
  if (start === undefined) throw missing(key, view, holder);
  holder[key] = start(view) as Held;
  if (mirror) mirror[key] = holder[key];
  return true;
};

const restore: Setter = ({ key, start }, view, holder, mirror) => {
  if (start === undefined || (holder !== view.world && (view.actor.out || view.target.out)))
    return false;
  const value = (holder[key] = start(view) as Held);
  if (mirror) mirror[key] = value;
  return true;
};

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

/** Restores the values that reset as a round starts. Gives whether there were any. */
export function resetRound(game: Game): boolean {
  return setEach(game, "round", restore);
}

/** The same for a turn: the world's values, the figure's own, and those from it to each other. */
export function resetTurn({ seats, scene, world }: Game, figure: Figure): boolean {
  const first = seats[0];
  const seat = seats[figure.index];
  if (first === undefined || seat === undefined) return false;
  let any = scene.world.turn.length > 0 && setAll(scene.world.turn, first.view, world, restore);
  any = setAll(seat.kind.tracks.turn, seat.view, figure.tracks, restore) || any;
  if (scene.between.turn.length === 0) return any;
  for (const value of scene.between.turn) any = setPairs(value, seat, restore) || any;
  return any;
}
