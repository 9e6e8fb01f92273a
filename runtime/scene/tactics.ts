import { ruleError } from "../errors.js";
import { listed } from "../words.js";
import { isSameHeld, type Held } from "./figure.js";
import type { Game } from "./game.js";
import type { Line } from "./link.js";
import type { Move, Prompt } from "./move.js";
import {
  candidatesOf,
  copyOf,
  defaultOrEvery,
  draft,
  everyValue,
  hasOpenMove,
  isAimable,
  isFor,
  mayBegin,
  mayFinish,
  someCombination,
  someOpenMove,
  type Pick,
} from "./openness.js";
import { stateOf, valuesOf } from "./state.js";

/** The tactic that every scene has. A solver plays it. */
export const BEST = "best";

/** Answers a prompt as its figure's tactic would. An offer with no line is declined. */
export function answerByTactic(game: Game, prompt: Prompt): void {
  const { figure, reason } = prompt;
  const lines = figure.tactic === null ? undefined : game.scene.tactics.get(figure.tactic);
  const move = lines && moveByTactic(game, prompt, lines);
  if (move) game.take(prompt, move);
  else if (!hasOpenMove(game, prompt)) game.pass(prompt);
  else if (figure.tactic === BEST)
    throw ruleError(
      "no-tactic",
      `${figure.name} plays ${BEST}, so ask the scene's solver for its move.`,
    );
  else if (lines === undefined)
    throw ruleError(
      "no-tactic",
      `${figure.name} has no tactic. Choose for it, or set ${figure.name}.tactic.`,
    );
  else if (reason === "offer") game.decline(prompt);
  else throw noOpenLine(game, prompt);
}

function noOpenLine(game: Game, prompt: Prompt): Error {
  const open = new Set<string>();
  someOpenMove(game, prompt, everyValue, ({ key }) => open.add(key).size < 0);
  const state = stateOf(game);
  const figures = Object.entries(state.figures).map(([name, figure]) => [
    name,
    { ...figure, stats: {} },
  ]);
  const values = Object.entries(valuesOf({ ...state, figures: Object.fromEntries(figures) }));
  const shown = values.map(([path, value]) => `${path}=${JSON.stringify(value)}`).join(" ");
  const { name, tactic } = prompt.figure;
  const problem = `The tactic ${tactic} has no open line for ${name} in round ${game.round}, though ${listed([...open])} could be taken. Add a line for this state: ${shown}`;
  return Object.assign(ruleError("no-tactic", problem), { state });
}

/** The move of the first line that is open, if any is. */
export function moveByTactic(game: Game, prompt: Prompt, lines: readonly Line[]): Move | undefined {
  for (const line of lines) {
    const { action } = line;
    const isAsked =
      prompt.reason === "turn" ? !action.unchosen : prompt.actions.includes(action.key);
    const move =
      isAsked && isFor(game, action, prompt) ? moveByLine(game, prompt, line) : undefined;
    if (move) return move;
  }
  return undefined;
}

/** Of the targets and choices that are open, the one with the highest `prefer`, or else the first. */
function moveByLine(game: Game, prompt: Prompt, line: Line): Move | undefined {
  const { action, when, prefer } = line;
  let best: Move | undefined;
  for (const target of candidatesOf(game, action, prompt)) {
    if (!isAimable(action, prompt.figure, target, prompt.targets !== undefined)) continue;
    const move = draft(game, action, prompt, target);
    if (!mayBegin(move) || when?.(move) === false) continue;
    const chosen = action.choices ? withChoices(move, prompt, line) : suits(move, line) && move;
    if (!chosen) continue;
    if (prefer === undefined) return chosen;
    if (best === undefined || prefer(chosen) > prefer(best)) best = chosen;
  }
  return best;
}

function suits(move: Move, { whenChosen }: Line): boolean {
  return mayFinish(move) && whenChosen?.(move) !== false;
}

/** The draft with the choices that the line likes best, if it is open with any. */
function withChoices(move: Move, prompt: Prompt, line: Line): Move | undefined {
  const { choose, prefer } = line;
  const pick: Pick = (choice, values) => {
    if (choose === undefined || !Object.hasOwn(choose, choice.key))
      return defaultOrEvery(choice, values, move);
    const wanted = choose[choice.key]?.(move) as Held;
    // A line may give a list, to leave the choice among those to `prefer`.
    const among = Array.isArray(wanted) && !values.some(Array.isArray) ? wanted : [wanted];
    return among.filter((each) => values.some((value) => isSameHeld(value, each)));
  };
  if (prefer === undefined)
    return someCombination(move, prompt, pick, () => suits(move, line)) ? move : undefined;
  let best: Move | undefined;
  let highest = -Infinity;
  someCombination(move, prompt, pick, () => {
    const liking = suits(move, line) ? prefer(move) : -Infinity;
    if (liking > highest) [best, highest] = [copyOf(move), liking];
    return false;
  });
  return best;
}
