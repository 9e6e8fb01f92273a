import type { Expression, Local } from "../../model/expression.js";
import { lowerModifiers, lowerOutcomes } from "../../model/lower.js";
import { camelCase } from "../../model/names.js";
import type {
  Field,
  Outcome,
  Outcomes,
  Repeat,
  Rule,
  Ruleset,
  Setting,
  Step,
} from "../../model/ruleset.js";
import { innermost, optional, type Type } from "../../model/type.js";
import { memoised, requirementsOf, rolls, stepsBehind } from "../../model/walk.js";
import { entryWork, isMetered } from "../../model/work.js";
import { call, js, marked, not, ts, variable, type Code } from "../code.js";
import { variableOf } from "../fields.js";
import { annotation, unmetType } from "../types.js";
import { objectCode, quoted, type Entry } from "../values.js";
import { factor, finished } from "./drift.js";
import { lower, lowerSetting, newScope } from "./expression.js";
import { expressionsToWiden, type Flow } from "./narrowing.js";
import { lowerRepeat } from "./repeat.js";
import type { Scope } from "./scope.js";

/** The statements of a rule: its requirements, its steps, and then its formula or its outcomes. */
export function lowerRule(rule: Rule, ruleset: Ruleset, typed: boolean): Code {
  const { body } = rule;
  if (body.kind === "repeat") return lowerRepeat(body, repeatScope(rule, body, ruleset));
  if (body.kind !== "outcomes") {
    const { opening, steps, code, scope } = lowerAsFormula(rule, ruleset, typed);
    return js`${opening}${declareSteps(steps, scope)}return ${code};`;
  }
  const steps = laterSteps(rule);
  const cases = body.outcomes.map(({ when, sets }) => ({
    when,
    values: sets.map(({ value }) => value),
  }));
  const scope = scopeOf(rule, ruleset, typed ? { steps, cases } : undefined);
  const branches = body.outcomes.map((outcome) => {
    const ending = lowerOutcome(outcome, rule, body, scope);
    const { when } = outcome;
    return when ? js`if (${lower(when, scope)}) ${{ kind: "block", code: ending }}` : ending;
  });
  return [openingOf(rule, scope), declareSteps(steps, scope), branches];
}

/** A rule whose value is one expression, after its steps. */
export interface Formula {
  /** The statements before the steps, which may refuse the rule. */
  readonly opening: Code;
  readonly steps: readonly Step[];
  readonly root: Expression;
  readonly code: Code;
  readonly scope: Scope;
}

/** Any rule as a formula: modifiers become a sum of steps, and outcomes a chain of choices. */
export function lowerAsFormula(rule: Rule, ruleset: Ruleset, typed: boolean): Formula {
  const { body } = rule;
  if (body.kind === "repeat") throw new Error("A rule that repeats is not one expression.");
  const { steps: added, formula: root } =
    body.kind === "modifiers"
      ? lowerModifiers(rule, body)
      : { steps: [], formula: body.kind === "formula" ? body.formula : lowerOutcomes(rule, body) };
  const steps = [...laterSteps(rule), ...added];
  const scope = scopeOf(rule, ruleset, typed ? { steps, cases: [{ values: [root] }] } : undefined);
  const code =
    body.kind === "outcomes"
      ? lowerChoice(root, rule, body, scope)
      : marked({ kind: "formula", formula: root }, finished(root, lower(root, scope, true)));
  return { opening: openingOf(rule, scope), steps, root, code, scope };
}

/** The list of a rule's unmet requirements. */
export const UNMET = variable("unmet");

/** The statements that fill `UNMET`. Every requirement is tested, and nothing is rolled. */
export function lowerUnmet(
  rule: Rule,
  ruleset: Ruleset,
  scope = scopeOf(rule, ruleset, { cases: [] }),
): Code {
  return [
    declareSteps(earlySteps(rule), scope),
    js`const ${UNMET}${ts`: ${unmetType(rule, "mutable")}`} = [];\n`,
    requirementsOf(rule).map(
      ({ name, when }) => js`if (${not(lower(when, scope))}) ${UNMET}.push(${quoted(name)});\n`,
    ),
  ];
}

/** What a rule gives where `UNMET` is not empty. */
export function lowerRefused(rule: Rule, body: Outcomes): Code {
  return resultOf(undefined, new Map([["unmet", UNMET]]), rule, body);
}

/** The steps that the requirements read, which are worked out before them. */
export const earlySteps = memoised((rule: Rule) =>
  stepsBehind(
    requirementsOf(rule).map(({ when }) => when),
    rule.steps,
  ),
);

export function laterSteps(rule: Rule): Step[] {
  const early = new Set(earlySteps(rule));
  return rule.steps.filter((step) => !early.has(step));
}

const modifierVariable = memoised((local: Local) => variable(`${camelCase(local.name)}Modifier`));

/** With no `flow`, nothing is cast for TypeScript. */
function scopeOf(rule: Rule, ruleset: Ruleset, flow: Flow | undefined): Scope {
  const requires = requirementsOf(rule).map(({ when }) => when);
  const names = new Set([...rule.inputs.keys(), ...rule.steps.map(({ name }) => name)]);
  return newScope({
    ruleset,
    rule: quoted(rule.name),
    metered: isMetered(rule, ruleset),
    widened: flow ? expressionsToWiden({ early: earlySteps(rule), requires, ...flow }) : new Set(),
    // A modifier is often named after the input that it reads.
    local: (local) =>
      "modifier" in local && names.has(local.name) ? modifierVariable(local) : variableOf(local),
  });
}

export function repeatScope(rule: Rule, { again }: Repeat, ruleset: Ruleset): Scope {
  return scopeOf(rule, ruleset, { cases: [{ values: [again.formula] }] });
}

function openingOf(rule: Rule, scope: Scope): Code {
  const { body } = rule;
  const work = scope.metered ? entryWork(rule, scope.ruleset) : 0;
  return [
    work > 0 ? js`${call("spend", work, scope.rule)};\n` : "",
    requirementsOf(rule).length === 0
      ? ""
      : body.kind === "outcomes"
        ? refusal(rule, body, scope)
        : errors(rule, scope),
  ];
}

/** A rule that gives a value stops at its first unmet requirement. Only a plain `else` is known by now. */
function errors(rule: Rule, scope: Scope): Code {
  const tests = requirementsOf(rule).map(({ name, when, reason = [] }) => {
    const words = reason.every((part) => typeof part === "string") ? reason.join("") : "";
    const error = call("unmetRequirement", scope.rule, quoted(name), quoted(words));
    return js`if (${not(lower(when, scope))}) throw ${error};\n`;
  });
  return [declareSteps(earlySteps(rule), scope), tests];
}

export function lowerStep(step: Step, scope: Scope): Code {
  return marked({ kind: "step", step }, factor(step.formula, scope, true));
}

/** The statement that gives a step's variable the value of `code`. */
export function declareStep(step: Step, code: Code, scope: Scope): Code {
  return js`const ${scope.local(step)}${annotationFor(step.formula, step.type)} = ${code};\n`;
}

/** Left to itself, TypeScript would take the enum values that are written out for strings. */
function annotationFor({ kind }: Expression, type: Type): Code {
  const isKnown = ["call", "field", "local"].includes(kind);
  const needed = ["enum", "record", "nothing"].includes(innermost(type).kind);
  return needed && !isKnown ? annotation(type) : "";
}

export function declareSteps(steps: readonly Step[], scope: Scope): Code {
  return steps.map((step) => declareStep(step, lowerStep(step, scope), scope));
}

function refusal(rule: Rule, body: Outcomes, scope: Scope): Code {
  const record = marked({ kind: "refusal" }, lowerRefused(rule, body));
  const code = js`return ${marked({ kind: "result", refused: true }, record)};`;
  return [
    marked({ kind: "requirements" }, lowerUnmet(rule, scope.ruleset, scope)),
    js`if (${UNMET}.length > 0) ${{ kind: "block", code }}`,
  ];
}

function settingCode(setting: Setting, scope: Scope): Code {
  return marked({ kind: "setting", setting }, lowerSetting(setting, scope));
}

function lowerOutcome(outcome: Outcome, rule: Rule, body: Outcomes, scope: Scope): Code {
  // Two rolls must come in the order written, which need not be the order of the fields.
  const rolled = outcome.sets.filter(({ value }) => rolls(value));
  const held = new Map(
    (rolled.length > 1 ? rolled : []).map((each) => [each, variable(each.field.key)]),
  );
  const statements = Array.from(held, ([setting, name]) => {
    const { field, value } = setting;
    const type = value.type.kind === "optional" ? optional(field.type) : value.type;
    return js`const ${name}${annotationFor(value, type)} = ${settingCode(setting, scope)};\n`;
  });
  const codes = new Map(
    outcome.sets.map((each) => [each.field.name, held.get(each) ?? settingCode(each, scope)]),
  );
  const result = resultOf(quoted(outcome.name), codes, rule, body);
  return js`${statements}return ${result};`;
}

/** The chain of choices that `lowerOutcomes` makes. The first field of each record is the outcome. */
function lowerChoice(e: Expression, rule: Rule, body: Outcomes, scope: Scope): Code {
  const choice = (part: Expression): Code => lowerChoice(part, rule, body, scope);
  if (e.kind === "if") {
    const code = js`(${lower(e.condition, scope)} ? ${choice(e.yes)} : ${choice(e.no)})`;
    return { kind: "expression", source: e, code };
  }
  if (e.kind !== "record") return lower(e, scope);
  const codes = new Map(e.sets.map((each) => [each.field.name, settingCode(each, scope)]));
  return {
    kind: "expression",
    source: e,
    code: marked(
      { kind: "result", refused: false },
      resultOf(codes.get("outcome"), codes, rule, body),
    ),
  };
}

/** The record that a rule returns, given the code of the fields that are set. */
function resultOf(
  outcome: Code | undefined,
  codes: ReadonlyMap<string, Code>,
  { inputs }: Rule,
  { result, requires }: Outcomes,
): Code {
  const refused = outcome === undefined;
  const valueOf = ({ name }: Field): Code => {
    if (name === "outcome") return outcome ?? quoted("refused");
    const input = inputs.get(name);
    return codes.get(name) ?? (input ? variableOf(input) : "null");
  };
  const entries = [...result.fields.values()]
    .filter(({ name }) => name !== "unmet" || requires.length === 0 || refused)
    .map((field): Entry => [field.key, valueOf(field)]);
  return objectCode(entries);
}
