import { openScene, type Scene, type SceneTypes, type Setup } from "../scene/index.js";
import type { SceneRules } from "../scene/state.js";
import type { Value } from "../value.js";
import {
  openSolver,
  type RankedMove,
  type Ranking,
  type RankingOptions,
  type SceneEstimate,
  type SceneOdds,
  type SceneOddsOptions,
  type SimulationOptions,
  type Simulator,
} from "./index.js";
import type { SolvingCode } from "./scene/code.js";

// A package's view of the solver, with the types of one scene.

type From<T extends SceneTypes> = T["setupName"] | Setup<T["figure"]> | T["state"];

type Move<T extends SceneTypes> = T["command"] | "decline";

/** `winner`, `ending`, `rounds` or a path with camelCase keys. */
type Name = "winner" | "ending" | "rounds" | (string & Record<never, never>);

/** One name, or a list of them for the odds of each combination. */
type Asked = Name | readonly [Name, ...Name[]];

type ValueOf<T extends SceneTypes, Of> = Of extends "winner"
  ? string | null
  : Of extends "rounds"
    ? number
    : Of extends "ending"
      ? NonNullable<T["state"]["ending" & keyof T["state"]]>
      : Of extends string
        ? Value
        : { readonly [Index in keyof Of]: ValueOf<T, Of[Index]> };

type WithValues<Result extends { odds: readonly object[] }, Type> = Omit<Result, "odds"> & {
  readonly odds: readonly (Omit<Result["odds"][number], "value"> & { readonly value: Type })[];
};

type Simulation<T extends SceneTypes, Of> = Omit<SimulationOptions, "of" | "after"> & {
  readonly of?: Of;
  /** From a state in play: the move to make first. */
  readonly after?: Move<T>;
};

/** A scene's functions with its chances. Here `act(state, "tactic")` also plays `best`. */
export interface SolvedScene<T extends SceneTypes> extends Scene<T> {
  /** From a setup or a state in play, under the figures' tactics. */
  odds<Of extends Asked = "winner">(
    from: From<T>,
    options?: Omit<SceneOddsOptions, "of"> & { readonly of?: Of },
  ): WithValues<SceneOdds, ValueOf<T, Of>>;
  /** The move that `best` makes for the figure that must choose, against the others' tactics. */
  best(state: T["state"]): Move<T>;
  /** All that is open to that figure, best first. Where it cannot solve, it estimates. */
  rank(
    state: T["state"],
    options?: RankingOptions,
  ): Omit<Ranking, "moves"> & {
    readonly moves: readonly (Omit<RankedMove, "command"> & { readonly command: Move<T> })[];
  };
  simulate<Of extends Asked = "winner">(
    from: From<T>,
    options: Simulation<T, Of>,
  ): WithValues<SceneEstimate, ValueOf<T, Of>>;
  /** `simulate` in blocks, to show progress or to share among threads. The result is the same. */
  simulator(from: From<T>, options: Simulation<T, Asked>): Simulator;
}

export type TypesOf<Played> = Played extends Scene<infer T> ? T : never;

export type { Ranking, SceneEstimate, SceneOdds, Simulator };

export function openSolvedScene<T extends SceneTypes>(
  rules: SceneRules,
  code: SolvingCode<never>,
): SolvedScene<T> {
  const solver = openSolver(rules, code);
  const scene = openScene<T>({ ...rules, best: (state) => solver.best(state) });
  return Object.assign<Scene<T>, object>(scene, solver) as SolvedScene<T>;
}
