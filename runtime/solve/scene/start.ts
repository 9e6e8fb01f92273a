import { badInput, type ErrorCode } from "../../errors.js";
import { isObject, own } from "../../inputs.js";
import type { Command } from "../../scene/commands.js";
import type { Game } from "../../scene/game.js";
import type { Setup } from "../../scene/meta.js";
import type { Move, Prompt } from "../../scene/move.js";
import { everyValue, openMoves } from "../../scene/openness.js";
import { unopenedGame } from "../../scene/play.js";
import { gameOf } from "../../scene/restore.js";
import { plain, stateOf, type SceneRules, type SceneState } from "../../scene/state.js";
import { fillDefaults, MIDDLING } from "../../scene/values.js";
import { listed } from "../../words.js";
import type { SolvingCode } from "./code.js";

/** A scene with the code that solving and simulating run. */
export interface Solvable {
  /** As it is played, and with draws in place of rolls. */
  readonly rolling: SceneRules;
  readonly drawing: SceneRules;
  readonly code: SolvingCode;
}

/** Where a question starts from: a setup, the name of one, or a state in play. */
export type Start = string | Setup | SceneState;

export type Choice = Command | "decline";

/** Errors that are faults in the question, and so are thrown. Any other is a chance of the game's. */
export const FAULTS: readonly ErrorCode[] = [
  "no-tactic",
  "bad-input",
  "closed-action",
  "scene-over",
];

export function isState(start: Start): start is SceneState {
  return typeof start === "object" && start !== null && "stage" in start;
}

/** A game that runs `rules`. If it is made from a setup, it is still to be opened. */
export function gameAt({ rolling }: Solvable, rules: SceneRules, start: Start): Game {
  const { name, setups } = rules.about;
  if (isState(start)) {
    if (!isObject(start.figures)) throw badInput(name, "the state", "one that a scene gave", start);
    const whole = gameOf(rolling, start, MIDDLING);
    fillDefaults(whole);
    return gameOf(rules, stateOf(whole), MIDDLING);
  }
  const setup = typeof start === "string" ? own(setups, start) : start;
  if (setup === undefined || !isObject(setup))
    throw badInput(name, "the setup", listed([...Object.keys(setups), "an object"], "or"), start);
  return unopenedGame(rules, setup, MIDDLING);
}

/** All that can be done at a prompt, in the order written. Declining comes last, as undefined. */
export function answersTo(game: Game, prompt: Prompt): (Move | undefined)[] {
  const moves = openMoves(game, prompt, everyValue);
  return prompt.reason === "offer" || moves.length === 0 ? [...moves, undefined] : moves;
}

/** The command that gives an answer. */
export function choiceOf(move: Move | undefined, { given }: Prompt): Choice {
  if (move === undefined) return "decline";
  const { action, target, choices } = move;
  const free = (action.choices ?? []).filter(
    ({ key, values }) => values && !Object.hasOwn(given, key),
  );
  return {
    action: action.key,
    target: action.at ? target.name : null,
    choices: Object.fromEntries(free.map(({ key }) => [key, plain(choices[key] ?? null)])),
  };
}

/** Each figure and action has a number, under which its uses are counted. */
export function useOf({ actor, action }: Move): number {
  return actor.index * action.among + action.index;
}

/** How often a figure takes an action, on average over whole games. */
export interface ActionUse {
  readonly figure: string;
  readonly action: string;
  readonly mean: number;
}

/** Every figure's actions, with those that are never taken. */
export function usesOf({ figures, scene }: Game, meanOf: (use: number) => number): ActionUse[] {
  return figures.flatMap(({ name, index, kind }) =>
    [...scene.actions.values()]
      .filter(({ by }) => by === undefined || by.includes(kind))
      .map((action) => ({
        figure: name,
        action: action.key,
        mean: meanOf(index * scene.actions.size + action.index),
      })),
  );
}
