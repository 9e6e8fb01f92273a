import type { Value } from "../../runtime/value.js";
import type { Expression, ExpressionOf, Local } from "../model/expression.js";
import { measureOf } from "../model/names.js";
import type { Callable, Field, Measured, Rule, Step } from "../model/ruleset.js";
import { hasOwnLabel } from "../model/translation.js";
import { innermost } from "../model/type.js";
import { expressionsOf, memoised, rolls, within } from "../model/walk.js";
import { momentName } from "../model/scene-walk.js";
import { bindingOf, bracketDepth } from "./brackets.js";
import { conditionPhrase } from "./condition.js";
import type { Conventions } from "./conventions.js";
import type { Language } from "./language.js";
import { BINDS, isMessage, message, noun, slotOf, title, type Phrase } from "./phrase.js";
import { quantityPhrase } from "./quantity.js";
import { Simplifier, type Evaluate } from "./simplify.js";
import { valuePhrase } from "./values.js";

/** In characters. It also keeps a chain of steps from growing with each use. */
const LONGEST_INLINED = 48;

const localsRead = memoised((rule: Rule): Local[] =>
  within(expressionsOf(rule), "local").map(({ local }) => local),
);

/** Turns the expressions of one rule into phrases. */
export class Phraser {
  readonly language: Language;
  readonly inputs: readonly Field[];
  /** An explanation gives a value beside every name, and so has no room for articles. */
  readonly isTerse: boolean = false;
  /** The input that is the reader's own figure, although the rule has no other of its kind. */
  reader?: Field;
  /** The inputs that are the reader's own values: "your altitude". */
  readersOwn: readonly Local[] = [];
  /** In a scene, the arguments that are stated once for all of a rule's calls. */
  conventions?: Conventions;
  /** The rules and tables that its words have named. */
  readonly callees = new Set<Callable>();
  readonly #simplifier: Simplifier;
  /** Those of the rule and of its printed steps, in lower case. */
  readonly #ownLabels = new Set<string>();
  readonly #mentioned = new Set<Local>();

  constructor(language: Language, evaluate: Evaluate, inputs: Iterable<Field> = []) {
    this.language = language;
    this.inputs = [...inputs];
    this.#simplifier = new Simplifier(evaluate);
  }

  /** Spares a reader each step that only names a figure, a table's row, a test or another rule. */
  enter(rule: Rule): void {
    const { steps, body } = rule;
    const reads = steps.length > 0 ? localsRead(rule) : [];
    const last = body.kind === "formula" && body.formula.kind === "local" && body.formula.local;
    const taken = new Set<string>();
    for (const step of steps) {
      if (step.text || step.summary || step.toldApart) continue;
      const isReadOnce = reads.indexOf(step) === reads.lastIndexOf(step) && !rolls(step.formula);
      const words = step === last && isReadOnce ? step.name : this.#replacement(step, isReadOnce);
      // Two rolls of one kind must keep their own names.
      if (words === undefined || (rolls(step.formula) && taken.has(words))) continue;
      taken.add(words);
      this.#simplifier.inlined.add(step);
    }
    this.#mentioned.clear();
    for (const { label } of [rule, ...steps.filter((step) => !this.#simplifier.inlined.has(step))])
      this.#ownLabels.add(label.toLowerCase());
  }

  /** Whether the rule, an input or a step goes by this label, so that nothing else can. */
  isOwnLabel(label: string): boolean {
    return (
      this.#ownLabels.has(label.toLowerCase()) || this.inputs.some((input) => input.label === label)
    );
  }

  /** Whether a phrase says no more than a label. */
  isCalled(phrase: Phrase, label: string): boolean {
    const isYours =
      isMessage(phrase, "possessive") && isMessage(slotOf(phrase, "owner") ?? phrase, "you");
    const bare =
      isYours || isMessage(phrase, "the", "name.quoted", "name.cited", "name.trial", "flag.applies")
        ? (slotOf(phrase, "noun") ?? slotOf(phrase, "label"))
        : phrase;
    const { polarity = "yes" } = phrase.kind === "message" ? phrase.slots : {};
    if (polarity !== "yes" || bare === undefined) return false;
    const text = this.language.text(bare).toLowerCase();
    // "The target's height" is called "Target's height".
    const isOwned = isMessage(bare, "possessive") && this.language.grammar.hasOwner(label);
    return (
      text === label.toLowerCase() ||
      (isOwned && text === this.language.say("the", { noun: noun(label) }).toLowerCase())
    );
  }

  /** Whether a step's dice are named at each use, so that a reader must be told to roll them once. */
  isInlinedRoll(step: Step): boolean {
    return this.#simplifier.inlined.has(step) && rolls(step.formula);
  }

  /** Notes that some words rest on a step or input, which a reader must then be shown. */
  mention(local: Local): void {
    this.#mentioned.add(local);
  }

  mentions(step: Step): boolean {
    return this.#mentioned.has(step);
  }

  /** Whether a step is named like a figure that it starts from, as in `speed: kite.speed + 5`. */
  isReworked(local: Local): boolean {
    if (local.kind !== "step" || local.type.kind === "boolean") return false;
    const isInput = (part: Expression): boolean =>
      part.kind === "local" && part.local.kind === "field";
    return within([local.formula], "field").some(
      ({ record, field }) => isInput(record) && field.label === local.label,
    );
  }

  /** Whether a scene's value is the world's, the actor's, or lies from the actor to its target. */
  isOwn({ figures }: ExpressionOf<"owned">): boolean {
    return ["", "actor", "actor,target"].includes(figures.map((e) => momentName(e) ?? "?").join());
  }

  simplified(expression: Expression): Expression {
    return this.#simplifier.simplified(expression);
  }

  /** Its value, where that depends on no input and no dice. */
  known(expression: Expression): Value | undefined {
    return this.#simplifier.known(expression);
  }

  /** Whether two phrases come to the same text, so that one would only repeat the other. */
  readsAs(a: Phrase, b: Phrase): boolean {
    return this.language.text(a) === this.language.text(b);
  }

  /** An expression as a noun. `measure` gives a bare number its unit and sign. */
  quantity(written: Expression, measure?: Measured): Phrase {
    const expression = this.simplified(written);
    if (expression.kind === "preset") return noun(expression.preset.label);
    if (expression.kind === "list" && expression.items.some(({ kind }) => kind === "preset"))
      return quantityPhrase(this, expression, measure);
    const value = this.known(expression);
    // A third is better left as "1 ÷ 3" than worked out.
    const awkward =
      !Number.isInteger(value) &&
      expression.kind === "arithmetic" &&
      within([expression], "arithmetic").some(({ operator }) => operator === "/");
    if (value === undefined || awkward) return quantityPhrase(this, expression, measure);
    const unit = measureOf(expression).unit ?? measure?.unit;
    return this.value(value, {
      type: expression.type,
      unit,
      signed: value !== 0 && measure?.signed,
    });
  }

  /** A fixed value within a sentence. */
  value(value: Value, measured: Measured): Phrase {
    const type = innermost(measured.type);
    const isNamed = type.kind === "enum" && this.language.grammar.hasNamedValues(type.enum.label);
    return valuePhrase(value, measured, isNamed ? title : noun);
  }

  /** A yes-or-no expression as a statement. */
  condition(written: Expression, negated = false): Phrase {
    const expression = this.simplified(written);
    const value = this.known(expression);
    if (value !== undefined) return message(value === negated ? "never" : "always");
    return conditionPhrase(this, expression, negated);
  }

  #replacement(step: Step, isReadOnce: boolean): string | undefined {
    const formula = this.simplified(step.formula);
    const isName = ["call", "field", "local"].includes(formula.kind);
    const isTest = isReadOnce && (formula.kind === "compare" || formula.kind === "in");
    if (!isName && !isTest && this.known(formula) === undefined) return undefined;
    const phrase = this.quantity(formula);
    const text = this.language.text(phrase);
    if (this.isCalled(phrase, step.label)) return text;
    const isFigure = this.known(formula) !== undefined && bindingOf(phrase) === BINDS.word;
    const isRow = step.type.kind === "record" && !rolls(formula);
    const isSpare =
      (isName || isTest) && bracketDepth(phrase) === 0 && (!hasOwnLabel(step) || isRow);
    return text.length <= LONGEST_INLINED && (isFigure || isSpare) ? text : undefined;
  }
}
