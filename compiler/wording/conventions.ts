import type { Expression, ExpressionOf } from "../model/expression.js";
import type { Callable, Field, Setting } from "../model/ruleset.js";
import { isSceneLocal } from "../model/scene-walk.js";
import { identityOf, within } from "../model/walk.js";

type Call = ExpressionOf<"call">;

/** Whether it reads only the actor, the target and the scene, and so means the same in any action. */
function isPortable(value: Expression): boolean {
  return (
    within([value], "owned").length > 0 &&
    within([value], "local").every(
      ({ local }) => isSceneLocal(local) && ["actor", "target"].includes(local.name),
    )
  );
}

/**
 * The arguments that most of a scene's calls of a rule share, which a sheet states once. The scene
 * is worded first to `note` its calls. After `settle`, a call tells only where it differs.
 */
export class Conventions {
  /** What each call tells, by where it is written. A shared entry is worded for each of its actions. */
  readonly #noted = new Map<Callable, Map<string, readonly Setting[]>>();
  readonly #usual = new Map<Field, Expression>();

  note({ callee, span }: Call, told: readonly Setting[]): void {
    const calls = this.#noted.get(callee) ?? new Map<string, readonly Setting[]>();
    this.#noted.set(callee, calls.set(`${span.file.path} ${span.start}`, told));
  }

  /** Adopts each argument that most calls give, and gives them by rule. */
  settle(): Map<Callable, Setting[]> {
    const adopted = new Map<Callable, Setting[]>();
    for (const [callee, calls] of this.#noted) {
      const told = [...calls.values()].flat().filter(({ value }) => isPortable(value));
      const settings = [...callee.inputs.values()].flatMap((input) => {
        const given = told.filter(({ field }) => field === input);
        const identities = given.map(({ value }) => identityOf(value));
        const usual = given.find((_, at) => {
          const count = identities.filter((each) => each && each === identities[at]).length;
          return count > 1 && count > calls.size / 2;
        });
        return usual ?? [];
      });
      for (const { field, value } of settings) this.#usual.set(field, value);
      if (settings.length > 0) adopted.set(callee, settings);
    }
    return adopted;
  }

  governs(input: Field): boolean {
    return this.#usual.has(input);
  }

  isUsual(input: Field, value: Expression): boolean {
    const usual = this.#usual.get(input);
    return usual !== undefined && identityOf(usual) === identityOf(value);
  }

  /** The defaults that a call takes where a convention would otherwise be assumed. */
  unstated({ callee, args, span }: Call): Setting[] {
    return [...callee.inputs.values()]
      .filter((input) => this.governs(input) && !args.some(({ field }) => field === input))
      .map((field) => ({
        field,
        value: { kind: "literal", value: field.default ?? null, type: field.type, span },
      }));
  }
}
