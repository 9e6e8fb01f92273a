import type { Expression, Local } from "../../model/expression.js";
import type {
  Field,
  Modifier,
  Named,
  Repeat,
  Requirement,
  Rule,
  Step,
} from "../../model/ruleset.js";
import { hasOwnLabel } from "../../model/translation.js";
import {
  expressionsOf,
  memoised,
  requirementsOf,
  within as partsWithin,
} from "../../model/walk.js";
import { bindingOf, unbracketed } from "../../wording/brackets.js";
import { isProcedure } from "../../wording/calls.js";
import { demandsOf } from "../../wording/condition.js";
import { mergedStatements } from "../../wording/merge.js";
import { localName } from "../../wording/names.js";
import {
  BINDS,
  isMessage,
  message,
  slotOf,
  substituted,
  title,
  verbatim,
  type Phrase,
} from "../../wording/phrase.js";
import type { Phraser } from "../../wording/phraser.js";
import { withUnitShown } from "../../wording/values.js";
import type { SheetContext } from "../context.js";
import { line, plainText, withCapital, withFullStop } from "../lines.js";
import type { Line } from "../model.js";
import { derivedDefinition, type Definition } from "./definitions.js";
import { readerOf, readersTracks } from "./reader.js";

/** The inputs and steps that a rule's result rests on. A house rule may leave others with nothing to do. */
const localsUsed = memoised((rule: Rule): ReadonlySet<Local> => {
  const formulas = new Set(rule.steps.map(({ formula }) => formula));
  const readBy = (all: readonly Expression[]): Local[] =>
    partsWithin(all, "local").map(({ local }) => local);
  const used = new Set(readBy(expressionsOf(rule).filter((each) => !formulas.has(each))));
  for (const local of used)
    if (local.kind === "step") for (const each of readBy([local.formula])) used.add(each);
  return used;
});

/**
 * Chooses the words for each part of one rule: its author's where `SheetContext.authored` gives
 * any, and otherwise words derived from its logic. What constants switch off is left out.
 */
export class RuleParts {
  readonly rule: Rule;
  readonly context: SheetContext;
  readonly phraser: Phraser;

  constructor(rule: Rule, context: SheetContext) {
    this.rule = rule;
    this.context = context;
    this.phraser = context.phraser(rule.inputs.values());
    const figure = readerOf(rule, context.program.ruleset);
    if (!figure || !context.language.grammar.isVehicle(figure.label)) {
      this.phraser.reader = figure;
      this.phraser.readersOwn = readersTracks(rule, context.program.ruleset);
    }
    this.phraser.enter(rule);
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

  /** The inputs that the rule reads. */
  inputs(): Field[] {
    const used = localsUsed(this.rule);
    return [...this.rule.inputs.values()].filter((input) => used.has(input));
  }

  requirements(): Requirement[] {
    return requirementsOf(this.rule).filter(({ when }) => this.phraser.known(when) !== true);
  }

  /** What a requirement asks, as statements that must all hold. */
  demands(requirement: Requirement): readonly Phrase[] {
    const { when, whenText } = requirement;
    const authored =
      this.context.authored(requirement) ?? (whenText && this.context.line(whenText));
    return authored?.length ? [verbatim(authored)] : demandsOf(this.phraser, when);
  }

  /** The demands of several requirements, in which neighbours share their subject. */
  allDemands(requirements: readonly Requirement[]): Phrase[] {
    return mergedStatements(
      this.phraser,
      "and",
      requirements.flatMap((each) => this.demands(each)),
    );
  }

  /** Whether some words only give a heading. */
  repeats(phrase: Phrase, heading: string): boolean {
    return this.phraser.isCalled(phrase, heading);
  }

  /** Every step that the words so far rest on, or that has words of its own; so it is asked for last. */
  steps(): Definition[] {
    const used = localsUsed(this.rule);
    return this.#steps(
      (step) =>
        used.has(step) &&
        (step.text !== undefined || step.toldApart === true || this.phraser.isInlinedRoll(step)),
    );
  }

  /** The steps of these names, and those that they rest on. */
  stepsNamed(names: readonly string[]): Definition[] {
    return this.#steps(({ name }) => names.includes(name));
  }

  #steps(isWanted: (step: Step) => boolean): Definition[] {
    const printed: Definition[] = [];
    for (const step of this.rule.steps.toReversed()) {
      if (isWanted(step) || this.phraser.mentions(step)) printed.push(this.#step(step));
    }
    return printed.toReversed();
  }

  #step(step: Step): Definition {
    const { name, formula } = step;
    const [label, about] = [localName(this.phraser, step, title), this.#about(step)];
    if (this.phraser.isInlinedRoll(step)) {
      const form = isProcedure(step) ? "rule.resolveOnce" : "rule.rollOnce";
      return { name, label, about, form, value: this.phraser.quantity(formula) };
    }
    const authored = this.context.authored(step);
    // "You are at risk if you are aloft" reads better than two statements with a colon between.
    const isTest =
      step.type.kind === "boolean" &&
      [step.label, plainText(authored ?? [])].every((each) =>
        this.phraser.language.grammar.hasSubject(each),
      );
    return {
      name,
      label: authored ? label : withUnitShown(label, step, this.phraser.simplified(formula)),
      about,
      ...(authored
        ? { form: isTest ? "rule.if" : "rule.told", value: verbatim(authored) }
        : derivedDefinition(this.phraser, step, formula)),
    };
  }

  #about({ text }: Named): Line {
    return this.context.quick ? [] : this.context.line(text);
  }

  /** The rule's own formula. */
  formula(formula: Expression): Definition {
    const { name, label, formulaText } = this.rule;
    const words: Pick<Definition, "form" | "value"> = formulaText
      ? { form: "rule.told", value: verbatim(this.context.line(formulaText)) }
      : derivedDefinition(this.phraser, this.rule, formula);
    return { name, label: title(label), about: [], ...words };
  }

  /** "Resolve Steady, and go on from its result while it is Falling." */
  repetition({ callee, again }: Repeat): Line {
    const condition = substituted(this.phraser.condition(again.formula), (part) =>
      isMessage(part, "gives", "gives.not", "is", "is.not") &&
      part.kind === "message" &&
      this.phraser.isCalled(slotOf(part, "subject") ?? part, callee.label)
        ? { ...part, slots: { ...part.slots, subject: message("role.result") } }
        : undefined,
    );
    return this.context.words(message("rule.repeat", { rule: title(callee.label), condition }));
  }

  /** Those that can apply, and that then add something. */
  modifiers(all: readonly Modifier[]): Modifier[] {
    return all.filter(
      ({ when, add }) =>
        this.phraser.known(add) !== 0 && (when === undefined || this.phraser.known(when) !== false),
    );
  }

  /** A modifier that always adds the figure that it is named after, which needs no row. */
  baseTerm(modifier: Modifier): Phrase | undefined {
    const { when, add, label, stacksAs } = modifier;
    const always = when === undefined || this.phraser.known(when) === true;
    const hasWords =
      this.context.authored(modifier) !== undefined || this.#about(modifier).length > 0;
    if (!always || hasWords || stacksAs !== undefined || this.#tableOf(add)) return undefined;
    const term = this.phraser.quantity(add);
    return this.phraser.isCalled(term, label) ? term : undefined;
  }

  /** When a modifier applies. A label that its author wrote is taken to say so. */
  circumstance(modifier: Modifier): Line {
    const { label, when } = modifier;
    const labelSays = hasOwnLabel(modifier);
    const always = when === undefined || this.phraser.known(when) === true;
    const words =
      this.context.authored(modifier) ??
      (always || labelSays
        ? line(label)
        : withCapital(this.context.words(this.phraser.condition(when))));
    const about = this.#about(modifier);
    return about.length === 0 ? words : line(withFullStop(words), " ", about);
  }

  amount({ add }: Modifier): Phrase {
    const { type, unit } = this.rule;
    const value = this.phraser.quantity(add, { type, unit, signed: true });
    const table = this.#tableOf(add);
    if (table) return message("cell.see", { table });
    // A figure has its own sign, and so has whatever opens with one.
    const hasSign = (phrase: Phrase): boolean => {
      const first = slotOf(phrase, "left");
      return phrase.kind === "number"
        ? phrase.value < 0 || phrase.signed === true
        : first
          ? hasSign(first)
          : isMessage(phrase, "negative", "loss");
    };
    const isPlain = value.kind !== "number" && bindingOf(value) >= BINDS.product && !hasSign(value);
    return isPlain ? message("cell.plus", { value: unbracketed(value) }) : value;
  }

  /** The table in which an amount must be looked up. */
  #tableOf(amount: Expression): Phrase | undefined {
    const source = this.phraser.simplified(amount);
    const isLookUp =
      source.kind === "call" &&
      source.callee.kind === "table" &&
      this.phraser.known(amount) === undefined;
    return isLookUp ? title(source.callee.label) : undefined;
  }
}
