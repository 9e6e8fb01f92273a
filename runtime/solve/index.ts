import { badInput } from "../errors.js";
import { isObject } from "../inputs.js";
import type { SceneCode } from "../scene/code.js";
import type { SceneRules, SceneState } from "../scene/state.js";
import { listed } from "../words.js";
import { drawing, trusting, type SolvingCode } from "./scene/code.js";
import { oddsOf, solutionOf, type SceneOdds } from "./scene/odds.js";
import {
  bestMove,
  rank,
  type RankedMove,
  type Ranking,
  type RankingOptions,
} from "./scene/ranking.js";
import {
  simulate,
  simulatorOf,
  type Block,
  type SceneEstimate,
  type SimulationOptions,
  type Simulator,
} from "./scene/simulator.js";
import type { ActionUse, Choice, Start } from "./scene/start.js";

export type { SolvedOdds } from "./report.js";
export type {
  ActionUse,
  Block,
  Choice,
  RankedMove,
  Ranking,
  RankingOptions,
  SceneEstimate,
  SceneOdds,
  SimulationOptions,
  Simulator,
  Start,
};

export interface SceneOddsOptions {
  /** `winner`, which is the default, `ending`, `rounds`, or the path of a value, with camelCase keys. A list gives joint odds. */
  readonly of?: string | readonly string[];
  /** False gives bounds even where fractions are cheap, which is quicker for a sweep. */
  readonly fractions?: boolean;
  /** Past this many states it throws `odds-too-costly`. Unless given, it is four million, or less for a scene of many values. */
  readonly maxStates?: number;
  /** False tries on to that limit, even where a sample shows that the scene will pass it. */
  readonly forecast?: boolean;
  /** Told how many states have been found, each time that is 50,000 more. */
  readonly onStates?: (count: number) => void;
}

/** The chances of a whole scene. `From` is a setup, the name of one, or a state in play. */
export interface SceneSolver<From = Start, State = SceneState> {
  odds(from: From, options?: SceneOddsOptions): SceneOdds;
  /** The move that `best` makes for the figure that must choose, against the others' tactics. */
  best(state: State): Choice;
  /** All that is open to that figure, with the odds after each. Where it cannot solve, it estimates. */
  rank(state: State, options?: RankingOptions): Ranking;
  simulate(from: From, options: SimulationOptions): SceneEstimate;
  /** `simulate` in blocks, to show progress or to share among threads. The result is the same. */
  simulator(from: From, options: SimulationOptions): Simulator;
}

/** What each option may be: a whole number of at least some size, or anything. */
type Allowed = Readonly<Record<string, number | null>>;

const SIMULATION: Allowed = { runs: 1, seed: -Infinity, of: null, after: null, maxRounds: 1 };

export function openSolver(rules: SceneRules, written: SolvingCode<never>): SceneSolver {
  const code = written as SolvingCode;
  const variant = (of: SceneCode): SceneRules => ({ ...rules, code: trusting(of, code) });
  const scene = { rolling: variant(rules.code), drawing: variant(drawing(rules.code, code)), code };
  const { name } = rules.about;

  function checked<Options extends object>(
    options: Options,
    allowed: Allowed,
    needed: readonly string[] = [],
  ): Options {
    if (!isObject(options)) throw badInput(name, "the options", "an object", options);
    const given = new Map<string, unknown>([
      ...needed.map((key) => [key, null] as const),
      ...Object.entries(options).filter(([, value]) => value !== undefined),
    ]);
    for (const [key, value] of given) {
      const least = Object.hasOwn(allowed, key) ? allowed[key] : undefined;
      if (least === undefined)
        throw badInput(name, "each key of the options", listed(Object.keys(allowed), "or"), key);
      if (least !== null && !(Number.isSafeInteger(value) && Number(value) >= least))
        throw badInput(
          name,
          key,
          least > 0 ? "a whole number above 0" : "a whole number",
          value ?? undefined,
        );
    }
    return options;
  }

  return {
    odds(from, options = {}) {
      const { of, fractions, maxStates, forecast, onStates } = checked(options, {
        of: null,
        fractions: null,
        maxStates: 1,
        forecast: null,
        onStates: null,
      });
      return oddsOf(
        solutionOf(scene, from, { of, maxStates, forecast, onStates, proves: true }),
        fractions === false ? 0 : 1,
      );
    },
    best: (state) => bestMove(scene, state),
    rank: (state, options = {}) =>
      rank(
        scene,
        state,
        checked(options, {
          maxStates: 1,
          forecast: null,
          runs: 1,
          seed: -Infinity,
          estimate: null,
        }),
      ),
    simulate: (from, options) =>
      simulate(scene, from, checked(options, SIMULATION, ["runs", "seed"])),
    simulator: (from, options) =>
      simulatorOf(scene, from, checked(options, SIMULATION, ["runs", "seed"])),
  };
}
