import type { Expression } from "../../model/expression.js";
import type { Callable, Field, Setting } from "../../model/ruleset.js";
import { figureOfRecord } from "../../model/scene-walk.js";
import type { Action, InputSource, Scene } from "../../model/scene.js";
import { argumentPhrase, isNamed, withArguments, type Argument } from "../../wording/arguments.js";
import { isNaming } from "../../wording/names.js";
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
  readonly #context: SheetContext;
  readonly #phraserOf: (action: Action) => Phraser;
  /** For each action, the arguments of each input. */
  readonly #own = new Map<Action, Map<InputSource, Arguments>>();
  #forAll: Arguments = new Map();
  #forRule = new Map<Callable, Arguments>();

  constructor(scene: Scene, context: SheetContext, phraserOf: (action: Action) => Phraser) {
    this.#context = context;
    this.#phraserOf = phraserOf;
    this.update([...scene.actions.values()]);
  }

  /** Words the inputs of some actions afresh. */
  update(actions: readonly Action[]): void {
    for (const action of actions) {
      const sources = (action.rule?.inputs ?? []).map((source): [InputSource, Arguments] => {
        const { input, value, from } = source;
        const told =
          value && from !== "default" ? argumentsFor(this.#phraserOf(action), input, value) : [];
        return [source, new Map(told.map((each) => [this.#context.text(each.phrase), each]))];
      });
      this.#own.set(action, new Map(sources));
    }
    const byInput = new Map<string, Arguments[]>();
    for (const [{ input, from }, told] of [...this.#own.values()].flatMap((own) => [...own]))
      if (from === "scene") byInput.set(input.name, [...(byInput.get(input.name) ?? []), told]);
    this.#forAll = new Map([...byInput.values()].flatMap((all) => [...shared(all)]));
    this.#forRule = new Map();
    const all = [...this.#own.keys()];
    for (const callable of new Set(all.flatMap(({ rule }) => rule?.callable ?? []))) {
      const users = all.filter(({ rule }) => rule?.callable === callable);
      // An action with a phrase of its own says these itself.
      const derived = users.filter(({ givenText }) => this.#context.line(givenText).length === 0);
      const common = shared(derived.length > 1 ? users.map((action) => this.#left(action)) : []);
      if (common.size > 1) this.#forRule.set(callable, common);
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
    const all = [...(this.#own.get(action)?.values() ?? [])].flatMap((told) => [...told]);
    return new Map(all.filter(([words]) => !this.#forAll.has(words) && !forRule?.has(words)));
  }
}

/** A record that is built for the occasion is told field by field. */
function argumentsFor(phraser: Phraser, input: Field, written: Expression): Argument[] {
  const { base, sets } = builtFrom(phraser, written);

  const own: Setting[] =
    base && !isNamesake(phraser, input, base) ? [{ field: input, value: base }] : [];
  return [
    ...own.map((setting) => argumentPhrase(phraser, setting)),
    ...sets.map((setting) =>
      argumentPhrase(phraser, setting, { owner: definite(phraser, nounOf(phraser, input.label)) }),
    ),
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
    isNamed(e, field) ||
    (isNaming(e) &&
      phraser.known(e) === undefined &&
      phraser.isCalled(phraser.quantity(figureOfRecord(e) ?? e), field.label))
  );
}
