import { ruleError } from "../errors.js";
import { own } from "../inputs.js";
import { listed } from "../words.js";
import type { LineCode } from "./code.js";
import { isSameHeld, type Held } from "./figure.js";
import type { Game } from "./game.js";
import type { Move, Prompt } from "./move.js";
import {
  copyOf,
  defaultOrEvery,
  draft,
  everyValue,
  hasOpenMove,
  isFor,
  mayBegin,
  mayFinish,
  someCombination,
  someOpenMove,
  targetsOf,
  type Pick,
} from "./openness.js";
import { stateOf, valuesOf } from "./state.js";

/** Answers a prompt as its figure's tactic would. An offer with no line is declined. */
export function answerByTactic(game: Game, prompt: Prompt): void {
  const { figure, reason } = prompt;
  const lines = figure.tactic === null ? undefined : own(game.code.tactics ?? {}, figure.tactic);
  const move = lines && moveByTactic(game, prompt, lines);
  if (move) game.take(prompt, move);
  else if (!hasOpenMove(game, prompt)) game.pass(prompt);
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
export function moveByTactic(
  game: Game,
  prompt: Prompt,
  lines: readonly LineCode[],
): Move | undefined {
  for (const line of lines) {
    const move = prompt.actions.includes(line.action) ? moveByLine(game, prompt, line) : undefined;
    if (move) return move;
  }
  return undefined;
}

/** Of the targets and choices that are open, the one with the highest `prefer`, or else the first. */
function moveByLine(game: Game, prompt: Prompt, line: LineCode): Move | undefined {
  const { when, whenChosen, choose, prefer } = line;
  const action = game.action(line.action);
  if (!isFor(game, action, prompt)) return undefined;
  const pick: Pick = (choice, values, move) => {
    if (choose === undefined || !Object.hasOwn(choose, choice.key))
      return defaultOrEvery(choice, values, move);
    const wanted = choose[choice.key]?.(move) as Held;
    // A line may give a list, to leave the choice among those to `prefer`.
    const among = Array.isArray(wanted) && !values.some(Array.isArray) ? wanted : [wanted];
    return among.filter((each) => values.some((value) => isSameHeld(value, each)));
  };
  let best: Move | undefined;
  let highest = -Infinity;
  const consider = (move: Move): boolean => {
    if (!mayFinish(move) || whenChosen?.(move) === false) return false;
    const liking = prefer?.(move) ?? 0;
    if (liking > highest) [best, highest] = [copyOf(move), liking];
    return prefer === undefined;
  };
  for (const target of targetsOf(game, action, prompt)) {
    const move = draft(game, line.action, prompt, target);
    if (mayBegin(move) && when?.(move) !== false && someCombination(move, prompt, pick, consider))
      break;
  }
  return best;
}
