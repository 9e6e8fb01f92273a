import type { Expression } from "../model/expression.js";
import type { Requirement, Step } from "../model/ruleset.js";
import { rolls, stepsBehind } from "../model/walk.js";
import { attempt, fail, stop } from "../source/stop.js";
import { child, entriesOf, scalarAt, shortOrLong, type Entry, type Node } from "../source/tree.js";
import type { Scope } from "./expression.js";
import type { Formulas } from "./formulas.js";
import { checkNamed } from "./named.js";
import { checkProse } from "./prose.js";
import type { RequirementEntry } from "./shared-requirements.js";

/**
 * A rule's `requires`. They are tested before anything else but the steps that they read, so
 * every other step, and the outcomes, may take them to hold.
 */
export class Requirements {
  readonly #entries: readonly RequirementEntry[];
  readonly #formulas: Formulas;
  readonly #before: Scope;
  readonly #after: Scope;
  readonly #read = new Set<string>();
  /** Each entry, with the names that it reads. */
  readonly #needs: readonly { entry: RequirementEntry; names: readonly string[] }[];
  readonly #checked = new Map<Entry, Requirement | undefined>();

  constructor(rule: Node, formulas: Formulas, scope: Scope) {
    this.#entries = formulas.requirements;
    this.#formulas = formulas;
    this.#before = scope;
    this.#after = scope.inner();
    this.#needs = this.#entries.map((entry) => ({
      entry,
      names: [...new Set(formulas.namesIn(scalarAt(entry.value, "when")))],
    }));
    for (const { names } of this.#needs) names.forEach((name) => this.#read.add(name));
    for (const { key, value } of entriesOf(child(rule, "steps")).toReversed()) {
      if (this.#read.has(key.text))
        formulas.namesIn(shortOrLong(value, "formula")).forEach((name) => this.#read.add(name));
    }
  }

  /** The scope for a step, or for the body once all steps are declared. */
  scopeFor(step: string | undefined): Scope {
    if (step !== undefined && this.#read.has(step)) return this.#before;
    for (const { entry, names } of this.#needs) {
      if (this.#checked.has(entry) || names.some((name) => this.#before.laterSteps.has(name)))
        continue;
      this.#checked.set(
        entry,
        attempt(() => this.#check(entry)),
      );
    }
    return this.#after;
  }

  all(steps: readonly Step[]): Requirement[] {
    if (this.#entries.length === 0) return [];
    const requirements = this.#entries.map((entry) => this.#checked.get(entry) ?? stop());
    const reachesDice = (tests: readonly Expression[]): boolean =>
      tests.some(rolls) || stepsBehind(tests, steps).some(({ formula }) => rolls(formula));
    const tests = requirements.map(({ when }) => when);
    const rolling = reachesDice(tests) && tests.find((test) => reachesDice([test]));
    if (rolling)
      fail(this.#before.context.reporter, "dice-not-allowed", rolling.span, {
        place: "a requirement",
      });
    return requirements;
  }

  #check({ key, value, shared }: RequirementEntry): Requirement {
    const scope = this.#before;
    const { context } = scope;
    const lacks =
      shared &&
      this.#formulas
        .variablesIn(scalarAt(value, "when"), context)
        .find((name) => shared.locals.has(name) && !scope.hasVariable(name));
    if (shared && lacks) {
      const facts = { requirement: key.text, rule: shared.listing.text, lacks };
      fail(context.reporter, "requirement-does-not-fit", shared.listing.span, facts);
    }
    const when = this.#formulas.condition(value, scope) ?? stop();
    this.#after.assume(when, true);
    if (shared) {
      const { kind: _kind, rules: _rules, ...described } = shared.declaration;
      return { ...described, when, shared: shared.declaration };
    }
    return {
      ...checkNamed(key, value, context),
      when,
      whenText: checkProse(scalarAt(value, "when_text"), context),
      toldApart: child(value, "summary") !== undefined,
      reason: checkProse(scalarAt(value, "else"), context),
    };
  }
}
