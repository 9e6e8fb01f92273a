import { isRuleError, ruleError } from "../../../runtime/errors.js";
import type { Odds } from "../../../runtime/odds/index.js";
import type { SceneState } from "../../../runtime/scene/index.js";
import { openSolver, type Choice, type SceneSolver } from "../../../runtime/solve/index.js";
import type { Fields, Value } from "../../../runtime/value.js";
import { actionOdds, type ActionOdds, type ActionQuestion } from "./action-odds.js";
import type { PlayRules, PlayScene } from "./rules.js";

/** Each side's chance to win. A `value` of none is an ending with no winner. */
export interface Winners {
  readonly odds: readonly { readonly value: Value; readonly probability: number }[];
  readonly unresolved: number;
  readonly errors: readonly { readonly message: string; readonly probability: number }[];
  /** Absent where the chances are exact. */
  readonly estimate?: { readonly runs: number; readonly margin: number };
}

/** A referee as a page sees it: in a worker, so that every answer is awaited. */
export type Ask = <Job extends keyof Referee>(
  job: Job,
  ...args: Parameters<Referee[Job]>
) => Promise<ReturnType<Referee[Job]>>;

/** Enough to solve a small fight, and to estimate any other within about 3%, in seconds. */
const MOST_STATES = 20_000;
const RUNS = 1000;

/** Does the work that could hold up a page. It keeps nothing, and takes and gives only plain data. */
export class Referee {
  readonly #rules: PlayRules;

  constructor(rules: PlayRules) {
    this.#rules = rules;
  }

  odds(rule: string, inputs: Fields, of?: string): Odds {
    return this.#rules.engine.odds(rule, inputs, { of });
  }

  action(scene: string, state: SceneState, question: ActionQuestion): ActionOdds {
    return actionOdds(this.#scene(scene), state, question);
  }

  best(scene: string, state: SceneState): Choice {
    return this.#solver(scene).best(state);
  }

  winners(scene: string, state: SceneState): Winners {
    const solver = this.#solver(scene);
    try {
      return solver.odds(state, { fractions: false, maxStates: MOST_STATES });
    } catch (error) {
      if (!isRuleError(error) || error.code !== "odds-too-costly") throw error;
    }
    const { odds, unresolved, errors } = solver.simulate(state, { runs: RUNS, seed: 1 });
    const margin = Math.max(0, ...odds.map((share) => share.margin));
    return { odds, unresolved, errors, estimate: { runs: RUNS, margin } };
  }

  #solver(key: string): SceneSolver {
    const { rules, solving } = this.#scene(key);
    return openSolver(rules, solving);
  }

  #scene(key: string): PlayScene {
    const scene = this.#rules.scenes.get(key);
    if (scene === undefined) throw ruleError("bad-input", `There is no scene ${key}.`);
    return scene;
  }
}
