import type { Dice } from "../../runtime/dice.js";
import type { Explanation } from "../../runtime/explanation.js";
import type { Odds, OddsOptions } from "../../runtime/odds/index.js";
import type { Fields, Value } from "../../runtime/value.js";
import { inWords } from "../../runtime/words.js";
import { Emitter, type Declaration } from "../emit/emitter.js";
import {
  explainExport,
  oddsExport,
  placeholderFunction,
  plainExport,
  requirementsExport,
} from "../emit/exports.js";
import type { Expression } from "../model/expression.js";
import { formatOf, measureOf } from "../model/names.js";
import type { Callable, Prose, Ruleset } from "../model/ruleset.js";

type Entry<Second, Result> = (inputs: Fields, second?: Second) => Result;

/**
 * A ruleset ready to run. It executes the code that a package holds, less the types, and emits
 * each function only when it is first needed.
 */
export class Program {
  readonly ruleset: Ruleset;
  readonly #emitter: Emitter;
  readonly #linked = new WeakMap<Declaration, unknown>();

  constructor(ruleset: Ruleset) {
    this.ruleset = ruleset;
    this.#emitter = new Emitter(ruleset, { typed: false, prose: (prose) => this.prose(prose) });
  }

  #link<T>(declaration: Declaration): T {
    if (!this.#linked.has(declaration)) {
      const { code, uses, helpers } = declaration.written;
      const names = [
        ...Array.from(uses, ({ linkName }) => linkName),
        ...Array.from(helpers, ({ name }) => name),
      ];
      const values = [
        ...Array.from(uses, (used) => this.#link(used)),
        ...Array.from(helpers, ({ value }) => value),
      ];
      // oxlint-disable-next-line typescript/no-implied-eval -- running emitted code is this file's job
      const instantiate = new Function(
        "$imports",
        `"use strict";\nconst [${names.join(", ")}] = $imports;\n${code}\nreturn ${declaration.local};`,
      );
      this.#linked.set(declaration, instantiate(values));
    }
    return this.#linked.get(declaration) as T;
  }

  /** The function that a package exports for a rule or a table. */
  functionOf(callable: Callable): Entry<Dice, Value> {
    return this.#link(plainExport(callable, this.#emitter));
  }

  run(callable: Callable, inputs: Fields, dice?: Dice): Value {
    return this.functionOf(callable)(inputs, dice);
  }

  explain(callable: Callable, inputs: Fields, dice?: Dice): Explanation<Value> {
    return this.#link<Entry<Dice, Explanation<Value>>>(explainExport(callable, this.#emitter))(
      inputs,
      dice,
    );
  }

  /** `options.of` is a camelCase key, or a path of them with dots between. */
  odds(callable: Callable, inputs: Fields, options?: OddsOptions): Odds {
    return this.#link<Entry<OddsOptions, Odds>>(oddsExport(callable, this.#emitter))(
      inputs,
      options,
    );
  }

  /** The names of the requirements that these inputs do not meet. */
  unmet(callable: Callable, inputs: Fields): readonly string[] {
    if (
      callable.kind === "table" ||
      callable.body.kind !== "outcomes" ||
      callable.body.requires.length === 0
    )
      return [];
    return this.#link<Entry<never, string[]>>(
      requirementsExport(callable, callable.body, this.#emitter),
    )(inputs);
  }

  /** The value of an expression that has no dice and reads no input. */
  evaluate(e: Expression): Value {
    if (e.kind === "constant") return e.constant.value;
    return this.#link<() => Value>(placeholderFunction(e, this.#emitter))();
  }

  /** Prose with its placeholders filled in. */
  prose(prose: Prose): string {
    return prose
      .map((part) =>
        typeof part === "string" ? part : inWords(this.evaluate(part), formatOf(measureOf(part))),
      )
      .join("");
  }
}
