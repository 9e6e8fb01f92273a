import { languageOf } from "../wording/language.js";
import type { Dice } from "../../runtime/dice.js";
import type { Explanation } from "../../runtime/explanation.js";
import type { Meta } from "../../runtime/meta.js";
import type { Odds, OddsOptions } from "../../runtime/odds/index.js";
import { openScene, sceneRules, type Scene } from "../../runtime/scene/index.js";
import type { SceneRules } from "../../runtime/scene/state.js";
import { openSolver, type SceneSolver } from "../../runtime/solve/index.js";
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
import { describe, metaKey } from "../emit/meta.js";
import { javaScriptOf } from "../emit/print.js";
import { sceneCode } from "../emit/scene/index.js";
import { solvingCode } from "../emit/scene/solving.js";
import type { Expression } from "../model/expression.js";
import { formatOf, measureOf } from "../model/names.js";
import type { Callable, Prose, Ruleset } from "../model/ruleset.js";
import type { Scene as SceneModel } from "../model/scene.js";

type Entry<Second, Result> = (inputs: Fields, second?: Second) => Result;

/**
 * A ruleset ready to run. It executes the code that a package holds, less the types, and emits
 * each function only when it is first needed.
 */
export class Program {
  readonly ruleset: Ruleset;
  readonly #emitter: Emitter;
  readonly #linked = new WeakMap<Declaration, unknown>();
  #meta?: Meta;

  constructor(ruleset: Ruleset) {
    this.ruleset = ruleset;
    this.#emitter = new Emitter(this, { typed: false });
  }

  /** The value of any declaration, such as a function that a package exports. */
  link<T>(declaration: Declaration): T {
    if (!this.#linked.has(declaration)) {
      const printed = this.#emitter.printed(declaration);
      const imports = new Map([
        ...Array.from(
          printed.uses,
          (used) => [this.#emitter.linkName(used), this.#imported(used)] as const,
        ),
        ...Array.from(printed.helpers, ({ name, value }) => [name, value] as const),
      ]);
      // oxlint-disable-next-line typescript/no-implied-eval -- running emitted code is this file's job
      const instantiate = new Function(
        "$imports",
        `"use strict";\nconst [${[...imports.keys()].join(", ")}] = $imports;\nreturn ${javaScriptOf(printed)};`,
      );
      this.#linked.set(declaration, instantiate([...imports.values()]));
    }
    return this.#linked.get(declaration) as T;
  }

  #imported(declaration: Declaration): unknown {
    if (!declaration.lazy) return this.link(declaration);
    let linked: ((...args: unknown[]) => unknown) | undefined;
    return (...args: unknown[]) => (linked ??= this.link<() => unknown>(declaration))(...args);
  }

  /** The function that a package exports for a rule or a table. */
  functionOf(callable: Callable): Entry<Dice, Value> {
    return this.link(plainExport(callable));
  }

  run(callable: Callable, inputs: Fields, dice?: Dice): Value {
    return this.functionOf(callable)(inputs, dice);
  }

  explain(callable: Callable, inputs: Fields, dice?: Dice): Explanation<Value> {
    return this.link<Entry<Dice, Explanation<Value>>>(explainExport(callable))(inputs, dice);
  }

  /** `options.of` is a camelCase key, or a path of them with dots between. */
  odds(callable: Callable, inputs: Fields, options?: OddsOptions): Odds {
    return this.link<Entry<OddsOptions, Odds>>(oddsExport(callable))(inputs, options);
  }

  /** The names of the requirements that these inputs do not meet. */
  unmet(callable: Callable, inputs: Fields): readonly string[] {
    const exported = requirementsExport(callable);
    return exported ? this.link<Entry<never, string[]>>(exported)(inputs) : [];
  }

  /** The ruleset as plain JSON. */
  get meta(): Meta {
    return (this.#meta ??= describe(this));
  }

  /** A scene's emitted code, with its description. */
  sceneRules(scene: SceneModel): SceneRules {
    const rules = sceneRules(this.meta, metaKey(scene), this.link(sceneCode(scene)));
    return { ...rules, best: (state) => this.solver(scene).best(state) };
  }

  /** The functions that solve and simulate a scene. */
  solver(scene: SceneModel): SceneSolver {
    return openSolver(this.sceneRules(scene), this.link(solvingCode(scene)));
  }

  /** The functions that start and play a scene. */
  scene(scene: SceneModel): Scene {
    return openScene(this.sceneRules(scene));
  }

  /** The value of an expression that has no dice and reads no input. */
  evaluate(e: Expression): Value {
    if (e.kind === "constant") return e.constant.value;
    return this.link<() => Value>(placeholderFunction(e))();
  }

  /** Prose with its placeholders filled in. */
  prose(prose: Prose): string {
    return prose
      .map((part) =>
        typeof part === "string"
          ? part
          : inWords(this.evaluate(part), formatOf(measureOf(part)), languageOf(this.ruleset).style),
      )
      .join("");
  }
}
