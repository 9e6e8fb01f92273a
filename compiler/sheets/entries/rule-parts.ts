import { midSentence } from "../../../runtime/words.js";
import type { Expression } from "../../model/expression.js";
import { capitalised, labelFromName } from "../../model/names.js";
import type {
  Measured,
  Modifier,
  Named,
  Outcome,
  Requirement,
  Rule,
  Setting,
  Step,
} from "../../model/ruleset.js";
import { expressionsOf, visit } from "../../model/walk.js";
import { asSentence, bold, italic, joined, line, withFullStop } from "../lines.js";
import type { Line } from "../model.js";
import type { Scribe } from "../scribe.js";
import { series } from "../wording/grammar.js";
import { poolWords } from "../wording/idioms.js";
import { Wording } from "../wording/index.js";
import { BINDS, within } from "../wording/phrase.js";
import { casesOf } from "../wording/quantity.js";
import { exceptionClause, settingClauses } from "../wording/settings.js";

/** The steps, modifiers, requirements and outcomes of a rule. */
function namedPartsOf({ steps, body }: Rule): Named[] {
  if (body.kind === "formula") return [...steps];
  return [
    ...steps,
    ...(body.kind === "modifiers" ? body.modifiers : [...body.requires, ...body.outcomes]),
  ];
}

export interface StepLine {
  readonly name: string;
  readonly line: Line;
}

/** The parts of one rule in words, less those that its ruleset's constants switch off. */
export class RuleParts {
  readonly #rule: Rule;
  readonly #scribe: Scribe;
  readonly #wording: Wording;

  constructor(rule: Rule, scribe: Scribe) {
    this.#rule = rule;
    this.#scribe = scribe;
    this.#wording = new Wording(scribe.program, rule.inputs.values(), rule.steps);
  }

  /** The footnote with the rulings on the rule, on its parts and on the constants that it reads. */
  note(): Line {
    const parts = [...this.#rule.inputs.values(), ...namedPartsOf(this.#rule)];
    for (const expression of expressionsOf(this.#rule)) {
      visit(expression, (part) => part.kind === "constant" && parts.push(part.constant));
    }
    return this.#scribe.note(this.#rule, parts);
  }

  requirements(): Requirement[] {
    const { body } = this.#rule;
    const all = body.kind === "outcomes" ? body.requires : [];
    return all.filter(({ when }) => this.#wording.known(when) !== true);
  }

  need(requirement: Requirement): Line {
    const words = (): string => within(this.#wording.condition(requirement.when), BINDS.or);
    return this.#scribe.standIn(requirement) ?? line(words());
  }

  needs(requirements: readonly Requirement[]): Line {
    const all = joined(requirements.map((each) => asSentence(this.need(each))));
    return all.length > 0 ? line(italic("Needs:"), " ", all) : [];
  }

  /** Every step that the words so far rest on, or that has words of its own; so it is asked for last. */
  steps(): StepLine[] {
    return this.#stepLines(
      (step) =>
        step.text !== undefined || step.summary !== undefined || this.#wording.isSparedRoll(step),
    );
  }

  /** The steps of these names, and those that they rest on. */
  stepsNamed(names: readonly string[]): StepLine[] {
    return this.#stepLines(({ name }) => names.includes(name));
  }

  #stepLines(isWanted: (step: Step) => boolean): StepLine[] {
    const printed: StepLine[] = [];
    for (const step of this.#rule.steps.toReversed()) {
      if (isWanted(step) || this.#wording.mentions(step))
        printed.push({ name: step.name, line: this.#step(step) });
    }
    return printed.toReversed();
  }

  #step(step: Step): Line {
    if (this.#wording.isSparedRoll(step))
      return line("Roll once: ", bold(this.#wording.quantity(step.formula).text), ".");
    const [standIn, label] = [this.#scribe.standIn(step), this.#wording.labelOf(step)];
    const words = standIn
      ? line(bold(`${label}:`), " ", standIn)
      : this.equation({ ...step, label }, step.formula);
    return this.#withText(withFullStop(words), step);
  }

  #withText(words: Line, { text }: Named): Line {
    return text && !this.#scribe.quick
      ? line(withFullStop(words), " ", this.#scribe.line(text))
      : words;
  }

  /** "Roll = d20 + bonus", "Grounded if the wind is over 30 mph". */
  equation(subject: Named & Measured, formula: Expression): Line {
    if (subject.type.kind === "boolean") {
      const { text } = this.#wording.condition(formula);
      return line(bold(subject.label), /^(if |always$|never$)/.test(text) ? ": " : " if ", text);
    }
    const source = this.#wording.settled(formula);
    const isRecord = subject.type.kind === "record";
    if (isRecord && source.kind === "call" && source.callee.kind === "table") {
      const keys = source.args.map(({ field, value }) =>
        within(this.#wording.quantity(value, field), BINDS.sum),
      );
      return line(
        bold(subject.label),
        `: look up ${series(keys, "and")} under `,
        italic(source.callee.label),
      );
    }
    const text = poolWords(this.#wording, source) ?? this.#wording.quantity(formula, subject).text;
    return line(bold(subject.label), isRecord ? ": " : " = ", text);
  }

  /** A formula's `if … else if … else`, where it is too long a chain for a sentence. */
  cases(formula: Expression): { when?: string; value: string }[] {
    const all = casesOf(this.#wording, formula);
    if (all.length < 3 || this.#rule.type.kind === "boolean") return [];
    return all.map(([when, value]) => ({
      when: when && this.#wording.condition(when).text,
      value: this.#wording.quantity(value, this.#rule).text,
    }));
  }

  modifiers(all: readonly Modifier[]): Modifier[] {
    return all.filter(({ when }) => when === undefined || this.#wording.known(when) !== false);
  }

  /** When a modifier applies. A label that its author wrote is taken to say so. */
  circumstance(modifier: Modifier): Line {
    const { name, label, when } = modifier;
    const labelSays = label !== labelFromName(name) && !this.#scribe.exact;
    const always = when === undefined || this.#wording.known(when) === true;
    const words = (): string =>
      always || labelSays ? label : capitalised(this.#wording.condition(when).text);
    return this.#withText(this.#scribe.standIn(modifier) ?? line(words()), modifier);
  }

  amount({ add, label }: Modifier): Line {
    const { type, unit } = this.#rule;
    const { text } = this.#wording.quantity(add, { type, unit, signed: true });
    const source = this.#wording.settled(add);
    if (
      source.kind === "call" &&
      source.callee.kind === "table" &&
      this.#wording.known(add) === undefined
    ) {
      return line("see ", italic(source.callee.label));
    }
    return line(text === midSentence(label) ? "its value" : text);
  }

  /** Those that can happen, each with its condition; the last has none. */
  outcomes(all: readonly Outcome[]): { outcome: Outcome; when?: string }[] {
    const live: { outcome: Outcome; when?: string }[] = [];
    for (const outcome of all) {
      const holds = outcome.when === undefined || this.#wording.known(outcome.when);
      if (holds === true) return [...live, { outcome }];
      if (holds === undefined)
        live.push({ outcome, when: this.#wording.condition(outcome.when!).text });
    }
    return live;
  }

  /** What is written about an outcome; and what it sets for itself, unless it has a summary. */
  effect(outcome: Outcome): Line {
    if (this.#scribe.standIn(outcome)) return withFullStop(this.#scribe.lineAbout(outcome));
    const own = this.#settings(outcome.sets.filter(({ shared }) => !shared));
    return joined([withFullStop(this.#scribe.line(outcome.text)), own]);
  }

  /** What the rule's own `then` sets, where any outcome leaves it to be said. */
  commonEffect(outcomes: readonly Outcome[]): Line {
    const unsummarised = outcomes.filter((outcome) => !this.#scribe.standIn(outcome));
    const shared = unsummarised.flatMap(({ sets }) => sets.filter((setting) => setting.shared));
    return this.#settings([...new Map(shared.map((each) => [each.field.name, each])).values()]);
  }

  #settings(sets: readonly Setting[]): Line {
    const { inputs, body } = this.#rule;
    const outcomes = body.kind === "outcomes" ? body.outcomes : [];
    const clauses = sets.flatMap((setting) => {
      const { name } = setting.field;
      const said = settingClauses(this.#wording, setting, inputs.has(name));
      const overrides = (): boolean =>
        !setting.shared &&
        outcomes.some((outcome) =>
          outcome.sets.some(
            (each) =>
              each.shared &&
              each.field.name === name &&
              settingClauses(this.#wording, each, inputs.has(name)).length > 0,
          ),
        );
      return said.length === 0 && overrides() ? exceptionClause(setting, inputs.has(name)) : said;
    });
    return joined(clauses.map((clause) => asSentence(line(clause))));
  }
}
