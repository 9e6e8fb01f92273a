import { ruleError } from "../errors.js";
import { listed } from "../words.js";
import { copied, isSameHeld, type Figure, type Held, type Values } from "./figure.js";
import type { Game } from "./game.js";
import type { Line } from "./link.js";
import { Move, NO_CHOICES, type Plan, type Prompt } from "./move.js";
import {
  copyOf,
  defaultOrEvery,
  everyValue,
  hasOpenMove,
  isAimable,
  isInPhase,
  mayBegin,
  mayFinish,
  someCombination,
  someOpenMove,
  type Pick,
} from "./openness.js";
import { stateOf, valuesOf } from "./state.js";

/** The tactic that every scene has. A solver plays it. */
export const BEST = "best";

/** A line whose choices are fixed keeps their combinations, unless there are more than this. */
const MOST_KEPT = 100;

/** Answers a prompt as its figure's tactic would. An offer with no line is declined. */
export function answerByTactic(game: Game, prompt: Prompt): void {
  const move = moveByTactic(game, prompt);
  if (move) game.take(prompt, copyOf(move));
  else answerWithNoLine(game, prompt);
}

export function answerWithNoLine(game: Game, prompt: Prompt): void {
  const { name, tactic } = prompt.figure;
  if (!hasOpenMove(game, prompt)) game.pass(prompt);
  else if (tactic === BEST)
    throw ruleError("no-tactic", `${name} plays ${BEST}, so ask the scene's solver for its move.`);
  else if (game.scene.tactic(tactic) === undefined)
    throw ruleError("no-tactic", `${name} has no tactic. Choose for it, or set ${name}.tactic.`);
  else if (prompt.reason === "offer") game.decline(prompt);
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

function planFor(game: Game, figure: Figure): Plan {
  const { tactic, kind } = figure;
  const lines = (game.scene.tactic(tactic) ?? [])
    .filter(({ action }) => action.by?.includes(kind) !== false)
    .map((line) => {
      const targets =
        line.action.at === undefined ? [figure] : game.figures.filter((other) => other !== figure);
      return {
        line,
        drafts: targets.map((target) => new Move(game, line.action, figure, target, NO_CHOICES)),
      };
    });
  return { tactic, lines, ofTurn: lines.filter(({ line }) => !line.action.unchosen) };
}

/**
 * The move of the first line that is open, if any is. Of that line's targets and choices, it is
 * the one with the highest `prefer`, or else the first. It is a draft, which the next call may change.
 */
export function moveByTactic(game: Game, prompt: Prompt): Move | undefined {
  const { figure, targets } = prompt;
  const seat = game.seats[figure.index];
  if (seat === undefined) return undefined;
  if (seat.plan === undefined || seat.plan.tactic !== figure.tactic)
    seat.plan = planFor(game, figure);
  const isTurn = prompt === seat.turn;
  const lines = isTurn ? seat.plan.ofTurn : seat.plan.lines;
  for (let index = 0; index < lines.length; index++) {
    const planned = lines[index];
    if (planned === undefined) continue;
    const { line } = planned;
    const { action, prefer } = line;
    if (!(isTurn ? isInPhase(game, action) : prompt.actions.includes(action.key))) continue;
    const drafts =
      targets === undefined || action.at === undefined
        ? planned.drafts
        : aimedAt(targets, planned.drafts);
    let best: Move | undefined;
    for (let at = 0; at < drafts.length; at++) {
      const move = drafts[at];
      if (move === undefined || !isAimable(action, figure, move.target, targets !== undefined))
        continue;
      if (move.choices !== prompt.given) move.choices = prompt.given;
      if (line.isFree === false && !isTaken(move, prompt, line)) continue;
      if (prefer === undefined) return move;
      if (best === undefined || prefer(move) > prefer(best)) best = move;
    }
    if (best !== undefined) return best;
  }
  return undefined;
}

/** In the order of the targets. */
function aimedAt(targets: readonly Figure[], drafts: readonly Move[]): (Move | undefined)[] {
  return targets.map((target) => drafts.find((move) => move.target === target));
}

/** Whether a line would take a move, whose choices it makes. */
function isTaken(move: Move, prompt: Prompt, line: Line): boolean {
  if (!mayBegin(move) || (line.when !== undefined && line.when(move) === false)) return false;
  return line.action.choices !== undefined ? makeChoices(move, prompt, line) : suits(move, line);
}

function suits(move: Move, line: Line): boolean {
  return mayFinish(move) && (line.whenChosen === undefined || line.whenChosen(move) === true);
}

/** Gives a move the choices that the line likes best. Gives false if it is open with none. */
function makeChoices(move: Move, prompt: Prompt, line: Line): boolean {
  const kept = prompt.given === NO_CHOICES ? keptCombinations(move, prompt, line) : undefined;
  if (kept === undefined) move.choices = copied(prompt.given);
  const liked: Liked = { line, choices: undefined, liking: -Infinity };
  if (kept === undefined) someCombination(move, prompt, pickOf(line), () => weigh(move, liked));
  else {
    for (let at = 0; at < kept.length; at++) {
      move.choices = kept[at] ?? NO_CHOICES;
      if (weigh(move, liked)) break;
    }
  }
  if (liked.choices === undefined) return false;
  move.choices = liked.choices;
  return true;
}

interface Liked {
  readonly line: Line;
  choices: Values | undefined;
  liking: number;
}

/** Notes a move's choices if they are the best so far. Gives whether there is no need to look further. */
function weigh(move: Move, liked: Liked): boolean {
  const { prefer } = liked.line;
  if (!suits(move, liked.line)) return false;
  if (prefer === undefined) {
    liked.choices = move.choices;
    return true;
  }
  const liking = prefer(move);
  if (liking > liked.liking) {
    liked.choices = copied(move.choices);
    liked.liking = liking;
  }
  return false;
}

function keptCombinations(move: Move, prompt: Prompt, line: Line): readonly Values[] | undefined {
  if (line.combinations || !line.isFixed) return line.combinations;
  const all: Values[] = [];
  move.choices = {};
  if (someCombination(move, prompt, pickOf(line), () => all.push(copied(move.choices)) > MOST_KEPT))
    line.isFixed = false;
  else line.combinations = all;
  return line.combinations;
}

function pickOf({ choose }: Line): Pick {
  return (choice, values, move) => {
    const formula = choose && Object.hasOwn(choose, choice.key) ? choose[choice.key] : undefined;
    if (formula === undefined) return defaultOrEvery(choice, values, move);
    const wanted = formula(move) as Held;
    // A line may give a list, to leave the choice among those to `prefer`.
    const among = Array.isArray(wanted) && !values.some(Array.isArray) ? wanted : [wanted];
    return among.filter((each) => values.some((value) => isSameHeld(value, each)));
  };
}
