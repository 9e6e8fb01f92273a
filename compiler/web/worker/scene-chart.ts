import type { Value } from "../../../runtime/value.js";
import type { Program } from "../../execute/program.js";
import { ifAffordable } from "./chart.js";

/** Small enough for a view that follows the typing. `skywright odds` solves far larger scenes. */
const MOST_STATES = 20_000;
const SIMULATION = { runs: 2000, seed: 1 };

export interface SceneQuestion {
  /** Both are as the ruleset spells them. */
  readonly scene: string;
  readonly setup: string;
  readonly of: "winner" | "ending" | "rounds";
}

export interface SceneFigures {
  /** An estimate has a margin: the true chance is within it, 19 times in 20. */
  readonly odds: readonly { value: Value; probability: number; margin?: number }[];
  /** The chance of an error, or of play that never ends. */
  readonly unresolved: number;
  readonly errors: readonly { message: string; probability: number }[];
  readonly meanRounds?: number;
  /** How many games an estimate played. */
  readonly runs?: number;
}

export interface SceneChart {
  readonly now: SceneFigures;
  /** Absent where the earlier rules have no such setup. */
  readonly before?: SceneFigures;
}

export function sceneChart(
  question: SceneQuestion,
  program: Program,
  earlier: Program | undefined,
): SceneChart {
  const now = figuresOf(program, question);
  if (now === undefined) throw new Error("This scene has just changed.");
  return { now, before: earlier && figuresOf(earlier, question) };
}

/** The base is asked the same question after every edit, so its answers are kept. */
const answers = new WeakMap<Program, Map<string, SceneFigures>>();

function figuresOf(program: Program, question: SceneQuestion): SceneFigures | undefined {
  const { setup, of } = question;
  const scene = program.ruleset.scenes.get(question.scene);
  if (!scene?.setups.has(setup)) return undefined;
  const known = answers.get(program) ?? new Map<string, SceneFigures>();
  const key = JSON.stringify([scene.name, setup, of]);
  const solver = program.solver(scene);
  const figures =
    known.get(key) ??
    ifAffordable(() => solver.odds(setup, { of, fractions: false, maxStates: MOST_STATES })) ??
    solver.simulate(setup, { ...SIMULATION, of });
  answers.set(program, known.set(key, figures));
  return figures;
}
