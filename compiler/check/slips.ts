import type { Expression } from "../model/expression.js";
import type { Modifier, Outcome, Rule } from "../model/ruleset.js";
import { within } from "../model/walk.js";
import type { Reporter } from "../source/diagnostic.js";
import { textOf } from "../source/span.js";
import { closest } from "../source/suggest.js";
import type { Entry } from "../source/tree.js";
import { plainMarks } from "../syntax/typography.js";
import type { Formulas } from "./formulas.js";

// Lines that are valid, and seldom mean what their author thinks.

/** A line of a `then` that sets an input to its change, or sets a misspelling of it. */
export function warnOfSetting(
  { key, value }: Entry,
  inputs: Rule["inputs"],
  isDescribed: boolean,
  formulas: Formulas,
  reporter: Reporter,
): void {
  if (value.kind !== "scalar") return;
  const name = key.text;
  const read = formulas.namesIn(value).filter((each) => inputs.has(each));
  if (inputs.has(name)) {
    const [, sign, amount] = /^([+-]) *(.+)$/.exec(plainMarks(value.text)) ?? [];
    if (sign && amount && !read.includes(name))
      reporter.report("sets-not-changes", value.span, { name, sign, amount });
  } else if (!isDescribed) {
    const input = closest(name, read);
    if (input) reporter.report("almost-an-input", key.span, { name, input });
  }
}

export function warnOfRerolls(outcomes: readonly Outcome[], reporter: Reporter): void {
  const earlier = new Map<string, Expression>();
  for (const { when } of outcomes) {
    const terms = within(when ? [when] : [], "dice");
    for (const { span } of terms) {
      const dice = textOf(span);
      const first = earlier.get(dice);
      if (first) return reporter.report("rolled-again", span, { dice }, first.span);
    }
    for (const term of terms) earlier.set(textOf(term.span), term);
  }
}

export function warnOfLoneStacks(modifiers: readonly Modifier[], reporter: Reporter): void {
  const stacks = modifiers.flatMap(({ stacksAs }) => stacksAs ?? []);
  for (const { stacksAs: name, span } of modifiers.toReversed()) {
    const others = stacks.filter((stack) => stack !== name);
    // A digit tells two stacks apart on purpose.
    if (name === undefined || others.length < stacks.length - 1 || /\d/.test(name)) continue;
    const other = closest(name, others);
    if (other) return reporter.report("almost-a-stack", span, { name, other });
  }
}
