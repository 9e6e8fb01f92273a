import type { Expression } from "../../model/expression.js";
import type { Callable, Field, Setting } from "../../model/ruleset.js";
import { figureOfRecord } from "../../model/scene-walk.js";
import type { Action, Scene } from "../../model/scene.js";
import { argumentPhrase, withArguments, type Argument } from "../../wording/arguments.js";
import { definite, nounOf } from "../../wording/nouns.js";
import { message, title, type Phrase } from "../../wording/phrase.js";
import type { Phraser } from "../../wording/phraser.js";
import type { SheetContext } from "../context.js";

/** Arguments by their words. */
type Arguments = ReadonlyMap<string, Argument>;

function shared([first = new Map(), ...rest]: readonly Arguments[]): Arguments {
  return new Map([...first].filter(([words]) => rest.every((other) => other.has(words))));
}

/** Where the inputs of a scene's rules come from. What holds for all that ask is said once. */
export class Givens {
  readonly #own = new Map<Action, Arguments>();
  readonly #forAll: Arguments;
  readonly #forRule = new Map<Callable, Arguments>();

  constructor(scene: Scene, context: SheetContext, phraserOf: (action: Action) => Phraser) {
    const byInput = new Map<string, Arguments[]>();
    for (const action of scene.actions.values()) {
      const phraser = phraserOf(action);
      const all = (action.rule?.inputs ?? []).flatMap(({ input, value, from }) => {
        if (value === undefined || (from !== "scene" && from !== "action")) return [];
        const told = argumentsFor(phraser, input, value).map(
          (each) => [context.text(each.phrase), each] as const,
        );
        if (from === "scene")
          byInput.set(input.name, [...(byInput.get(input.name) ?? []), new Map(told)]);
        return told;
      });
      this.#own.set(action, new Map(all));
    }
    this.#forAll = new Map([...byInput.values()].flatMap((all) => [...shared(all)]));
    const rules = new Set([...scene.actions.values()].flatMap(({ rule }) => rule?.callable ?? []));
    for (const callable of rules) {
      const users = [...scene.actions.values()].filter(({ rule }) => rule?.callable === callable);
      const common = shared(users.map((action) => this.#left(action)));
      if (users.length > 1 && common.size > 1) this.#forRule.set(callable, common);
    }
  }

  /** What is said ahead of the actions, by a key of its own. */
  preamble(): [key: string, words: Phrase][] {
    const forAll = withArguments(message("action.inRules"), [...this.#forAll.values()]);
    const forRules = Array.from(this.#forRule, ([{ name, label }, all]): [string, Phrase] => [
      `given-${name}`,
      withArguments(message("action.inRule", { rule: title(label) }), [...all.values()]),
    ]);
    return this.#forAll.size === 0 ? forRules : [["given", forAll], ...forRules];
  }

  /** What is left to say of one action. */
  of(action: Action): Argument[] {
    return [...this.#left(action).values()];
  }

  #left(action: Action): Arguments {
    const forRule = action.rule && this.#forRule.get(action.rule.callable);
    const all = [...(this.#own.get(action) ?? [])];
    return new Map(all.filter(([words]) => !this.#forAll.has(words) && !forRule?.has(words)));
  }
}

/** A record that is built for the occasion is told field by field. */
function argumentsFor(phraser: Phraser, input: Field, written: Expression): Argument[] {
  const { base, sets } = builtFrom(phraser, written);
  const owner = definite(phraser, nounOf(phraser, input.label));
  const own: Setting[] =
    base && !isNamesake(phraser, input, base) ? [{ field: input, value: base }] : [];
  return [
    ...own.map((setting) => argumentPhrase(phraser, setting)),
    ...sets.map((setting) => argumentPhrase(phraser, setting, { owner })),
  ];
}

function builtFrom(
  phraser: Phraser,
  written: Expression,
): { base?: Expression; sets: readonly Setting[] } {
  const whole = phraser.simplified(written);
  if (whole.kind !== "record") return { base: whole, sets: [] };
  const { base, sets } = whole.base
    ? builtFrom(phraser, whole.base)
    : { base: undefined, sets: [] };
  const kept = sets.filter(({ field }) => !whole.sets.some((each) => each.field === field));
  return { base, sets: [...kept, ...whole.sets] };
}

/** A value that only has the input's own name goes without saying. */
export function isNamesake(phraser: Phraser, field: Field, written: Expression): boolean {
  const e = phraser.simplified(written);
  return (
    (e.kind === "owned" && phraser.isOwn(e) && e.field.name === field.name) ||
    (e.kind === "local" && e.local.name === field.name) ||
    (phraser.known(e) === undefined &&
      phraser.isCalled(phraser.quantity(figureOfRecord(e) ?? e), field.label))
  );
}
