import { recorded, seeded } from "../../../runtime/dice.js";
import { isRuleError } from "../../../runtime/errors.js";
import type { Odds } from "../../../runtime/odds/index.js";
import type { Fields } from "../../../runtime/value.js";
import type { Field } from "../../model/ruleset.js";
import { fieldsWithin } from "../../model/type.js";
import { playedOut, ruleSimulator, type Estimate } from "../simulate.js";
import { oddsAtPoint } from "../sweep.js";
import { asYaml } from "../values.js";
import type { Version } from "./examples.js";

/** A figure, and how far it may be from the truth: 0 where it is exact. */
export interface Figure {
  readonly value: number;
  readonly margin: number;
}

/** The chance of each value, as YAML, and the mean of those that are numbers. */
export interface Chances {
  readonly byValue: ReadonlyMap<string, Figure>;
  readonly mean?: Figure;
}

export const AN_ERROR = "an error";

const MOST_RUNS = 20_000;
const MOST_DICE = 5_000_000;
/** Fixed, so that a diff is the same every time. */
const SEED = 1;

/** The chances of one version of a rule on one set of inputs, estimated where they are too costly. */
export class ChanceFinder {
  readonly #version: Version;
  readonly #inputs: Fields;
  /** Set once exact odds have been refused, so that no other field waits for a refusal. */
  runs?: number;

  constructor(version: Version, inputs: Fields) {
    this.#version = version;
    this.#inputs = inputs;
  }

  /** Undefined where the rule does not take these inputs. */
  of(field: Field | undefined): Chances | undefined {
    const { type } = this.#version.callable;
    const { odds, errors, ...spread } = this.#odds(field?.key);
    if (errors.some(({ code }) => code === "bad-input")) return undefined;
    const shown = (field && fieldsWithin(type).get(field.name)?.type) ?? type;
    const byValue = new Map(odds.map((row) => [asYaml(row.value, shown), figureOf([row])]));
    if (errors.length > 0) byValue.set(AN_ERROR, figureOf(errors));
    const margin = ("meanMargin" in spread && spread.meanMargin) || 0;
    return {
      byValue,
      mean: spread.mean === undefined ? undefined : { value: spread.mean, margin },
    };
  }

  #odds(of: string | undefined): Odds | Estimate {
    const { program, callable } = this.#version;
    try {
      if (this.runs === undefined) return oddsAtPoint(program, callable, this.#inputs, of);
    } catch (error) {
      if (!isRuleError(error)) throw error;
    }
    this.runs ??= this.#affordableRuns();
    return playedOut(
      ruleSimulator(program, callable, this.#inputs, { runs: this.runs, seed: SEED, of }),
    );
  }

  /** A trial run shows how many dice the rule takes. */
  #affordableRuns(): number {
    const dice = recorded(seeded(SEED));
    try {
      this.#version.program.run(this.#version.callable, this.#inputs, dice);
    } catch (error) {
      if (!isRuleError(error)) throw error;
    }
    return Math.min(MOST_RUNS, Math.ceil(MOST_DICE / dice.rolled.length));
  }
}

function figureOf(rows: readonly { probability: number; margin?: number }[]): Figure {
  return {
    value: rows.reduce((sum, { probability }) => sum + probability, 0),
    margin: rows.reduce((sum, { margin = 0 }) => sum + margin, 0),
  };
}
