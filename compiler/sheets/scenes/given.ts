import type { Expression } from "../../model/expression.js";
import type { Field } from "../../model/ruleset.js";
import { figureOfRecord } from "../../model/scene-walk.js";
import type { Action, Scene } from "../../model/scene.js";
import { possessive } from "../../wording/names.js";
import { flag, message, noun, verbatim, type Phrase } from "../../wording/phrase.js";
import type { SheetContext } from "../context.js";
import { paragraph } from "../lines.js";
import { givenPhrase } from "./entries.js";
import type { Block } from "../model.js";

/** Where the inputs of a scene's rules come from. What holds for all that ask is said once. */
export class Givens {
  readonly #context: SheetContext;
  readonly #common = new Map<string, Phrase>();

  constructor(scene: Scene, context: SheetContext) {
    this.#context = context;
    const byInput = new Map<string, Map<string, Phrase>>();
    for (const action of scene.actions.values()) {
      for (const { input, value, from } of action.rule?.inputs ?? []) {
        if (value === undefined || from !== "scene") continue;
        const own = this.#settings(action, input, value);
        const earlier = byInput.get(input.name) ?? own;
        byInput.set(input.name, new Map([...earlier].filter(([words]) => own.has(words))));
      }
    }
    for (const settings of byInput.values())
      for (const [words, setting] of settings) this.#common.set(words, setting);
  }

  blocks(): Block[] {
    const settings = this.#context.sentences([...this.#common.values()]);
    const words = message("action.inRules", { settings: verbatim(settings) });
    return settings.length === 0 ? [] : paragraph("given", this.#context.words(words));
  }

  /** What is left to say of one action. */
  of(action: Action): Phrase[] {
    return (action.rule?.inputs ?? [])
      .flatMap(({ input, value, from }) =>
        value && (from === "action" || from === "scene")
          ? [...this.#settings(action, input, value)]
          : [],
      )
      .filter(([words]) => !this.#common.has(words))
      .map(([, setting]) => setting);
  }

  /** By their words. A value that only has the input's own name goes without saying. */
  #settings(action: Action, input: Field, written: Expression): Map<string, Phrase> {
    const phraser = this.#context.phraser(action.choices);
    const whole = phraser.simplified(written);
    const { base: value, sets } =
      whole.kind === "record" && whole.base
        ? { base: whole.base, sets: whole.sets }
        : { base: whole, sets: [] };
    const isNamesake = (field: Field, e: Expression): boolean =>
      (e.kind === "owned" && phraser.isOwn(e) && e.field.name === field.name) ||
      (e.kind === "local" && e.local.name === field.name) ||
      phraser.readsAs(phraser.quantity(figureOfRecord(e) ?? e), noun(field.label));
    const owner = noun(input.label);
    const fields = sets.map(({ field, value: given }) => {
      const known = phraser.known(given);
      if (typeof known === "boolean") return flag(field.label, known, owner);
      return field.type.kind === "boolean"
        ? message("setting.if", {
            label: flag(field.label, true, owner),
            when: phraser.condition(given),
          })
        : message("setting.formula", {
            label: possessive(phraser, owner, noun(field.label)),
            value: phraser.quantity(given, field),
          });
    });
    const own = isNamesake(input, phraser.simplified(value))
      ? []
      : [givenPhrase(phraser, { field: input, value })];
    return new Map([...own, ...fields].map((each) => [this.#context.text(each), each]));
  }
}
