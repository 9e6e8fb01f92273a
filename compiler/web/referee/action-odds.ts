import { own } from "../../../runtime/inputs.js";
import { spreadOf } from "../../../runtime/odds/summary.js";
import type { ActionCode, Moment } from "../../../runtime/scene/code.js";
import { end } from "../../../runtime/scene/endings.js";
import type { Command, SceneState } from "../../../runtime/scene/index.js";
import { Move } from "../../../runtime/scene/move.js";
import { carryOut } from "../../../runtime/scene/play.js";
import { gameOf } from "../../../runtime/scene/restore.js";
import { stateOf } from "../../../runtime/scene/state.js";
import { BEST } from "../../../runtime/scene/tactics.js";
import { MIDDLING } from "../../../runtime/scene/values.js";
import { isFields } from "../../../runtime/saved/json.js";
import { openSolver } from "../../../runtime/solve/index.js";
import type { Value } from "../../../runtime/value.js";
import type { PlayScene } from "./rules.js";

export interface ActionOdds {
  /** Of the result on which its rule settles. They leave out `stopped`, and any error. */
  readonly odds: readonly { readonly value: Value; readonly probability: number }[];
  /** Of that result, where there is one. */
  readonly mean?: number;
  /** The chance that what comes before the rule stops the action. */
  readonly stopped: number;
}

/** An action for whoever must choose, which a ruling may force. */
export interface ActionQuestion {
  readonly command: Command;
  readonly isForced: boolean;
  /** The key of the field of the result. Absent for a result that has none. */
  readonly of?: string;
}

/** No ending of a ruleset's starts so. */
const RESULT = "=";
const MOST_STATES = 5000;

/**
 * The chances of an action's result, after all that comes before its rule and every rerun. It
 * solves a copy of the scene which ends as soon as that result is known.
 */
export function actionOdds(
  { rules, solving }: PlayScene,
  state: SceneState,
  { command, isForced, of }: ActionQuestion,
): ActionOdds {
  const game = gameOf(rules, state, MIDDLING);
  carryOut(rules, game, isForced ? { set: { force: command } } : { act: command });
  const { top } = game;
  if (top?.reason !== "move") throw new Error(`${command.action} was not begun.`);
  // Only a chosen action is asked whether it ends the turn, which tells here that it was stopped.
  top.chosen = true;
  // Reactions are made by a written tactic. In a scene with none, each offer is declined.
  const { tactics = { passive: [] } } = rules.code;
  const [standIn = null] = Object.keys(tactics);
  for (const figure of game.figures) if ((figure.tactic ?? BEST) === BEST) figure.tactic = standIn;

  const adapt = (key: string, action: ActionCode): ActionCode =>
    key === top.key ? endingAtResult(action, top.depth, of) : action;
  const trusted = own(solving.rules, top.key);
  const wanted = trusted.wanted && `${trusted.wanted} ${of}`;
  const solver = openSolver(
    { ...rules, code: { ...rules.code, tactics, adapt } },
    { ...solving, rules: { ...solving.rules, [top.key]: { ...trusted, wanted } } },
  );
  const all = solver.odds(stateOf(game), {
    of: "ending",
    fractions: false,
    maxStates: MOST_STATES,
  }).odds;
  let stopped = 0;
  const odds = all.flatMap(({ value: ending, probability }) => {
    if (typeof ending === "string" && ending.startsWith(RESULT))
      return { value: JSON.parse(ending.slice(RESULT.length)), probability };
    stopped += probability;
    return [];
  });
  return { odds, mean: spreadOf(odds).mean, stopped };
}

/** The same action may be taken as a reaction to this one, and is then deeper in the chain. */
function endingAtResult(action: ActionCode, depth: number, of: string | undefined): ActionCode {
  const { rule } = action;
  const isAsked = (moment: Moment): moment is Move =>
    moment instanceof Move && moment.depth === depth;
  const keep = (moment: Moment): void => {
    if (!isAsked(moment)) return rule?.keep?.(moment);
    const { game, result } = moment;
    end(
      game,
      RESULT + JSON.stringify(of && isFields(result) ? (result[of] ?? null) : result),
      null,
    );
  };
  return {
    ...action,
    rule: rule && { ...rule, keep },
    endsTurn(moment) {
      if (isAsked(moment)) end(moment.game, "stopped", null);
      return false;
    },
    endsTurnByResult: false,
  };
}
