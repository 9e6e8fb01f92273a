import type { Dice } from "../../dice.js";
import { isRuleError } from "../../errors.js";
import type { Counter } from "../../odds/estimate.js";
import type { Game } from "../../scene/game.js";
import { carryOut, open } from "../../scene/play.js";
import { answerByTactic } from "../../scene/tactics.js";
import { same } from "../../value.js";
import type { Ints } from "../columns.js";
import { answerIn } from "../report.js";
import type { Solution } from "./odds.js";
import type { SceneQuestion } from "./question.js";
import { Snapshots } from "./snapshots.js";
import { FAULTS, useOf, type Choice, type Solvable } from "./start.js";

/** Plays one game, and counts its answer and its actions. Gives its last round, or 0 if it had no end. */
export type Player = (dice: Dice, counter: Counter, uses: Ints) => number;

/** A round that takes more steps than this for each figure is taken never to end. */
const MOST_STEPS = 5000;

export interface Play {
  readonly game: Game;
  readonly question: SceneQuestion;
  readonly isOpen: boolean;
  /** The move to make first. */
  readonly after: Choice | undefined;
  readonly lastRound: number;
}

/** Plays by the figures' tactics, on one game that is put back each time. */
export function tacticPlayer(
  scene: Solvable,
  { game, question, isOpen, after, lastRound }: Play,
): Player {
  const snapshots = new Snapshots(game, scene.code);
  let start = snapshots.take();
  const isPrepared = isOpen || opensWithoutDice(game);
  if (isPrepared) start = snapshots.take();
  const mostSteps = MOST_STEPS * game.figures.length;
  let counted: Ints | undefined;
  game.hooks = {
    began: (move) => counted?.set(useOf(move), counted.get(useOf(move)) + 1),
    reorder: undefined,
  };
  return (dice, counter, uses) => {
    snapshots.restore(start);
    game.dice = dice;
    counted = uses;
    try {
      if (!isPrepared) open(game);
      if (after !== undefined) carryOut(scene.rolling, game, { act: after });
      if (!playsToEnd(game, lastRound, mostSteps)) return 0;
    } catch (error) {
      if (!isRuleError(error) || FAULTS.includes(error.code)) throw error;
      counter.fail(error);
      return 0;
    }
    counter.add(answerIn(question, question.answer(), game.round));
    return game.round;
  };
}

/** Opens a game, and plays up to the first action. Gives whether that is the same every time. */
function opensWithoutDice(game: Game): boolean {
  let rolls = 0;
  game.dice = { roll: () => (rolls++, 1) };
  try {
    open(game);
    while (game.round === 1 && game.top === undefined && game.step());
  } catch (error) {
    // Each game will meet it again, if it does not depend on these dice.
    if (isRuleError(error)) return false;
    throw error;
  }
  return rolls === 0;
}

function playsToEnd(game: Game, lastRound: number, mostSteps: number): boolean {
  for (let round = game.round, steps = 0; game.ending === null; steps++) {
    const prompt = game.step() ? undefined : game.prompt;
    if (prompt) answerByTactic(game, prompt);
    if (game.round !== round) {
      round = game.round;
      steps = 0;
    }
    if (steps > mostSteps || round > lastRound) return false;
  }
  return true;
}

const HALF_WORD = 2 ** 24;

/** Walks a solved graph, since that is where the choices of `best` are. */
export function graphPlayer({ explorer, policy }: Solution, { after, lastRound }: Play): Player {
  const { graph, question, firstRound, choices, game } = explorer;
  const { size, firstEdges, targets, edgeLabels, labels, sinks } = graph;
  if (after !== undefined)
    policy.set(
      0,
      choices.findIndex((choice) => same(choice, after)),
    );
  const mostSteps = MOST_STEPS * game.figures.length;
  return (dice, counter, uses) => {
    let node = 0;
    let round = firstRound;
    for (let steps = 0; node < size; steps++) {
      if (steps > mostSteps || round > lastRound) return 0;
      let left = (dice.roll(HALF_WORD) - dice.roll(HALF_WORD) / HALF_WORD) / HALF_WORD;
      let edge = firstEdges.get(policy.get(node));
      const last = firstEdges.get(policy.get(node) + 1) - 1;
      while (edge < last && (left -= labels.probabilities.get(edgeLabels.get(edge))) >= 0) edge++;
      const label = labels.withId(edgeLabels.get(edge));
      for (const use of label.uses) uses.set(use, uses.get(use) + 1);
      round += label.rounds;
      if (label.rounds > 0) steps = 0;
      node = targets.get(edge);
    }
    const end = sinks[node - size];
    if (end === undefined || end.failure) {
      const { code = "unresolved", message = "" } = end?.failure ?? {};
      if (code !== "unresolved") counter.fail({ code, message });
      return 0;
    }
    counter.add(answerIn(question, end.value, round));
    return round;
  };
}
