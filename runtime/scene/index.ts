import { diceFor, type Dice } from "../dice.js";
import { badInput } from "../errors.js";
import { isObject, own } from "../inputs.js";
import type { Meta } from "../meta.js";
import { listed } from "../words.js";
import type { SceneCode } from "./code.js";
import type { Command } from "./commands.js";
import { Reporter, type Listener, type SceneEvent } from "./events.js";
import type { Game } from "./game.js";
import type { FigureSetup, SceneMeta, Setup } from "./meta.js";
import { optionsOf, type Option } from "./options.js";
import { carryOut, newGame, playOn, type Order, type Ruling } from "./play.js";
import { gameOf } from "./restore.js";
import { stateOf, valuesOf, type FigureState, type SceneRules, type SceneState } from "./state.js";
import type { NoChoices, OptionFor } from "./typed.js";
import { fillDefaults, MIDDLING } from "./values.js";

export { newGame, valuesOf };
export type {
  Command,
  FigureSetup,
  FigureState,
  Listener,
  NoChoices,
  Option,
  OptionFor,
  Ruling,
  SceneEvent,
  SceneMeta,
  SceneState,
  Setup,
};

/** The types of one scene, which a package fills in. */
export interface SceneTypes {
  readonly state: object;
  readonly setupName: string;
  readonly figure: object;
  readonly command: { readonly action: string };
}

interface Untyped {
  readonly state: SceneState;
  readonly setupName: string;
  readonly figure: FigureSetup;
  readonly command: Command;
}

/** A scene's pure functions. Each gives a new state, and leaves the one that it was given as it was. */
export interface Scene<T extends SceneTypes = Untyped> {
  readonly about: SceneMeta;
  /** Plays up to the first choice. */
  start(setup: T["setupName"] | Setup<T["figure"]>, dice?: Dice, listener?: Listener): T["state"];
  /** What the figure that must choose can do, and why it cannot do the rest. */
  options(state: T["state"]): OptionFor<T["command"]>[];
  /** Whether that figure has an offer, which it may decline. */
  mayDecline(state: T["state"]): boolean;
  /** Acts for the figure that must choose, and plays on to the next choice. */
  act(
    state: T["state"],
    command: T["command"] | "decline" | "tactic",
    dice?: Dice,
    listener?: Listener,
  ): T["state"];
  /** Changes values, adds figures or ends the turn, even after the scene is over. */
  set(state: T["state"], ruling: Ruling<T["figure"]>, dice?: Dice, listener?: Listener): T["state"];
}

/** Joins a scene's emitted code to its description, and forgets the types that the code was written with. */
export function sceneRules(meta: Meta, key: string, code: SceneCode<never>): SceneRules {
  const about = own(meta.scenes, key);
  if (about === undefined)
    throw badInput(meta.id, "the scene", listed(Object.keys(meta.scenes), "or"), key);
  return { meta, about, code: code as SceneCode };
}

export function openScene<T extends SceneTypes = Untyped>(rules: SceneRules): Scene<T> {
  const { about } = rules;

  function play(
    dice: Dice | undefined,
    listener: Listener | undefined,
    make: (dice: Dice, reporter?: Reporter) => Game,
  ): SceneState {
    const source = diceFor(about.name, dice);
    const reporter = listener && new Reporter(source, listener);
    const game = make(reporter ?? source, reporter);
    playOn(game, listener);
    return stateOf(game);
  }

  function reopened(state: SceneState, dice: Dice, reporter?: Reporter): Game {
    if (!isObject(state) || !isObject(state.figures))
      throw badInput(about.name, "the state", "one that a scene gave", state);
    const game = gameOf(rules, state, dice, reporter);
    reporter?.follow(game);
    return game;
  }

  function command(state: SceneState, order: Order, dice?: Dice, listener?: Listener): SceneState {
    return play(dice, listener, (source, reporter) => {
      const game = reopened(state, source, reporter);
      carryOut(rules, game, order);
      return game;
    });
  }

  const scene: Scene = {
    about,
    start(setup, dice, listener) {
      const chosen = typeof setup === "string" ? own(about.setups, setup) : setup;
      if (chosen === undefined || !isObject(chosen))
        throw badInput(
          about.name,
          "the setup",
          listed([...Object.keys(about.setups), "an object"], "or"),
          setup,
        );
      return play(dice, listener, (source, reporter) => newGame(rules, chosen, source, reporter));
    },
    options(state) {
      const game = reopened(state, MIDDLING);
      fillDefaults(game);
      const { prompt } = game;
      return prompt ? optionsOf(game, prompt) : [];
    },
    mayDecline: ({ ending, stack }) =>
      ending === null && stack.slice(-1).some((top) => "reason" in top && top.reason === "offer"),
    act: (state, act, dice, listener) => command(state, { act }, dice, listener),
    set: (state, set, dice, listener) => command(state, { set }, dice, listener),
  };
  return scene as unknown as Scene<T>;
}
