import { tidy } from "../../arithmetic.js";
import { isRuleError } from "../../errors.js";
import { Floats, type Ints } from "../columns.js";
import { solve, type SolvedOdds } from "../report.js";
import { bestPolicy } from "../strategy.js";
import { explore, type Exploration, type Explored } from "./explorer.js";
import type { SceneEnd } from "./recorder.js";
import { usesOf, type ActionUse, type Solvable, type Start } from "./start.js";

export interface SceneOdds extends SolvedOdds {
  /** The mean of the round in which the scene ends, over the games that do. */
  readonly meanRounds?: number;
  readonly actions: readonly ActionUse[];
  /** How many states it was solved with. */
  readonly states: number;
}

/** A scene's graph, with the choices that `best` makes in it. */
export interface Solution {
  readonly explorer: Explored;
  readonly policy: Ints;
}

export function solutionOf(scene: Solvable, start: Start, exploration: Exploration): Solution {
  const explorer = explored(scene, start, exploration);
  const [first, second] = explorer.sides;
  // A scene of one side loses to whatever else can win it.
  const scoreOf = ({ winner = null }: SceneEnd): number => {
    if (winner === first) return 1;
    return winner !== null && winner === (second ?? winner) ? 0 : 0.5;
  };
  return { explorer, policy: bestPolicy(explorer.graph, scoreOf) };
}

function explored(scene: Solvable, start: Start, exploration: Exploration): Explored {
  try {
    return explore(scene, start, exploration);
  } catch (error) {
    if (!isRuleError(error) || !("state" in error)) throw error;
    // The state that it shows had forgotten its round. This finds it again as a player would see it.
    return explore(scene, start, { ...exploration, isLiteral: true });
  }
}

/** `fractions` is how much of the usual work may go on them. */
export function oddsOf({ explorer, policy }: Solution, fractions: number): SceneOdds {
  const { game, graph, question, firstRound } = explorer;
  const { odds, flow, meanRounds } = solve(graph, policy, { ...question, firstRound, fractions });
  const visits = flow.labelVisits();
  const means = new Floats(game.figures.length * game.scene.actions.size);
  for (const { id, uses } of graph.labels.all)
    for (const use of uses) means.add(use, visits.get(id));
  return {
    ...odds,
    ...(meanRounds !== undefined && { meanRounds }),
    actions: usesOf(game, (use) => tidy(means.get(use))),
    states: graph.size,
  };
}
