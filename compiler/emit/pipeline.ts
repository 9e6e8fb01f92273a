import type { Expression, Local } from "../model/expression.js";
import { camelCase } from "../model/names.js";
import { outcomesOf } from "../model/repeat.js";
import type { Callable, Rule, Ruleset } from "../model/ruleset.js";
import { memoised } from "../model/walk.js";
import { languageOf } from "../wording/language.js";
import { call, helper, joined, js, variable, type Code } from "./code.js";
import {
  declaration,
  type Context,
  type Declaration,
  type Definition,
  type Parameter,
} from "./emitter.js";
import { expand } from "./expand.js";
import { lowerToldTable } from "./explain/rows.js";
import { tellRow, trace, WHY } from "./explain/trace.js";
import { parametersOf, variableOf } from "./fields.js";
import { finished } from "./lower/drift.js";
import { newScope } from "./lower/expression.js";
import { lowerCallable } from "./lower/index.js";
import { expressionsToWiden } from "./lower/narrowing.js";
import { lowerAsFormula } from "./lower/rule.js";
import type { Scope } from "./lower/scope.js";
import { drawDice, WANTED } from "./odds/draws.js";
import { carriedType, repetitionCode } from "./odds/repeat.js";
import { defineUnmet, shareRefusal } from "./refusal.js";
import { typeOf } from "./types.js";
import { quoted } from "./values.js";

// Every function of a rule is the same lowered code, put through different passes:
//
//   plain       lower → expand → print
//   explained   lower → trace → expand → print
//   odds        lower → drawDice → expand → print
//
// For a package, `shareRefusal` also comes before `expand`.

/** The variable that a plain function rolls with. */
export const DICE = variable("dice");

/** A rule or a table as a function that trusts its arguments. One that rolls takes dice last. */
export const plainFunction: (callable: Callable) => Declaration = memoised((callable: Callable) =>
  declaration("rules", camelCase(callable.codeName ?? callable.name), ({ ruleset }, typed) => {
    const last =
      callable.kind === "rule" && callable.rolls ? [{ name: DICE, type: helper("Dice") }] : [];
    const lowered = lowerCallable(callable, ruleset, typed);
    const code =
      typed && callable.kind === "rule"
        ? shareRefusal(lowered, callable, unmetFunction(callable))
        : lowered;
    return functionOf(callable, last, typeOf(callable.type), expanded(code));
  }),
);

/** Wording a script is slow, and a build needs it for both the package and the play page. */
const tracerOf = memoised((context: Context) =>
  memoised((callable: Callable): Code => {
    const { ruleset } = context;
    const lowered =
      callable.kind === "table"
        ? lowerToldTable(callable, plainFunction(callable), languageOf(ruleset), tellRow)
        : lowerCallable(callable, ruleset);
    return trace(lowered, callable, context, explainedFunction);
  }),
);

/** A rule or a table as a function that tells a narrator what it does. */
export const explainedFunction: (callable: Callable) => Declaration = memoised(
  (callable: Callable) =>
    declaration("explained", camelCase(callable.codeName ?? callable.name), (context, typed) => {
      const traced = tracerOf(context)(callable);
      const code = typed && callable.kind === "rule" ? shareRefusal(traced, callable) : traced;
      const last = [{ name: WHY, type: helper("Narrator") }];
      return functionOf(callable, last, typeOf(callable.type), expanded(code, WHY));
    }),
);

/** A rule that rolls, as a function that gives its exact distribution. */
export const chancesFunction: (rule: Rule) => Declaration = memoised((rule: Rule) =>
  declaration("chances", camelCase(rule.codeName ?? rule.name), ({ ruleset }, typed) => {
    const returns = js`${helper("Chances")}<${typeOf(rule.type)}>`;
    const last = outcomesOf(rule) ? [{ name: WANTED, type: helper("Wanted") }] : [];
    if (rule.body.kind === "repeat") {
      const repetition = js`${repetitionFunction(rule)}(${joined(Array.from(rule.inputs.values(), variableOf))})`;
      return functionOf(
        rule,
        last,
        returns,
        js`return ${call("repeatChances", repetition, WANTED)};`,
      );
    }
    const drawn = drawDice(lowerAsFormula(rule, ruleset, typed), rule, chancesFunction);
    const code = typed ? shareRefusal(drawn, rule, unmetFunction(rule)) : drawn;
    return functionOf(rule, last, returns, expanded(code));
  }),
);

/** A rule that repeats another, as a function that gives the parts of its loop to the solver. */
export const repetitionFunction: (rule: Rule) => Declaration = memoised((rule: Rule) =>
  declaration("chances", camelCase(`${rule.name}_repetition`), ({ ruleset }) => {
    const { body } = rule;
    if (body.kind !== "repeat") throw new Error(`${rule.name} does not repeat.`);
    const value = expanded(repetitionCode(rule, body, ruleset, chancesFunction));
    const returns = js`${helper("Repetition")}<${carriedType(body)}, ${typeOf(body.run.type)}>`;
    return functionOf(rule, [], returns, js`return ${value};`);
  }),
);

/** The names of a rule's unmet requirements, with nothing rolled. It takes only its `unmetInputs`. */
export const unmetFunction: (rule: Rule) => Declaration = memoised((rule: Rule) =>
  defineUnmet(rule, { dice: DICE, functionOf: plainFunction }, unmetFunction),
);

/** Where an expression stands that belongs to no rule. */
export interface Surroundings {
  readonly ruleset: Ruleset;
  /** The name that its errors give. */
  readonly name: string;
  /** The code of a local that is bound outside it. Any other gets a variable of its own. */
  readonly local?: (local: Local) => Code | undefined;
  readonly dice?: Code;
}

/** Any checked expression as plain code. It counts its work, so `startWork` must have been called. */
export function expressionCode(
  e: Expression,
  { ruleset, name, local, dice }: Surroundings,
  lower = (scope: Scope): Code => finished(e, scope.lower(e)),
): Code {
  const scope = newScope({
    ruleset,
    rule: quoted(name),
    metered: true,
    widened: expressionsToWiden({ cases: [{ values: [e] }] }),
    local: (each) => local?.(each) ?? variableOf(each),
  });
  return expanded(lower(scope), dice);
}

function expanded(code: Code, dice: Code = DICE): Code {
  return expand(code, { dice, functionOf: plainFunction });
}

function functionOf(callable: Callable, last: Parameter[], returns: Code, body: Code): Definition {
  return {
    kind: "function",
    parameters: [...parametersOf(callable.inputs.values()), ...last],
    returns,
    body,
  };
}
