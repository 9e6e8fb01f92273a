import type { Value } from "../../../runtime/value.js";
import { inWords, midSentence } from "../../../runtime/words.js";
import type { Program } from "../../execute/program.js";
import type { Expression, Local } from "../../model/expression.js";
import { formatOf, labelFromName, measureOf } from "../../model/names.js";
import type { Field, Measured, Step } from "../../model/ruleset.js";
import { innermost } from "../../model/type.js";
import { memoised, partsOf, rolls, visit } from "../../model/walk.js";
import { conditionPhrase } from "./condition.js";
import { diceWords } from "./grammar.js";
import { BINDS, phrase, type Phrase, type Voice } from "./phrase.js";
import { quantityPhrase } from "./quantity.js";

const readsNoLocal: (expression: Expression) => boolean = memoised(
  (expression: Expression) =>
    expression.kind !== "local" && partsOf(expression).every(readsNoLocal),
);

/** Puts the expressions of one rule into words. */
export class Wording implements Voice {
  readonly inputs: readonly Field[];
  readonly #program: Program;
  /** Steps that a reader is spared: their formulas stand in their place. */
  readonly #spared = new Set<Local>();
  readonly #mentioned = new Set<Local>();

  constructor(program: Program, inputs: Iterable<Field> = [], steps: readonly Step[] = []) {
    this.#program = program;
    this.inputs = [...inputs];
    const taken = new Set<string>();
    for (const step of steps) {
      const words = this.#standIn(step);
      // Two rolls of one kind must keep their own names.
      if (words === undefined || (rolls(step.formula) && taken.has(words))) continue;
      taken.add(words);
      this.#spared.add(step);
    }
    this.#mentioned.clear();
  }

  mention(local: Local): void {
    this.#mentioned.add(local);
  }

  /** A step named like a figure that it starts from, as in `speed: kite.speed + 5`, is the new one. */
  labelOf(local: Local): string {
    const { label } = local;
    let isReworked = false;
    if (local.kind === "step") {
      visit(local.formula, (part) => {
        const isOwn =
          part.kind === "field" &&
          part.record.kind === "local" &&
          part.record.local.kind === "field";
        isReworked ||= isOwn && part.field.label === label;
      });
    }
    return isReworked ? `New ${midSentence(label)}` : label;
  }

  /** Whether a step's dice are named at each use, so that a reader must be told to roll them once. */
  isSparedRoll(step: Step): boolean {
    return this.#spared.has(step) && rolls(step.formula);
  }

  /** Whether any words so far have rested on a step. */
  mentions(step: Step): boolean {
    return this.#mentioned.has(step);
  }

  quantity(written: Expression, measure?: Measured): Phrase {
    const expression = this.settled(written);
    if (expression.kind === "preset") return phrase(midSentence(expression.preset.label));
    const value = this.known(expression);
    // A third is better left as "1 ÷ 3" than worked out.
    const awkward = expression.kind === "arithmetic" && !Number.isInteger(value);
    if (value === undefined || awkward) return quantityPhrase(this, expression, measure);
    const unit = measureOf(expression).unit ?? measure?.unit;
    const format = formatOf({ type: expression.type, unit, signed: measure?.signed });
    const isEnum = innermost(expression.type).kind === "enum";
    const words = (Array.isArray(value) && value.length > 0 ? value : [value])
      .map((item) => (isEnum ? midSentence(inWords(item, format)) : inWords(item, format)))
      .join(", ");
    if (expression.type.kind === "dice")
      return phrase(diceWords(words), /[+-]/.test(words) ? BINDS.sum : BINDS.word);
    return phrase(words, Array.isArray(value) ? BINDS.sum : BINDS.word);
  }

  condition(written: Expression, negated = false): Phrase {
    const expression = this.settled(written);
    const value = this.known(expression);
    if (value !== undefined) return phrase(value === negated ? "never" : "always");
    return conditionPhrase(this, expression, negated);
  }

  readonly settled: (expression: Expression) => Expression = memoised((expression: Expression) => {
    switch (expression.kind) {
      case "unwrap":
        return this.settled(expression.operand);
      case "local":
        return expression.local.kind === "step" && this.#spared.has(expression.local)
          ? this.settled(expression.local.formula)
          : expression;
      case "if": {
        const holds = this.known(expression.condition);
        if (holds === undefined) return expression;
        return this.settled(holds ? expression.yes : expression.no);
      }
      case "arithmetic": {
        const { left, right, operator } = expression;
        const isIdle = (side: Expression): boolean =>
          "+-".includes(operator)
            ? this.known(side) === 0
            : this.known(side) === 1 && !measureOf(side).unit;
        if (isIdle(right)) return this.settled(left);
        return "+*".includes(operator) && isIdle(left) ? this.settled(right) : expression;
      }
      case "not": {
        const holds = this.known(expression.operand);
        if (holds === undefined) return expression;
        return { kind: "literal", value: !holds, type: expression.type, span: expression.span };
      }
      case "logic": {
        const { left, right, operator } = expression;
        const decisive = operator === "or";
        const first = this.known(left);
        if (first === decisive) return this.settled(left);
        const second = this.known(right);
        if (second === !decisive) return this.settled(left);
        return first === undefined && second === undefined ? expression : this.settled(right);
      }
      default:
        return expression;
    }
  });

  known(written: Expression): Value | undefined {
    return this.#worked(this.settled(written)).value;
  }

  readonly #worked = memoised((expression: Expression): { value?: Value } => {
    if (expression.kind === "literal") return expression;
    if (expression.kind === "constant") return expression.constant;
    if (expression.kind === "range" || !readsNoLocal(expression) || rolls(expression)) return {};
    try {
      return { value: this.#program.evaluate(expression) };
    } catch {
      // It may lie in a branch that is never taken, and can still be printed as a formula.
      return {};
    }
  });

  /** The words that can replace a step which only names a figure, a table's row or another rule. */
  #standIn(step: Step): string | undefined {
    if (step.text || step.summary) return undefined;
    const formula = this.settled(step.formula);
    const { text, binds } = this.quantity(formula);
    if (text === midSentence(step.label)) return text;
    const isName = ["call", "field", "local"].includes(formula.kind) && !text.includes("(");
    const isFigure = this.known(formula) !== undefined && binds === BINDS.word;
    const isRow = step.type.kind === "record" && !rolls(formula);
    const unlabelled = step.label === labelFromName(step.name);
    const short = text.length <= LONGEST_STAND_IN;
    return short && (isFigure || (isName && (unlabelled || isRow))) ? text : undefined;
  }
}

/** In characters. It also keeps a chain of steps from growing with each use. */
const LONGEST_STAND_IN = 48;
