import { scripted } from "../../../runtime/dice.js";
import { openEncounter, type Difference, type Step } from "../../../runtime/encounter.js";
import { isRuleError } from "../../../runtime/errors.js";
import type { Explanation, Reason } from "../../../runtime/explanation.js";
import { requirementsNamed } from "../../../runtime/meta.js";
import type { Odds } from "../../../runtime/odds/index.js";
import { validateInputs } from "../../../runtime/validate.js";
import type { Fields, Value } from "../../../runtime/value.js";
import type { FullEngine } from "../../execute/adapter.js";

export interface Review {
  readonly state: Fields;
  readonly differences: readonly Difference[];
}

/** A rule, the inputs that the table has for it, and changes to them that a player is free to make. */
interface Prospect {
  readonly rule: string;
  readonly known: Fields;
  readonly choices: readonly Fields[];
}

/** The next real die to be rolled, and the part of the rule that wants it. */
export interface Wanted {
  readonly sides: number;
  readonly purpose?: string;
}

/** A referee as a page sees it: perhaps in a worker, so that every answer is awaited. */
export type Ask = <Job extends keyof Referee>(
  job: Job,
  ...args: Parameters<Referee[Job]>
) => Promise<ReturnType<Referee[Job]>>;

/** Runs the rules for a page. It keeps nothing, and takes and gives only plain data. */
export class Referee {
  readonly #rules: FullEngine;

  constructor(rules: FullEngine) {
    this.#rules = rules;
  }

  review(saved: unknown): Review {
    const { state, differences } = openEncounter(this.#rules, saved);
    return { state, differences };
  }

  /** What to tell a player of each requirement that these inputs do not meet. */
  objections(rule: string, inputs: Fields): string[] {
    const unmet = requirementsNamed(this.#rules.meta, rule, this.#rules.unmet(rule, inputs));
    return unmet.map(({ reason, label }) => reason ?? `Not met: ${label}.`);
  }

  /** The objections to each rule that no choice would allow. One that lacks an input is not judged. */
  survey(prospects: readonly Prospect[]): Map<string, string[]> {
    const barred = new Map<string, string[]>();
    for (const { rule, known, choices } of prospects) {
      const objections = this.#objectionsIfWhole(rule, known);
      const allows = (choice: Fields): boolean =>
        this.#objectionsIfWhole(rule, { ...known, ...choice }).length === 0;
      if (objections.length > 0 && !choices.some(allows)) barred.set(rule, objections);
    }
    return barred;
  }

  #objectionsIfWhole(rule: string, known: Fields): string[] {
    const validation = validateInputs(this.#rules.meta, rule, known);
    try {
      return validation.ok ? this.objections(rule, validation.inputs) : [];
    } catch (error) {
      if (!isRuleError(error)) throw error;
      return [error.message];
    }
  }

  odds(rule: string, inputs: Fields, of?: string): Odds {
    return this.#rules.odds(rule, inputs, { of });
  }

  explain(rule: string, inputs: Fields, faces: readonly number[]): Explanation<Value> {
    return this.#rules.explain(rule, inputs, scripted(faces));
  }

  /** The next step of an encounter. With `faces` it rolls nothing, and may want one more. */
  take(saved: unknown, rule: string, given: Fields, faces?: readonly number[]): Step | Wanted {
    const encounter = openEncounter(this.#rules, saved);
    try {
      return encounter.apply(rule, given, faces && scripted(faces));
    } catch (error) {
      if (!isRuleError(error) || error.code !== "too-few-dice") throw error;
      const { sides } = error as typeof error & Wanted;
      const inputs = { ...encounter.carried(rule), ...given } as Fields;
      return { sides, purpose: this.#purposeOfNext(rule, inputs, faces!) };
    }
  }

  /** Plays the rule out with low faces for the dice to come, to see which of its parts rolls next. */
  #purposeOfNext(rule: string, inputs: Fields, faces: readonly number[]): string | undefined {
    const ahead = [...faces];
    let [rolled, standIns] = [0, 0];
    // The faces vary, since a die that rerolls ones would never stop on ones alone.
    const roll = (sides: number): number => ahead.shift() ?? (standIns++ % sides) + 1;
    try {
      const { children } = this.#rules.explain(rule, inputs, { roll });
      return children.find((child) => (rolled += facesIn(child)) > faces.length)?.label;
    } catch (error) {
      if (!isRuleError(error)) throw error;
      return undefined;
    }
  }
}

function facesIn({ faces = [], children }: Reason): number {
  return children.reduce((sum, child) => sum + facesIn(child), faces.length);
}
