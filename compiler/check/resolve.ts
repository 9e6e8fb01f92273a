import { listed } from "../../runtime/words.js";
import type { Expression } from "../model/expression.js";
import { BOOLEAN, fits, NONE, present, type Type } from "../model/type.js";
import { offering, type Hint } from "../source/hint.js";
import { isVisible, textOf, type Span } from "../source/span.js";
import { fail, stop } from "../source/stop.js";
import { closest, didYouMean, suggest } from "../source/suggest.js";
import { adviceOnBareReroll, quoteTwice } from "../syntax/advice.js";
import type { Name, Syntax, SyntaxOf } from "../syntax/ast.js";
import type { Choice } from "./context.js";
import type { Scope } from "./expression.js";
import { typeOf } from "./infer.js";
import { fieldNamed } from "./literal.js";
import { mismatch } from "./mismatch.js";
import { booleanIn } from "./scalars.js";

/** A bare name: a local, then a constant, then an enum value or preset. */
export function resolveName(
  { name, span }: Name,
  expected: Type | undefined,
  scope: Scope,
): Expression {
  const { reporter } = scope.context;
  if (name === "none") return { kind: "literal", value: null, type: NONE, span };
  const variable = variableNamed(name, span, scope);
  const choice = expected && choiceOfType(name, present(expected), scope);
  if (
    variable &&
    choice &&
    variable.kind !== "constant" &&
    fits(present(variable.type), expected)
  ) {
    const role =
      variable.kind !== "local"
        ? "scene's value"
        : variable.local.kind === "field"
          ? "input"
          : variable.local.kind;
    fail(reporter, "ambiguous-name", span, {
      name,
      meanings: `the ${role} or the value of \`${choice.owner.name}\``,
      hint: `Write \`${choice.owner.name}.${name}\` for the value, or rename the other.`,
    });
  }
  if (variable && (!choice || fits(present(variable.type), expected))) {
    if (variable.kind === "constant") reporter.references.add(variable.constant, span);
    if (variable.kind === "local" && variable.local.span)
      reporter.references.add({ name, span: variable.local.span }, span);
    return variable;
  }
  if (choice) return chosen(choice, span, scope);
  const truth = booleanIn(name);
  const choices = scope.context.choicesAt(name, span);
  if (truth !== undefined && (expected?.kind === "boolean" || choices.length === 0)) {
    return { kind: "literal", value: truth, type: BOOLEAN, span };
  }
  if (scope.laterSteps.has(name) && choices.length === 0)
    fail(reporter, "step-used-early", span, { name });
  const [only] = choices;
  if (only && choices.length === 1) return chosen(only, span, scope);
  if (choices.length > 1) {
    const full = choices.map(({ owner }) => `\`${owner.name}.${name}\``);
    fail(reporter, "ambiguous-name", span, {
      name,
      meanings: listed(full, "or"),
      hint: `Write it in full, as in ${full[0]}.`,
    });
  }
  const lower = name.toLowerCase();
  if (
    lower !== name &&
    (lower === "none" || scope.context.choices.has(lower)) &&
    !scope.hasVariable(lower)
  ) {
    return resolveName({ name: lower, span }, expected, scope);
  }
  if (scope.context.brokenChoices.has(name)) stop();
  return fail(reporter, "unknown-name", span, () => ({
    what: "input, step, constant or value",
    name,
    hint: hintFor({ name, span }, expected, scope),
  }));
}

function variableNamed(name: string, span: Span, scope: Scope): Expression | undefined {
  // Looking up something at fault gives up on the formula, so the use is recorded first.
  const step = scope.faultySteps.get(name);
  if (step) scope.context.reporter.references.add({ name, span: step }, span);
  const local = scope.local(name);
  if (local) return { kind: "local", local, type: local.type, span };
  if (scope.context.constants.isAtFault(name)) scope.context.refer(["constants"], name, span);
  const owned = scope.owned?.bare({ name, span });
  if (owned) return owned;
  const constant = isVisible(name, span) ? scope.context.constants.get(name) : undefined;
  return constant && { kind: "constant", constant, type: constant.type, span };
}

function choiceOfType(name: string, type: Type, { context }: Scope): Choice | undefined {
  if (type.kind === "enum") {
    const value = type.enum.values.get(name.toLowerCase());
    return value && { owner: type.enum, value };
  }
  if (type.kind !== "record") return undefined;
  context.journal?.read(`choice.${name.toLowerCase()}`);
  const preset = type.record.presets.get(name.toLowerCase());
  return preset && { owner: preset.record, preset };
}

export function chosen(choice: Choice, span: Span, scope: Scope): Expression {
  const type = typeOf(choice.owner);
  scope.context.reporter.references.add("value" in choice ? choice.value : choice.preset, span);
  return "value" in choice
    ? { kind: "literal", value: choice.value.name, type, span }
    : { kind: "preset", preset: choice.preset, type, span };
}

function hintFor({ name, span }: Name, expected: Type | undefined, scope: Scope): Hint {
  const { context } = scope;
  if (context.callables.has(name))
    return `\`${name}\` is a rule or a table: give it its inputs, as in \`${name}(...)\`.`;
  if (/^(null|nil|nothing)$/i.test(name))
    return offering("Write `none`.", { typed: name, text: "none" });
  const [, count = "", die] = /^(.+?)_?(d\d+)$/.exec(name) ?? [];
  if (scope.localNames().includes(count))
    return offering(`Put the number of dice in brackets: \`(${count})${die}\`.`, {
      typed: name,
      text: `(${count})${die}`,
    });
  const advice = fieldHint(name, name, scope) ?? adviceOnBareReroll(name);
  if (advice) return advice;
  const wanted = expected && present(expected);
  const values = wanted?.kind === "enum" ? [...wanted.enum.values.keys()] : [];
  const likely = closest(name, [
    ...values,
    ...scope.localNames(),
    ...(scope.owned?.names() ?? []),
    ...context.constants.names(),
    ...context.choices.names(),
  ]);
  if (likely) return didYouMean(likely, name);
  if (values.length > 0) return suggest(name, values);
  const inQuotes = /["']/.test(span.file.text[span.start - 1] ?? "") && /^\p{Lu}/u.test(name);
  if (wanted?.kind === "text" || inQuotes) return quoteTwice(name);
  if (scope.owned) {
    const names = [...scope.owned.names(), ...scope.localNames()].map((each) => `\`${each}\``);
    return `Here there is ${listed(names)}. Declare any other value under \`world\`, \`tracks\` or \`between\`.`;
  }
  const locals = scope.localNames().map((local) => `\`${local}\``);
  return locals.length > 0
    ? `This rule has ${listed(locals)}. To use anything else, add it to its \`inputs\`.`
    : "Declare it under `constants`, or as an input of a rule.";
}

function fieldHint(name: string, typed: string, scope: Scope): Hint | undefined {
  const holder = scope.localNames().find((local) => {
    const type = scope.local(local)?.type;
    if (type?.kind === "figure") return type.kinds.some(({ record }) => record?.fields.has(name));
    return type?.kind === "record" && type.record.fields.has(name);
  });
  return holder && didYouMean(`${holder}.${name}`, typed);
}

/** `a.b`: a field where `a` is a record, and otherwise an enum value or preset in full. */
export function resolveDot({ target, field, span }: SyntaxOf<"dot">, scope: Scope): Expression {
  const { reporter, types } = scope.context;
  if (scope.owned && target.kind === "call" && target.head.name === "between")
    return scope.owned.pair(target, field, span, scope);
  const owner =
    target.kind === "name" && isVisible(target.name, span) ? types.get(target.name) : undefined;
  if (target.kind === "name" && owner) {
    const variable = variableNamed(target.name, target.span, scope);
    const inner = variable && present(variable.type);
    const choice = choiceOfType(field.name, typeOf(owner), scope);
    if (choice && !(inner?.kind === "record" && inner.record.fields.has(field.name))) {
      reporter.references.add(owner, target.span);
      return chosen(choice, span, scope);
    }
    if (
      inner?.kind !== "record" &&
      inner?.kind !== "figure" &&
      (variable || !scope.context.choices.has(target.name))
    ) {
      if (scope.context.brokenChoices.has(field.name)) stop();
      const names = owner.kind === "enum" ? owner.values.keys() : owner.presets.keys();
      const what = owner.kind === "enum" ? owner.name : `${owner.name} preset`;
      const isField = owner.kind === "record" && owner.fields.has(field.name);
      fail(reporter, "unknown-name", field.span, () => ({
        what,
        name: field.name,
        hint: isField
          ? (fieldHint(field.name, textOf(span), scope) ??
            `To read its fields, give this rule an input: \`${owner.name}: ${owner.name}\`.`)
          : suggest(field.name, names),
      }));
    }
  }
  const record = scope.check(target);
  if (scope.owned && record.type.kind === "figure") return scope.owned.field(record, field, span);
  if (record.type.kind !== "record") return mismatch(record, "a record", reporter);
  const { fields, name } = record.type.record;
  if (!fields.has(field.name) && scope.local(field.name)?.type.kind === "enum") {
    fail(reporter, "unknown-name", field.span, {
      what: `field of \`${name}\``,
      name: field.name,
      hint: `A value cannot pick a field. Write \`if ${field.name} == ... then ... else ...\`, with the field for each case.`,
    });
  }
  const found = fieldNamed(
    { text: field.name, span: field.span },
    fields,
    `field of \`${name}\``,
    reporter,
    "read",
  );
  return { kind: "field", record, field: found, type: found.type, span };
}

/**
 * How much `syntax` needs the type of what stands beside it: 0 not at all, 1 it may help, 2 it
 * cannot be resolved without.
 */
export function needForType(syntax: Syntax, scope: Scope, beside?: Syntax): number {
  if (syntax.kind === "if")
    return Math.min(needForType(syntax.yes, scope), needForType(syntax.no, scope));
  if (syntax.kind === "dice") return 1;
  if (syntax.kind === "list")
    return syntax.items.every((item) => needForType(item, scope) > 0) ? 2 : 0;
  if (syntax.kind !== "name") return 0;
  const variable = variableNamed(syntax.name, syntax.span, scope);
  const choices = scope.context.choicesAt(syntax.name, syntax.span).length;
  if (variable === undefined) return choices === 1 ? 1 : 2;
  const explainsOther =
    beside?.kind === "name" && choiceOfType(beside.name, present(variable.type), scope);
  return explainsOther || (choices === 0 && beside?.kind !== "dot") ? 0 : 1;
}
