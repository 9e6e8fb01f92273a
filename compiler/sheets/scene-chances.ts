import { ruleError } from "../../runtime/errors.js";
import type { Value } from "../../runtime/value.js";
import { chanceOf } from "../execute/answer.js";
import { outcomesOf } from "../execute/batch.js";
import type { Program } from "../execute/program.js";
import type { SceneChance } from "../model/presentation.js";

/** A probability from 0 to 1, or a mean. An estimate must be printed as one. */
export interface Likelihood {
  /** Play that never ends has no mean. */
  readonly chance?: number;
  readonly isEstimate: boolean;
}

// A house rule can make a scene too large to solve, and its sheets must still be built.
const LIMITS = { maxStates: 50_000, fractions: false, runs: 10_000, seed: 1 };

/** The chance of a scene for each set of values by path. An error in any game is thrown. */
export function sceneChances(
  program: Program,
  { scene, setup, asks, of, mean }: SceneChance,
  changes: readonly (readonly (readonly [path: string, value: Value])[])[],
): Likelihood[] {
  const all = changes.map((values) => ({
    ...setup,
    values: { ...setup.values, ...Object.fromEntries(values) },
  }));
  const cases = { scene: scene.name, all };
  return outcomesOf(program, { cases, of: asks, method: "either", ...LIMITS }).map((outcome) => {
    if ("refusal" in outcome) throw ruleError(outcome.refusal.code, outcome.refusal.message);
    const { answer } = outcome;
    const [error] = answer.errors;
    if (error) throw ruleError(error.code, error.message);
    const chance = mean ? answer.mean : chanceOf(answer, ...of);
    return { chance, isEstimate: answer.estimate === true };
  });
}
