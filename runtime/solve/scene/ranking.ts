import { clamp } from "../../arithmetic.js";
import { isRuleError, ruleError } from "../../errors.js";
import type { SceneState } from "../../scene/state.js";
import { BEST } from "../../scene/tactics.js";
import type { Exploration } from "./explorer.js";
import { oddsOf, solutionOf, type SceneOdds } from "./odds.js";
import { simulate, type SceneEstimate } from "./simulator.js";
import { answersTo, choiceOf, gameAt, type Choice, type Solvable } from "./start.js";

export interface RankingOptions {
  /** Past this many states it estimates. It is 300,000 unless given. */
  readonly maxStates?: number;
  /** False tries on to that limit, even where a sample shows that the scene will pass it. */
  readonly forecast?: boolean;
  /** For an estimate: the games to play after each move, and their seed. Unless given, it plays 2,000, or as few as 100 where the moves are many and the games long. */
  readonly runs?: number;
  readonly seed?: number;
  /** Estimates without trying to solve. */
  readonly estimate?: boolean;
}

export interface Ranking {
  /** The figure that must choose, and its side. */
  readonly figure: string;
  readonly side: string;
  /** Set where the odds come from random games. */
  readonly estimate: boolean;
  /** Why it was not solved, if that was tried. */
  readonly reason?: string;
  /** In an estimate, the tactic that was played in place of `best`. */
  readonly standIn?: string;
  /** The best comes first. */
  readonly moves: readonly RankedMove[];
}

export interface RankedMove {
  readonly command: Choice;
  /** Its side's chance of winning, less that of the others. */
  readonly lead: number;
  /** Of the winner, with every later choice made by the figures' tactics. */
  readonly odds: SceneOdds | SceneEstimate;
}

/** What an estimate may play in all, which takes a few seconds. */
const MOST_ACTIONS = 1_000_000;

type Weighed = Omit<RankedMove, "lead">;

function promptAt(scene: Solvable, state: SceneState) {
  const game = gameAt(scene, scene.rolling, state);
  const { prompt } = game;
  if (prompt) return { game, prompt };
  throw ruleError("scene-over", `The scene is over: it ended as ${game.ending}.`);
}

/** The move that `best` makes, given the tactics of the others. */
export function bestMove(scene: Solvable, state: SceneState): Choice {
  const { name } = promptAt(scene, state).prompt.figure;
  const { explorer, policy } = solutionOf(
    scene,
    withTactic(state, (other) => other === name, BEST),
    { weighsStart: true },
  );
  return explorer.choices[policy.get(0)] ?? "decline";
}

function withTactic(
  state: SceneState,
  applies: (name: string) => boolean,
  tactic: string | null,
): SceneState {
  const figures = Object.entries(state.figures).map(
    ([name, figure]) => [name, applies(name) ? { ...figure, tactic } : figure] as const,
  );
  return { ...state, figures: Object.fromEntries(figures) };
}

export function rank(scene: Solvable, state: SceneState, options: RankingOptions): Ranking {
  const { maxStates = 300_000, forecast, seed = 1 } = options;
  const { game, prompt } = promptAt(scene, state);
  const { name: figure, side } = prompt.figure;
  let reason: string | undefined;
  try {
    if (!options.estimate)
      return {
        figure,
        side,
        estimate: false,
        moves: ranked(solved(scene, state, { maxStates, forecast }), side),
      };
  } catch (error) {
    if (!isRuleError(error) || error.code !== "odds-too-costly") throw error;
    reason = error.message;
  }
  const playsBest = (name: string): boolean => state.figures[name]?.tactic === BEST;
  const standIn = game.figures.some(({ name }) => playsBest(name))
    ? scene.rolling.about.tactics[0]?.name
    : undefined;
  const from = withTactic(state, playsBest, standIn ?? null);
  const commands = answersTo(game, prompt).map((move) => choiceOf(move, prompt));
  const runs = options.runs ?? affordableRuns(scene, from, commands.length);
  // With one seed for all, luck does less to reorder the moves.
  const moves = commands.map((command): Weighed => ({
    command,
    odds: simulate(scene, from, { runs, seed, after: command }),
  }));
  return {
    figure,
    side,
    estimate: true,
    ...(reason && { reason }),
    ...(standIn && { standIn }),
    moves: ranked(moves, side),
  };
}

/** How many games each move can have, judged by the length of a few. It counts actions, and never time. */
function affordableRuns(scene: Solvable, from: SceneState, moves: number): number {
  const { actions } = simulate(scene, from, { runs: 20, seed: 1 });
  const length = actions.reduce((sum, { mean }) => sum + mean, 0);
  return clamp(Math.floor(MOST_ACTIONS / (moves * length) / 100) * 100, 100, 2000);
}

function solved(scene: Solvable, state: SceneState, limits: Exploration): Weighed[] {
  const solution = solutionOf(scene, state, { ...limits, weighsStart: true, proves: true });
  const { choices } = solution.explorer;
  return choices.map((command, choice) => ({
    command,
    odds: oddsOf(solution, 1 / choices.length, choice),
  }));
}

function ranked(moves: readonly Weighed[], side: string): RankedMove[] {
  const chanceOf = ({ odds }: Weighed, isOwn: boolean): number =>
    odds.odds.reduce(
      (sum, { value, probability }) =>
        sum + (value !== null && (value === side) === isOwn ? probability : 0),
      0,
    );
  const differs = (a: number, b: number): number =>
    Math.abs(a - b) > 1e-10 * Math.max(a, b) ? a - b : 0;
  const roundsOf = ({ odds }: Weighed): number => odds.meanRounds ?? Number.MAX_VALUE;
  // Chances are compared apart, since a lead rounds a slim one away.
  const compare = (a: Weighed, b: Weighed): number => {
    const [wins, losses] = [
      differs(chanceOf(b, true), chanceOf(a, true)),
      differs(chanceOf(b, false), chanceOf(a, false)),
    ];
    return differs(Math.abs(wins), Math.abs(losses)) !== 0 || wins * losses < 0
      ? wins - losses
      : differs(roundsOf(a), roundsOf(b));
  };
  return moves
    .toSorted(compare)
    .map((move) => ({ ...move, lead: chanceOf(move, true) - chanceOf(move, false) }));
}
