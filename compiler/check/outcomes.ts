import type { Expression } from "../model/expression.js";
import type { Outcome, Outcomes, Requirement, Rule } from "../model/ruleset.js";
import { BOOLEAN } from "../model/type.js";
import { attempt, checkEach, fail, stop } from "../source/stop.js";
import { child, entriesOf, scalarAt, type Entry } from "../source/tree.js";
import { lineOf } from "./counts-as.js";
import type { Scope } from "./expression.js";
import type { Formulas } from "./formulas.js";
import { readLiteral } from "./literal.js";
import { checkNamed } from "./named.js";
import { checkNames } from "./namespace.js";
import { checkProse } from "./prose.js";
import { warnOfUnreachable } from "./reachable.js";
import { checkResults, resultRecord, type Assignment } from "./results.js";
import { warnOfRerolls } from "./slips.js";

export function checkOutcomes(
  rule: Entry,
  inputs: Rule["inputs"],
  requirements: () => Requirement[],
  formulas: Formulas,
  scope: Scope,
): Outcomes {
  const { context } = scope;
  const entries = entriesOf(child(rule.value, "outcomes"));
  checkNames(
    entries.map(({ key }) => key),
    context.reporter,
    String,
  );
  const requires = attempt(requirements);
  attempt(() => checkOrder(rule, entries, formulas, scope));

  const assignments = (owner: Entry, within: Scope): Assignment[] =>
    entriesOf(child(owner.value, "then")).map((entry) => ({ ...entry, scope: within }));
  const shared = assignments(rule, scope);
  // Each outcome is reached only where those above it did not hold.
  let remaining = scope;
  const branches = checkEach(entries, (entry) => {
    const when: Expression | undefined = formulas.condition(entry.value, remaining);
    const within = when ? remaining.inner().assume(when, true) : remaining;
    // It sets what the outcome that it counts as sets, except where it says otherwise.
    const line = lineOf(entry, entries, context.reporter).toReversed();
    const settings = line.flatMap((each) => assignments(each, within));
    const own = [...new Map(settings.map((each) => [each.key.text, each])).values()];
    if (when) remaining = remaining.inner().assume(when, false);
    return { entry, when, own };
  });
  const { fields, settings } = checkResults(
    rule,
    inputs,
    [...shared, ...branches.flatMap(({ own }) => own)],
    formulas,
    context,
  );

  const keys = entriesOf(rule.value).map(({ key }) => key.text);
  const sharedFirst = keys.indexOf("then") < keys.indexOf("outcomes");
  const outcomes = branches.map(({ entry, when, own }): Outcome => {
    const overridden = new Set(own.map(({ key }) => key.text));
    const common = shared
      .filter(({ key }) => !overridden.has(key.text))
      .flatMap((assignment) => settings.get(assignment) ?? [])
      .map((setting) => ({ ...setting, shared: true }));
    const particular = own.flatMap((assignment) => settings.get(assignment) ?? []);
    const sets = sharedFirst ? [...common, ...particular] : [...particular, ...common];
    const kindOf = scalarAt(entry.value, "counts_as")?.text;
    const countsAs = kindOf === "none" ? null : kindOf;
    const whenText = checkProse(scalarAt(entry.value, "when_text"), context);
    return { ...checkNamed(entry.key, entry.value, context), when, whenText, countsAs, sets };
  });
  if (requires === undefined || outcomes.length === 0) stop();
  warnOfUnreachable(outcomes, context.reporter);
  warnOfRerolls(outcomes, context.reporter);
  const described = fields.map((plain) => {
    const node = child(child(rule.value, "results"), plain.name);
    const [words, only] = [scalarAt(node, "then_text"), child(node, "named_only")];
    const isNamedOnly =
      only && readLiteral(only, { name: "named_only", type: BOOLEAN }, context.reporter);
    const field = isNamedOnly ? { ...plain, namedOnly: true } : plain;
    if (words === undefined) return field;
    if (!shared.some(({ key }) => key.text === field.name)) {
      const belongs = "a result that the rule's own `then` sets. Give the outcome a `summary`";
      context.reporter.report("misplaced-key", words.span, { key: "then_text", belongs });
    }
    return { ...field, thenText: checkProse(words, context), toldApart: true };
  });
  return {
    kind: "outcomes",
    requires,
    outcomes,
    result: resultRecord(rule.key, described, outcomes, requires, context),
  };
}

function checkOrder(
  { key }: Entry,
  entries: readonly Entry[],
  formulas: Formulas,
  { context }: Scope,
): void {
  const last = entries.findIndex(({ value }) => child(value, "when") === undefined);
  // A last `when` that cannot be read has had its error.
  const lastWhen = last < 0 && scalarAt(entries.at(-1)?.value, "when");
  if (lastWhen) formulas.of(lastWhen);
  if (last < 0)
    fail(context.reporter, "no-last-outcome", (entries.at(-1)?.key ?? key).span, {
      name: key.text,
    });
  const [first, after] = entries.slice(last).map((entry) => entry.key);
  if (first && after)
    fail(
      context.reporter,
      "outcome-after-last",
      after.span,
      { name: after.text, last: first.text },
      first.span,
    );
}
