import { tidy } from "../../arithmetic.js";
import { isRuleError } from "../../errors.js";
import { BEST } from "../../scene/tactics.js";
import { Floats, type Ints } from "../columns.js";
import { regretsOf } from "../regret.js";
import { solve, type SolvedOdds } from "../report.js";
import { bestStrategy } from "../strategy.js";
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
  /** How far its play can be from perfect: after each choice, where those are weighed. */
  readonly regrets?: readonly number[];
  /** Memory that the search for it has finished with. */
  readonly room?: Floats;
}

export function solutionOf(scene: Solvable, start: Start, exploration: Exploration): Solution {
  const explorer = explored(scene, start, exploration);
  const { graph, game } = explorer;
  if (!graph.hasDecisions) return { explorer, policy: graph.firstChoices };
  const [first, second] = explorer.sides;
  // A scene of one side loses to whatever else can win it.
  const scoreOf = ({ winner = null }: SceneEnd): number => {
    if (winner === first) return 1;
    return winner !== null && winner === (second ?? winner) ? 0 : 0.5;
  };
  const strategy = bestStrategy(graph, scoreOf);
  const { policy } = strategy;
  if (!exploration.proves || game.figures.every(({ tactic }) => tactic !== BEST))
    return { explorer, policy };
  const choices = exploration.weighsStart ? [...explorer.choices.keys()] : [undefined];
  return { explorer, policy, regrets: regretsOf(strategy, choices), room: strategy.values.cells };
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

/** `fractions` is how much of the usual work may go on them. `choice` is one to make at the start. */
export function oddsOf(
  { explorer, policy, regrets, room }: Solution,
  fractions: number,
  choice?: number,
): SceneOdds {
  if (choice !== undefined) policy.set(0, choice);
  const { game, graph, question, firstRound } = explorer;
  const { odds, flow, meanRounds } = solve(
    graph,
    policy,
    { ...question, firstRound, fractions, regret: regrets?.[choice ?? 0] },
    room,
  );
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
