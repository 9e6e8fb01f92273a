import type { Expression } from "../../model/expression.js";
import { hasOwnLabel } from "../../model/translation.js";
import type {
  Field,
  Measured,
  Modifier,
  Named,
  Outcome,
  Repeat,
  Requirement,
  Rule,
  Setting,
  Step,
} from "../../model/ruleset.js";
import { expressionsOf, within as partsWithin } from "../../model/walk.js";
import { bindingOf, within } from "../../wording/brackets.js";
import { demandsOf } from "../../wording/condition.js";
import { poolPhrase } from "../../wording/dice.js";
import { effectsOf, exceptionOf } from "../../wording/effects.js";
import { isNaming, localName } from "../../wording/names.js";
import {
  BINDS,
  isMessage,
  message,
  noun,
  series,
  title,
  verbatim,
  type Phrase,
} from "../../wording/phrase.js";
import type { Phraser } from "../../wording/phraser.js";
import { wholeQuantity } from "../../wording/quantity.js";
import type { SheetContext } from "../context.js";
import { asSentence, joined, line, withCapital, withFullStop } from "../lines.js";
import type { Line } from "../model.js";

/** What a step or a formula is. `form` is the message that joins its label to its value. */
export interface Definition {
  readonly name: string;
  readonly form:
    | "rule.equals"
    | "rule.is"
    | "rule.if"
    | "rule.unlessStated"
    | "rule.told"
    | "rule.rollOnce";
  readonly label: Phrase;
  readonly value: Phrase;
  /** The author's text, which follows it. */
  readonly about: Line;
}

export interface LiveOutcome {
  readonly outcome: Outcome;
  /** Absent on the last. */
  readonly when?: Phrase;
}

/**
 * Chooses the words for each part of one rule: its author's where `SheetContext.authored` gives
 * any, and otherwise words derived from its logic. What constants switch off is left out.
 */
export class RuleParts {
  readonly rule: Rule;
  readonly context: SheetContext;
  readonly #phraser: Phraser;

  constructor(rule: Rule, context: SheetContext) {
    this.rule = rule;
    this.context = context;
    this.#phraser = context.phraser(rule.inputs.values());
    this.#phraser.inline(rule.steps);
  }

  /** The footnote with the rulings on the rule, on its parts and on the constants that it reads. */
  note(): Line {
    const { inputs, steps, body } = this.rule;
    const own =
      body.kind === "formula" || body.kind === "repeat"
        ? []
        : body.kind === "modifiers"
          ? body.modifiers
          : [...body.requires, ...body.outcomes];
    const constants = partsWithin(expressionsOf(this.rule), "constant").map(
      ({ constant }) => constant,
    );
    return this.context.note(this.rule, [...inputs.values(), ...steps, ...own, ...constants]);
  }

  requirements(): Requirement[] {
    const { body } = this.rule;
    const all = body.kind === "outcomes" ? body.requires : [];
    return all.filter(({ when }) => this.#phraser.known(when) !== true);
  }

  /** What a requirement asks, as statements that must all hold. */
  demands(requirement: Requirement): readonly Phrase[] {
    const { when, whenText } = requirement;
    const authored =
      this.context.authored(requirement) ?? (whenText && this.context.line(whenText));
    return authored?.length ? [verbatim(authored)] : demandsOf(this.#phraser, when);
  }

  /** Whether some words only give a heading. */
  repeats(phrase: Phrase, heading: string): boolean {
    return this.#phraser.readsAs(phrase, noun(heading));
  }

  /** Every step that the words so far rest on, or that has words of its own; so it is asked for last. */
  steps(): Definition[] {
    return this.#steps(
      (step) =>
        step.text !== undefined || step.toldApart === true || this.#phraser.isInlinedRoll(step),
    );
  }

  /** The steps of these names, and those that they rest on. */
  stepsNamed(names: readonly string[]): Definition[] {
    return this.#steps(({ name }) => names.includes(name));
  }

  #steps(isWanted: (step: Step) => boolean): Definition[] {
    const printed: Definition[] = [];
    for (const step of this.rule.steps.toReversed()) {
      if (isWanted(step) || this.#phraser.mentions(step)) printed.push(this.#step(step));
    }
    return printed.toReversed();
  }

  #step(step: Step): Definition {
    const { name, formula } = step;
    const [label, about] = [localName(this.#phraser, step, title), this.#about(step)];
    if (this.#phraser.isInlinedRoll(step))
      return { name, label, about, form: "rule.rollOnce", value: this.#phraser.quantity(formula) };
    const authored = this.context.authored(step);
    return {
      name,
      label,
      about,
      ...(authored
        ? { form: "rule.told", value: verbatim(authored) }
        : this.#derived(step, formula)),
    };
  }

  #about({ text }: Named): Line {
    return this.context.quick ? [] : this.context.line(text);
  }

  /** The rule's own formula. */
  formula(formula: Expression): Definition {
    const { name, label } = this.rule;
    return { name, label: title(label), about: [], ...this.#derived(this.rule, formula) };
  }

  /** "Resolve Steady, and go on from its result while it is Falling." */
  repetition({ callee, again }: Repeat): Line {
    const slots = { rule: title(callee.label), condition: this.#phraser.condition(again.formula) };
    return this.context.words(message("rule.repeat", slots));
  }

  /** "Roll = d20 + bonus", "Grounded if the wind is over 30 mph". */
  #derived(subject: Named & Measured, formula: Expression): Pick<Definition, "form" | "value"> {
    const phraser = this.#phraser;
    const source = phraser.simplified(formula);
    if (subject.type.kind === "boolean") {
      if (
        source.kind === "otherwise" &&
        phraser.readsAs(phraser.condition(source.left), noun(subject.label))
      ) {
        return { form: "rule.unlessStated", value: phraser.condition(source.right) };
      }
      const value = phraser.condition(formula);
      const isStatement = bindingOf(value) > BINDS.cases && !isMessage(value, "always", "never");
      return { form: isStatement ? "rule.if" : "rule.is", value };
    }
    const isRecord = subject.type.kind === "record";
    if (
      isRecord &&
      source.kind === "call" &&
      source.callee.kind === "table" &&
      source.args.length > 0
    ) {
      const keys = source.args.map(({ field, value }) =>
        within(phraser.quantity(value, field), BINDS.sum),
      );
      return {
        form: "rule.is",
        value: message("rule.lookUp", {
          keys: series(keys, "and"),
          table: title(source.callee.label),
        }),
      };
    }
    const value = poolPhrase(phraser, source) ?? wholeQuantity(phraser, formula, subject);
    return { form: isRecord ? "rule.is" : "rule.equals", value };
  }

  /** Those that can apply, and that then add something. */
  modifiers(all: readonly Modifier[]): Modifier[] {
    return all.filter(
      ({ when, add }) =>
        this.#phraser.known(add) !== 0 &&
        (when === undefined || this.#phraser.known(when) !== false),
    );
  }

  /** A modifier that always adds the figure that it is named after, which needs no row. */
  baseTerm(modifier: Modifier): Phrase | undefined {
    const { when, add, label, stacksAs } = modifier;
    const always = when === undefined || this.#phraser.known(when) === true;
    const hasWords =
      this.context.authored(modifier) !== undefined || this.#about(modifier).length > 0;
    if (!always || hasWords || stacksAs !== undefined || this.#tableOf(add)) return undefined;
    const term = this.#phraser.quantity(add);
    return this.#phraser.readsAs(term, noun(label)) ? term : undefined;
  }

  /** When a modifier applies. A label that its author wrote is taken to say so. */
  circumstance(modifier: Modifier): Line {
    const { label, when } = modifier;
    const labelSays = hasOwnLabel(modifier);
    const always = when === undefined || this.#phraser.known(when) === true;
    const words =
      this.context.authored(modifier) ??
      (always || labelSays
        ? line(label)
        : withCapital(this.context.words(this.#phraser.condition(when))));
    const about = this.#about(modifier);
    return about.length === 0 ? words : line(withFullStop(words), " ", about);
  }

  amount({ add }: Modifier): Phrase {
    const { type, unit } = this.rule;
    const value = this.#phraser.quantity(add, { type, unit, signed: true });
    const table = this.#tableOf(add);
    if (table) return message("cell.see", { table });
    const isName = value.kind !== "number" && isNaming(this.#phraser.simplified(add));
    return isName ? message("cell.plus", { value }) : value;
  }

  /** The table in which an amount must be looked up. */
  #tableOf(amount: Expression): Phrase | undefined {
    const source = this.#phraser.simplified(amount);
    const isLookUp =
      source.kind === "call" &&
      source.callee.kind === "table" &&
      this.#phraser.known(amount) === undefined;
    return isLookUp ? title(source.callee.label) : undefined;
  }

  /** Those that can happen, each with its condition. */
  outcomes(all: readonly Outcome[]): LiveOutcome[] {
    const live: LiveOutcome[] = [];
    for (const outcome of all) {
      const { when } = outcome;
      if (when === undefined || this.#phraser.known(when) === true) return [...live, { outcome }];
      if (this.#phraser.known(when) === false) continue;
      const written = outcome.whenText && verbatim(this.context.line(outcome.whenText));
      live.push({ outcome, when: written ?? this.#phraser.condition(when) });
    }
    return live;
  }

  /** What is written about an outcome; and what it sets for itself, unless its author's words say so. */
  effect(outcome: Outcome): Line {
    const { body } = this.rule;
    const kind =
      body.kind === "outcomes"
        ? body.outcomes.find(({ name }) => name === outcome.countsAs)
        : undefined;
    const countsAs = this.context.sentences(
      kind ? [message("rule.countsAs", { outcome: title(kind.label) })] : [],
    );
    if (this.context.authored(outcome))
      return joined([countsAs, withFullStop(this.context.lineAbout(outcome))]);
    const own = this.#settings(outcome.sets.filter(({ shared }) => !shared));
    return joined([countsAs, withFullStop(this.context.line(outcome.text)), own]);
  }

  /** What the rule's own `then` sets, where it has words of its own or any outcome leaves it to be said. */
  commonEffect(outcomes: readonly LiveOutcome[]): Line {
    const { body } = this.rule;
    const resultOf = ({ field }: Setting): Field | undefined =>
      body.kind === "outcomes" ? body.result.fields.get(field.name) : undefined;
    const unsaid = outcomes.flatMap(({ outcome }) =>
      outcome.sets.filter(
        (setting) =>
          setting.shared && (resultOf(setting)?.toldApart ?? !this.context.authored(outcome)),
      ),
    );
    const settings = new Map(unsaid.map((each) => [each.field.name, each]));
    return joined(
      Array.from(settings.values(), (setting) => {
        const words = resultOf(setting)?.thenText;
        return words ? asSentence(this.context.line(words)) : this.#settings([setting]);
      }),
    );
  }

  #settings(sets: readonly Setting[]): Line {
    const { inputs, body } = this.rule;
    const everySet =
      body.kind === "outcomes" ? body.outcomes.flatMap((outcome) => outcome.sets) : [];
    const effects = sets.flatMap((setting) => {
      const { name } = setting.field;
      const isState = inputs.has(name);
      const said = effectsOf(this.#phraser, setting, isState);
      if (said.length > 0 || setting.shared) return said;
      const usual = everySet.find(({ shared, field }) => shared && field.name === name);
      const overrides = usual !== undefined && effectsOf(this.#phraser, usual, isState).length > 0;
      return overrides ? exceptionOf(this.#phraser, setting, isState) : [];
    });
    return this.context.sentences(effects);
  }
}
