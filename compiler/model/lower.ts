import type { Expression } from "./expression.js";
import { rangeOf } from "./range.js";
import type { Modifier, Modifiers, Outcome, Outcomes, Rule, Setting, Step } from "./ruleset.js";
import { INTEGER, NUMBER } from "./type.js";
import { mapParts } from "./walk.js";

export interface ModifierStep extends Step {
  readonly modifier: Modifier;
}

/** A chain of additions this long is split, to keep the tree shallow. */
const LONGEST_CHAIN = 50;

/** What modifiers mean: a step for each one's amount, and a formula that adds up those that count. */
export function lowerModifiers(
  { span }: Rule,
  { modifiers }: Modifiers,
): { steps: ModifierStep[]; formula: Expression } {
  const zero: Expression = { kind: "literal", value: 0, type: INTEGER, span };
  const steps = modifiers.map((modifier): ModifierStep => {
    const { when, add } = modifier;
    const formula: Expression = when
      ? { kind: "if", condition: when, yes: add, no: { ...zero }, type: add.type, span }
      : add;
    return { ...modifier, kind: "step", type: add.type, formula, modifier };
  });
  const amount = (local: Step): Expression => ({ kind: "local", local, type: local.type, span });
  const typeOf = (parts: readonly Expression[]): Expression["type"] =>
    parts.every(({ type }) => type.kind === "integer") ? INTEGER : NUMBER;
  const best = (name: "max" | "min", members: readonly Step[]): Expression[] => {
    const args = members
      .filter(({ formula }) =>
        name === "max" ? rangeOf(formula).high > 0 : rangeOf(formula).low < 0,
      )
      .map(amount);
    return args.length === 0
      ? []
      : [{ kind: "builtin", name, args: [{ ...zero }, ...args], type: typeOf(args), span }];
  };
  const sum = (terms: readonly Expression[]): Expression => {
    const half = terms.length >> 1;
    const parts =
      terms.length > LONGEST_CHAIN ? [sum(terms.slice(0, half)), sum(terms.slice(half))] : terms;
    return parts.slice(1).reduce(
      (left, right) => ({
        kind: "arithmetic",
        operator: "+",
        left,
        right,
        type: typeOf([left, right]),
        span,
      }),
      parts[0] ?? zero,
    );
  };
  const terms = steps.flatMap((step) => {
    const { stacksAs } = step.modifier;
    const stack =
      stacksAs === undefined
        ? [step]
        : steps.filter(({ modifier }) => modifier.stacksAs === stacksAs);
    return stack.length === 1
      ? [amount(step)]
      : stack[0] === step
        ? [...best("max", stack), ...best("min", stack)]
        : [];
  });
  return { steps, formula: sum(terms) };
}

/** What outcomes mean: a chain of choices between records. No part of it is shared with another. */
export function lowerOutcomes({ span, type }: Rule, { outcomes, result }: Outcomes): Expression {
  const copy = (e: Expression): Expression => ({ ...mapParts(e, copy) });
  const named = [...result.fields.values()].filter(({ name }) => name === "outcome");
  const recordOf = ({ name, sets }: Outcome): Expression => ({
    kind: "record",
    sets: [
      ...named.map((field): Setting => ({
        field,
        value: { kind: "literal", value: name, type: field.type, span },
      })),
      ...sets.map((set) => ({ ...set, value: copy(set.value) })),
    ],
    type,
    span,
  });
  // Only the last outcome has no condition.
  return outcomes
    .map((outcome) => ({ condition: outcome.when, value: recordOf(outcome) }))
    .reduceRight((rest, { condition, value }) => ({
      condition,
      value: condition ? { kind: "if", condition, yes: value, no: rest.value, type, span } : value,
    })).value;
}
