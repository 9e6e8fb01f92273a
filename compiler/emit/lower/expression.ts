import { mayDrift } from "../../model/drift.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import { camelCase } from "../../model/names.js";
import { boundsOf, lies, rangeOf } from "../../model/range.js";
import type { Field, Setting } from "../../model/ruleset.js";
import { ownedAt, readsChoice } from "../../model/scene-walk.js";
import { textOf } from "../../source/span.js";
import { innermost, isNumeric } from "../../model/type.js";
import { rolls } from "../../model/walk.js";
import { call, joined, js, not, ts, variable, type Code } from "../code.js";
import { constantOf } from "../constants.js";
import { boundArguments, defaultOf, readField } from "../fields.js";
import { presetsOf } from "../records.js";
import { annotation, cast } from "../types.js";
import { literal, objectCode, quoted, type Entry } from "../values.js";
import { lowerBuiltin } from "./builtins.js";
import { lowerDice } from "./dice.js";
import { finished, isHandedBack } from "./drift.js";
import { lowerLoop, lowerRange } from "./loops.js";
import { lowerArithmetic, lowerComparison, lowerMembership, lowerOtherwise } from "./operators.js";
import { lowerOwned } from "./owned.js";
import type { Scope } from "./scope.js";

export function newScope(facts: Omit<Scope, "lower">): Scope {
  const scope: Scope = { ...facts, lower: (e, expected) => lower(e, scope, expected) };
  return scope;
}

/**
 * An expression as code, with the guards that its ranges call for. `expected` says that it goes
 * where TypeScript already knows its type, as an argument does.
 */
export function lower(e: Expression, scope: Scope, expected = false): Code {
  const code = lowerKind(e, scope, expected);
  const widened = scope.widened.has(e) || (!expected && losesType(e));
  return { kind: "expression", source: e, code: widened ? cast(code, e.type) : code };
}

/** On its own, TypeScript would take the enum values in a list or a record for strings. */
function losesType({ kind, type }: Expression): boolean {
  const isList = kind === "list" || (kind === "literal" && type.kind === "list");
  return kind === "record" || (isList && ["enum", "record"].includes(innermost(type).kind));
}

function lowerKind(e: Expression, scope: Scope, expected: boolean): Code {
  switch (e.kind) {
    case "literal":
      return literal(e.value);
    case "constant":
      return constantOf(e.constant);
    case "preset":
      return js`${presetsOf(e.preset.record)}.${camelCase(e.preset.name)}`;
    case "local":
      return scope.local(e.local);
    case "field":
      return readField(lower(e.record, scope), e.field);
    case "owned":
      return lowerOwned(e, scope);
    case "unwrap":
      // A scene's values change as an action runs, and a forced action skips its conditions.
      if (ownedAt(e) || readsChoice(e))
        return call("stillSet", lower(e.operand, scope), quoted(textOf(e.span)));
      return [{ kind: "nullish", code: lower(e.operand, scope) }, ts`!`];
    case "negate":
      return js`(-${lower(e.operand, scope)})`;
    case "not":
      return not(lower(e.operand, scope));
    case "arithmetic":
      return e.onlyShown ? lower(e.left, scope) : lowerArithmetic(e, scope);
    case "compare":
      return lowerComparison(e, scope);
    case "logic":
      return js`(${lower(e.left, scope)} ${e.operator === "and" ? "&&" : "||"} ${lower(e.right, scope)})`;
    case "in":
      return lowerMembership(e, scope);
    case "otherwise":
      return lowerOtherwise(e, scope);
    case "range":
      return lowerRange(e, scope);
    case "if":
      return lowerIf(e, scope, expected);
    case "list":
      return js`[${joined(e.items.map((item) => finished(item, lower(item, scope, true))))}]`;
    case "builtin":
      return lowerBuiltin(e, scope);
    case "call":
      return lowerCall(e, scope);
    case "record":
      return lowerRecord(e, scope);
    case "dice":
    case "roll":
      return lowerDice(e, scope);
    case "loop":
      return lowerLoop(e, scope);
  }
}

function lowerIf(
  { condition, yes, no }: ExpressionOf<"if">,
  scope: Scope,
  expected: boolean,
): Code {
  const [test, value] = [lower(condition, scope), lower(yes, scope, expected)];
  const amount = yes.kind === "negate" ? yes.operand : yes;
  const isFixed = isNumeric(yes.type) && (amount.kind === "literal" || amount.kind === "constant");
  return isFixed && no.kind === "literal" && no.value === 0
    ? call("amountIf", test, value)
    : js`(${test} ? ${value} : ${lower(no, scope, expected)})`;
}

function bounded({ field, value }: Setting, code: Code, scope: Scope): Code {
  const { low, high } = boundsOf(field);
  if (field.unbounded || !isNumeric(innermost(field.type)) || lies(rangeOf(value), low, high))
    return code;
  return call("within", code, scope.rule, quoted(field.name), ...boundArguments(field));
}

/** A value for a field, held to the field's bounds. */
export function lowerSetting(setting: Setting, scope: Scope): Code {
  return bounded(setting, finished(setting.value, lower(setting.value, scope, true)), scope);
}

function lowerCall(source: ExpressionOf<"call">, scope: Scope): Code {
  // Only an input that is handed back can show −0, so for others only drift is mended on the way in.
  const argument = (setting: Setting): Code =>
    mayDrift(setting.value) || isHandedBack(source.callee, setting.field)
      ? lowerSetting(setting, scope)
      : bounded(setting, lower(setting.value, scope, true), scope);
  return inFieldOrder(source.args, argument, source.callee.inputs.values(), (entries) => ({
    kind: "invoke",
    source,
    args: entries.map(([, code]) => code),
  }));
}

function lowerRecord({ base, sets, type }: ExpressionOf<"record">, scope: Scope): Code {
  const value = (setting: Setting): Code => lowerSetting(setting, scope);
  if (base) {
    const entries = sets.map((setting): Entry => [setting.field.key, value(setting)]);
    return js`(${objectCode(entries, lower(base, scope))})`;
  }
  const fields = type.kind === "record" ? type.record.fields.values() : [];
  return inFieldOrder(sets, value, fields, (entries) => js`(${objectCode(entries)})`);
}

/** Puts values in the order of their fields, with defaults, while rolling in the order written. */
function inFieldOrder(
  settings: readonly Setting[],
  lowerValue: (setting: Setting) => Code,
  fields: Iterable<Field>,
  build: (entries: readonly Entry[]) => Code,
): Code {
  const all = [...fields];
  const rolled = settings.filter(({ value }) => rolls(value));
  const places = rolled.map(({ field }) => all.indexOf(field));
  const inOrder = places.every((place, index) => place > (places[index - 1] ?? -1));
  const early = new Map((inOrder ? [] : rolled).map((each) => [each, variable(each.field.key)]));
  const codes = new Map(settings.map((each) => [each.field, early.get(each) ?? lowerValue(each)]));
  const built = build(all.map((field) => [field.key, codes.get(field) ?? defaultOf(field)]));
  if (inOrder) return built;
  const parameters = Array.from(early, ([{ field }, name]) => [name, annotation(field.type)]);
  return js`((${joined(parameters)}) => ${built})(${joined(rolled.map(lowerValue))})`;
}
