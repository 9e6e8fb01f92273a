import { diceFor, type Dice } from "../dice.js";
import { badInput, ruleError } from "../errors.js";
import { isObject, own } from "../inputs.js";
import type { Meta } from "../meta.js";
import type { Fields } from "../value.js";
import { listed } from "../words.js";
import type { SceneCode } from "./code.js";
import { moveOf, type Command } from "./commands.js";
import { end, takeStock } from "./endings.js";
import { Reporter, type Listener, type SceneEvent } from "./events.js";
import { Game } from "./game.js";
import type { FigureSetup, SceneMeta, Setup } from "./meta.js";
import type { Prompt } from "./move.js";
import { optionsOf, type Option } from "./options.js";
import { applySetup } from "./setup.js";
import {
  gameOf,
  stateOf,
  valuesOf,
  type FigureState,
  type SceneRules,
  type SceneState,
} from "./state.js";
import { answerByTactic } from "./tactics.js";
import { enter, reorder } from "./turns.js";
import { fillDefaults } from "./values.js";

export { valuesOf };
export type {
  Command,
  FigureSetup,
  FigureState,
  Listener,
  Option,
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

/** The game master's say. */
export interface Ruling<Figure = FigureSetup> extends Partial<Setup<Figure>> {
  /** Ends the turn, and drops any reaction that is waiting. */
  readonly endTurn?: boolean;
}

/** A scene's pure functions. Each gives a new state, and leaves the one that it was given as it was. */
export interface Scene<T extends SceneTypes = Untyped> {
  readonly about: SceneMeta;
  /** Plays up to the first choice. */
  start(setup: T["setupName"] | Setup<T["figure"]>, dice?: Dice, listener?: Listener): T["state"];
  /** What the figure that must choose can do, and why it cannot do the rest. */
  options(state: T["state"]): Option<T["command"]["action"]>[];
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

/** Dice for what must not roll, but may have to: the default of a value that a save is too old to have. */
const MIDDLING: Dice = { roll: (sides) => Math.ceil(sides / 2) };

/** Joins a scene's emitted code to its description, and forgets the types that the code was written with. */
export function sceneRules(meta: Meta, key: string, code: SceneCode<never>): SceneRules {
  const about = own(meta.scenes, key);
  if (about === undefined)
    throw badInput(meta.id, "the scene", listed(Object.keys(meta.scenes), "or"), key);
  return { meta, about, code: code as SceneCode };
}

/** A game at its very start, with nothing yet played. */
export function newGame(rules: SceneRules, setup: Setup, dice: Dice, reporter?: Reporter): Game {
  const game = new Game(rules.code, dice, reporter);
  applySetup(rules, game, setup);
  if (game.figures.length === 0)
    throw ruleError("bad-input", `${rules.about.name} needs at least one figure.`);
  reporter?.follow(game);
  takeStock(game);
  enter(game, "start");
  return game;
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
    game.advance();
    if (game.ending !== null) listener?.({ kind: "end", ending: game.ending, winner: game.winner });
    return stateOf(game);
  }

  function reopened(state: SceneState, dice: Dice, reporter?: Reporter): Game {
    if (!isObject(state) || !isObject(state.figures))
      throw badInput(about.name, "the state", "one that a scene gave", state);
    const game = gameOf(rules, state, dice, reporter);
    reporter?.follow(game);
    return game;
  }

  function answer(game: Game, prompt: Prompt, command: Command | "decline" | "tactic"): void {
    if (command === "tactic") answerByTactic(game, prompt);
    else if (command === "decline" && prompt.reason === "offer") game.decline(prompt);
    else if (command === "decline")
      throw ruleError(
        "closed-action",
        `${prompt.figure.name} has no offer to decline, and must act.`,
      );
    else if (isObject(command)) game.take(prompt, moveOf(rules, game, prompt, command));
    else throw badInput(about.name, "the command", 'an object, "decline" or "tactic"', command);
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
      ending === null && (stack.at(-1) as Fields | undefined)?.["reason"] === "offer",
    act: (state, command, dice, listener) =>
      play(dice, listener, (source, reporter) => {
        const game = reopened(state, source, reporter);
        fillDefaults(game);
        const { prompt } = game;
        if (prompt === undefined)
          throw ruleError("scene-over", `The scene is over: it ended as ${game.ending}.`);
        answer(game, prompt, command);
        return game;
      }),
    set: (state, ruling, dice, listener) =>
      play(dice, listener, (source, reporter) => {
        const game = reopened(state, source, reporter);
        if (!isObject(ruling)) throw badInput(about.name, "the ruling", "an object", ruling);
        overrule(rules, game, ruling);
        return game;
      }),
  };
  return scene as unknown as Scene<T>;
}

function overrule(rules: SceneRules, game: Game, ruling: Ruling): void {
  const current = game.order[game.turn];
  const added = applySetup(rules, game, ruling);
  if (current && added.length > 0) {
    reorder(game, added);
    game.turn = game.order.indexOf(current);
  }
  // Whether it is still over is for the new values to say.
  end(game, null, null);
  game.acted = true;
  if (ruling.endTurn) {
    game.stack.length = 0;
    if (game.stage === "turn" || game.stage === "turn_start") enter(game, "turn_end");
  }
  takeStock(game);
}
