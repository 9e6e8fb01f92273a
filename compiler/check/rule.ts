import type { Guidance, Modifier, Rule, Step } from "../model/ruleset.js";
import { INTEGER, NUMBER, type Type } from "../model/type.js";
import { measureOf } from "../model/names.js";
import { withUnit } from "../model/unit.js";
import { expressionsOf, rolls, within } from "../model/walk.js";
import { attempt, checkEach, fail, stop } from "../source/stop.js";
import { child, entriesOf, scalarAt, shortOrLong, type Entry } from "../source/tree.js";
import { asName } from "../syntax/typography.js";
import type { Context } from "./context.js";
import { checkExamples } from "./examples.js";
import { Scope } from "./expression.js";
import { checkFields, checkMeasured, unitWritten } from "./fields.js";
import type { Formulas } from "./formulas.js";
import { sharedType } from "./mismatch.js";
import { checkNamed, DESCRIPTIVE_KEYS } from "./named.js";
import { checkNames } from "./namespace.js";
import { checkOutcomes } from "./outcomes.js";
import { checkProse } from "./prose.js";
import { warnOfImpossible } from "./reachable.js";
import { checkRepeat } from "./repeat.js";
import { Requirements } from "./requirements.js";
import { warnOfLoneStacks } from "./slips.js";
import { inUnit, sharedUnit } from "./units.js";

export const BODIES = ["formula", "modifiers", "outcomes", "repeat"] as const;
const PARTS = ["steps", "modifiers", "outcomes", "requires"];
const MOST_PARTS = 1000;

export function checkRule(entry: Entry, formulas: Formulas, context: Context): Rule | Guidance {
  const { key, value: node } = entry;
  const named = checkNamed(key, node, context);
  if (!checkShape(entry, context)) return { kind: "guidance", ...named };

  const inputs = checkFields(child(node, "inputs"), context);
  const stepEntries = entriesOf(child(node, "steps"));
  checkNames(
    [...entriesOf(child(node, "inputs")), ...stepEntries].map((local) => local.key),
    context.reporter,
  );
  const scope = new Scope(context, named.name);
  for (const input of inputs.values()) scope.declare(input.name, input);
  for (const step of stepEntries) scope.laterSteps.add(step.key.text);

  const requirements = new Requirements(node, formulas, scope);
  const checked = stepEntries.map((step) => {
    const result = attempt(() => checkStep(step, formulas, requirements.scopeFor(step.key.text)));
    if (result === undefined) scope.faultySteps.set(step.key.text, step.key.span);
    scope.declare(step.key.text, result).laterSteps.delete(step.key.text);
    return result;
  });
  const steps = checked.filter((step) => step !== undefined);
  const [body, type] = checkBody(entry, inputs, steps, requirements, formulas);
  if (steps.length < checked.length) stop();

  const expressions = expressionsOf({ steps, body });
  const calls = new Set(within(expressions, "call").map(({ callee }) => callee));
  // In Node 20, an object that starts as a spread takes far longer to make, and then to read.
  const signature = Object.assign(named, checkMeasured(type, node, context), { inputs });
  const examples = checkExamples(node, signature, context);
  const rolling = expressions.some(rolls);
  if (rolling) warnOfImpossible({ steps, body }, context);
  return Object.assign(signature, {
    kind: "rule" as const,
    steps,
    body,
    formulaText: checkProse(scalarAt(node, "formula_text"), context),
    calls,
    rolls: rolling,
    examples,
  });
}

/** Whether it is a rule that gives something, as against guidance. */
function checkShape({ key, value: node }: Entry, { reporter }: Context): boolean {
  const keys = entriesOf(node).map((entry) => entry.key);
  const found = BODIES.filter((body) => child(node, body));
  if (found.length === 0 && keys.every(({ text }) => DESCRIPTIVE_KEYS.includes(text))) return false;
  if (found.length !== 1)
    fail(reporter, "rule-needs-one-body", key.span, { name: key.text, found });
  for (const { text, span } of keys) {
    if (found[0] !== "outcomes" && ["then", "results"].includes(text)) {
      reporter.report("misplaced-key", span, { key: text, belongs: "`outcomes`" });
    }
    if (found[0] !== "formula" && text === "formula_text")
      reporter.report("misplaced-key", span, { key: text, belongs: "`formula`" });
    if (found[0] !== "repeat" && text === "while")
      reporter.report("misplaced-key", span, { key: text, belongs: "`repeat`" });
    if (found[0] === "repeat" && ["steps", "requires"].includes(text))
      fail(reporter, "misplaced-key", span, { key: text, belongs: "the rule that is repeated" });
  }
  const parts = PARTS.reduce((count, part) => count + entriesOf(child(node, part)).length, 0);
  if (parts > MOST_PARTS) {
    const what = "the steps, modifiers, requirements and outcomes of one rule";
    fail(reporter, "over-limit", key.span, {
      what,
      limit: MOST_PARTS,
      hint: "Split the rule, or use a table.",
    });
  }
  return true;
}

function checkStep({ key, value }: Entry, formulas: Formulas, scope: Scope): Step {
  const { context } = scope;
  const checked = scope.check(formulas.of(shortOrLong(value, "formula") ?? stop()));
  const formula = inUnit(checked, unitWritten(value, context), context.reporter);
  return {
    kind: "step",
    ...checkNamed(key, value, context),
    ...checkMeasured(formula.type, value, context, measureOf(formula)),
    formula,
    toldApart: (child(value, "summary") ?? child(value, "named_only")) !== undefined,
  };
}

function checkBody(
  entry: Entry,
  inputs: Rule["inputs"],
  steps: readonly Step[],
  requirements: Requirements,
  formulas: Formulas,
): [Rule["body"], Type] {
  const { value: node } = entry;
  const scope = requirements.scopeFor(undefined);
  const { reporter } = scope.context;
  const declared = unitWritten(node, scope.context);
  const written = scalarAt(node, "formula");
  if (written) {
    const formula = inUnit(scope.check(formulas.of(written)), declared, reporter);
    return [{ kind: "formula", formula, requires: requirements.all(steps) }, formula.type];
  }
  if (child(node, "modifiers")) {
    const checked = checkEach(entriesOf(child(node, "modifiers")), (modifier) =>
      checkModifier(modifier, formulas, scope),
    );
    warnOfLoneStacks(checked, reporter);
    const amounts = checked.map(({ add }) => add);
    const unit = declared ?? sharedUnit(amounts);
    const modifiers = checked.map((each) => ({ ...each, add: inUnit(each.add, unit, reporter) }));
    return [
      { kind: "modifiers", modifiers, requires: requirements.all(steps) },
      withUnit(sharedType(INTEGER, amounts, reporter), unit),
    ];
  }
  const body = child(node, "repeat")
    ? checkRepeat(entry, inputs, formulas, scope)
    : checkOutcomes(entry, inputs, () => requirements.all(steps), formulas, scope);
  return [body, { kind: "record", record: body.result }];
}

function checkModifier({ key, value }: Entry, formulas: Formulas, scope: Scope): Modifier {
  const when = formulas.condition(value, scope);
  const add = (when ? scope.inner().assume(when, true) : scope).require(
    formulas.of(scalarAt(value, "add") ?? stop()),
    NUMBER,
  );
  const stack = scalarAt(value, "stacks_as");
  return {
    ...checkNamed(key, value, scope.context),
    when,
    add,
    stacksAs: stack && asName(stack.text),
  };
}
