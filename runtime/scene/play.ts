import type { Dice } from "../dice.js";
import { badInput, ruleError } from "../errors.js";
import { isObject } from "../inputs.js";
import { moveOf, type Command } from "./commands.js";
import { end, takeStock } from "./endings.js";
import type { Listener, Reporter } from "./events.js";
import { Game } from "./game.js";
import type { FigureSetup, Setup } from "./meta.js";
import type { Prompt } from "./move.js";
import { applyGiven, applySetup } from "./setup.js";
import { figureNamed, stateOf, type SceneRules } from "./state.js";
import { answerByTactic, BEST } from "./tactics.js";
import { endTurn, reorder, startScene } from "./turns.js";
import { fillDefaults } from "./values.js";

/** The game master's say. */
export interface Ruling<Figure = FigureSetup> extends Partial<Setup<Figure>> {
  /** The number of the round in play. Nothing is restored by changing it. */
  readonly round?: number;
  /** Every figure, in a new order of turns. The turn stays with the figure whose it is. */
  readonly order?: readonly string[];
  /** Ends the turn, and drops any reaction that is waiting. */
  readonly endTurn?: boolean;
  /** An action for whoever must choose then. Its conditions are waived, but not its rule's requirements. */
  readonly force?: Command;
}

/** What a player or the game master tells a game in play to do. */
export type Order = { readonly act: Command | "decline" | "tactic" } | { readonly set: Ruling };

/** A game at its very start, with nothing yet played. */
export function newGame(rules: SceneRules, setup: Setup, dice: Dice, reporter?: Reporter): Game {
  const game = unopenedGame(rules, setup, dice, reporter);
  open(game, reporter);
  return game;
}

/** A game with only what its setup gives. Nothing has been rolled. */
export function unopenedGame(
  rules: SceneRules,
  setup: Setup,
  dice: Dice,
  reporter?: Reporter,
): Game {
  const game = new Game(rules, dice, reporter);
  applyGiven(rules, game, setup);
  if (game.figures.length === 0)
    throw ruleError("bad-input", `${rules.about.name} needs at least one figure.`);
  return game;
}

export function open(game: Game, reporter?: Reporter): void {
  fillDefaults(game);
  reporter?.follow(game);
  takeStock(game);
  startScene(game);
}

/** Begins what an order asks for. `playOn` does all that follows from it. */
export function carryOut(rules: SceneRules, game: Game, order: Order): void {
  if ("set" in order) {
    if (!isObject(order.set))
      throw badInput(rules.about.name, "the ruling", "an object", order.set);
    return overrule(rules, game, order.set);
  }
  fillDefaults(game);
  answer(rules, game, waiting(game, game.prompt), order.act);
}

function waiting({ ending }: Game, prompt: Prompt | undefined): Prompt {
  if (prompt) return prompt;
  throw ruleError("scene-over", `The scene is over: it ended as ${ending}.`);
}

/** Plays on to the next choice, or to the end. */
export function playOn(game: Game, listener?: Listener): void {
  game.advance();
  if (game.ending !== null) listener?.({ kind: "end", ending: game.ending, winner: game.winner });
}

function answer(
  rules: SceneRules,
  game: Game,
  prompt: Prompt,
  command: Command | "decline" | "tactic",
): void {
  if (command === "tactic" && prompt.figure.tactic === BEST && rules.best)
    answer(rules, game, prompt, rules.best(stateOf(game)));
  else if (command === "tactic") answerByTactic(game, prompt);
  else if (command === "decline" && prompt.reason === "offer") game.decline(prompt);
  else if (command === "decline")
    throw ruleError(
      "closed-action",
      `${prompt.figure.name} has no offer to decline, and must act.`,
    );
  else if (isObject(command)) game.take(prompt, moveOf(rules, game, prompt, command));
  else throw badInput(rules.about.name, "the command", 'an object, "decline" or "tactic"', command);
}

function orderOf({ about }: SceneRules, game: Game, names: readonly string[]): Game["order"] {
  const order = Array.isArray(names) ? names.map((name) => figureNamed(game, name)) : [];
  if (new Set(order).size === order.length && game.order.every((figure) => order.includes(figure)))
    return order;
  throw badInput(about.name, "the order", "a list that names each figure once", names);
}

function overrule(rules: SceneRules, game: Game, ruling: Ruling): void {
  const current = game.order[game.turn];
  const { round = game.round } = ruling;
  if (!Number.isSafeInteger(round) || round < 1)
    throw badInput(rules.about.name, "the round", "a whole number above 0", round);
  game.round = round;
  const added = applySetup(rules, game, ruling);
  if (current && added.length > 0) reorder(game, added);
  if (ruling.order !== undefined) game.order = orderOf(rules, game, ruling.order);
  if (current) game.turn = game.order.indexOf(current);
  // Whether it is still over is for the new values to say.
  end(game, null, null);
  game.acted = true;
  if (ruling.endTurn) {
    game.stack.length = 0;
    if (game.stage === "turn" || game.stage === "turn_start") endTurn(game);
  }
  takeStock(game);
  const { force } = ruling;
  if (force === undefined) return;
  if (!isObject(force)) throw badInput(rules.about.name, "force", "a command", force);
  const prompt = waiting(game, game.advance());
  game.take(prompt, moveOf(rules, game, prompt, force, true));
}
