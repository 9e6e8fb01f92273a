import type { Dice } from "../../dice.js";
import type { Counter } from "../../odds/estimate.js";
import type { Game } from "../../scene/game.js";
import { same } from "../../value.js";
import type { Ints } from "../columns.js";
import { answerIn } from "../report.js";
import type { Solution } from "./odds.js";
import type { SceneQuestion } from "./question.js";
import type { Choice } from "./start.js";

/** Plays one game, and counts its answer and its actions. Gives its last round, or 0 if it had no end. */
export type Player = (dice: Dice, counter: Counter, uses: Ints) => number;

/** A round that takes more steps than this for each figure is taken never to end. */
export const MOST_STEPS = 5000;

export interface Play {
  readonly game: Game;
  readonly question: SceneQuestion;
  readonly isOpen: boolean;
  /** The move to make first. */
  readonly after: Choice | undefined;
  readonly lastRound: number;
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
