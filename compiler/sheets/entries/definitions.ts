import type { Expression } from "../../model/expression.js";
import type { Measured, Named } from "../../model/ruleset.js";
import { isNumeric, present } from "../../model/type.js";
import { rolls } from "../../model/walk.js";
import { withArguments } from "../../wording/arguments.js";
import { bindingOf, bracketDepth, unbracketed, within } from "../../wording/brackets.js";
import { isProcedure } from "../../wording/calls.js";
import { casesOf, wholeQuantity } from "../../wording/cases.js";
import { changedRecord } from "../../wording/changes.js";
import { poolPhrase } from "../../wording/dice.js";
import { opensWithIf } from "../../wording/inline.js";
import { isNaming, ownedPhrase } from "../../wording/names.js";
import { definite } from "../../wording/nouns.js";
import {
  BINDS,
  cited,
  isMessage,
  message,
  series,
  title,
  verbatim,
  type Phrase,
} from "../../wording/phrase.js";
import type { Phraser } from "../../wording/phraser.js";
import type { SheetContext } from "../context.js";
import { asSentence, joined, paragraph, withFullStop } from "../lines.js";
import type { Block, Line } from "../model.js";
import { casesTable, needsTable, outlineBlocks, outlineOf } from "./outline.js";

/** What a step or a formula is. `form` is the message that joins its label to its value. */
export interface Definition {
  readonly name: string;
  readonly form: `rule.${
    | "equals"
    | "is"
    | "same"
    | "if"
    | "appliesIf"
    | "succeedsIf"
    | "unlessStated"
    | "told"
    | "rollOnce"
    | "resolveOnce"}`;
  readonly label: Phrase;
  readonly value: Phrase;
  /** Its value is a condition, or a choice among conditions. */
  readonly isTest?: boolean;
  /** The author's text, which follows it. */
  readonly about: Line;
}

type Derived = Pick<Definition, "form" | "value" | "isTest">;

/** "Roll = d20 + bonus", "Grounded if the wind is over 30 mph", "Check: resolve Contest". */
export function derivedDefinition(
  phraser: Phraser,
  subject: Named & Measured,
  formula: Expression,
): Derived {
  const source = phraser.simplified(formula);
  if (subject.type.kind === "boolean") return testDefinition(phraser, subject, source);
  const base = source.kind === "record" && source.base && phraser.simplified(source.base);
  if (base && (base.kind === "local" || base.kind === "field"))
    return { form: "rule.is", value: changedRecord(phraser, base, source) };
  const type = present(subject.type);
  if (isProcedure(subject) || (type.kind === "record" && type.record.origin === "row"))
    return { form: "rule.is", value: procedureOf(phraser, source) };
  const value =
    poolPhrase(phraser, source) ?? unbracketed(wholeQuantity(phraser, formula, subject));
  if (
    isNaming(source) &&
    phraser.known(source) === undefined &&
    bindingOf(value) === BINDS.word &&
    bracketDepth(value) === 0
  ) {
    if (source.kind !== "call" || !phraser.isCalled(value, subject.label))
      return {
        form: phraser.language.grammar.isNoun(subject.label) ? "rule.same" : "rule.is",
        value: definite(phraser, source.kind === "field" ? ownedPhrase(phraser, source) : value),
      };
    // A rule that only passes its inputs to another of the same name must say which.
    const all = source.args.map((arg) => ({
      phrase: ownedPhrase(phraser, arg.value),
      isTest: arg.value.type.kind === "boolean",
    }));
    const see = message("cell.see", { table: title(source.callee.label) });
    return { form: "rule.is", value: withArguments(see, all) };
  }
  const isSum = (isNumeric(type) || type.kind === "dice") && !opensWithIf(value);
  return { form: isSum ? "rule.equals" : "rule.is", value };
}

function testDefinition(phraser: Phraser, { label }: Named, source: Expression): Derived {
  const left = source.kind === "otherwise" ? phraser.simplified(source.left) : undefined;
  if (source.kind === "otherwise" && left?.kind === "local" && left.local.label === label)
    return { form: "rule.unlessStated", value: phraser.condition(source.right) };
  // With room for a table, a choice of tests is plainer as one than as the ways that it can hold.
  const isChoice =
    source.kind === "if" &&
    [source.yes, source.no].every((each) => phraser.known(each) === undefined);
  const value: Phrase = isChoice
    ? { kind: "cases", ...casesOf(phraser, source, (test) => phraser.condition(test)) }
    : phraser.condition(source);
  const { grammar } = phraser.language;
  if (rolls(source) && grammar.isTrial(label))
    return { form: "rule.succeedsIf", value, isTest: isChoice };
  if (bindingOf(value) === BINDS.cases || isMessage(value, "always", "never"))
    return { form: "rule.is", value, isTest: true };

  const isStatement = grammar.standsAlone(label, "yes") || grammar.lacksSubject(label);
  return { form: isStatement ? "rule.if" : "rule.appliesIf", value };
}

/** What is done to get an outcome, a row or a record. */
function procedureOf(phraser: Phraser, source: Expression): Phrase {
  const word = (written: Expression): Phrase => {
    const e = phraser.simplified(written);
    const call =
      e.kind === "field" && e.field.name === "outcome" ? phraser.simplified(e.record) : e;
    if (call.kind === "call" && call.callee.kind === "table" && call.args.length > 0) {
      const keys = call.args.map(({ field, value }) =>
        within(phraser.quantity(value, field), BINDS.sum),
      );
      return message("rule.lookUp", { keys: series(keys, "and"), table: title(call.callee.label) });
    }
    if (call.kind === "call" && call.callee.kind === "rule" && !call.callee.table)
      return resolving(unbracketed(phraser.quantity(call)));
    const [given, type] = [phraser.known(e), present(e.type)];
    const outcome =
      typeof given === "string" && type.kind === "enum" && type.enum.values.get(given);
    if (!outcome) return phraser.quantity(e);
    const verdict = phraser.language.grammar.verdict(outcome.label);
    return message("rule.takeAs", { outcome: verdict ? verbatim(verdict) : cited(outcome.label) });
  };
  return source.kind === "if" ? { kind: "cases", ...casesOf(phraser, source, word) } : word(source);
}

/** The verb goes with the rule's name, so that its arguments can still be set out as a list. */
function resolving(call: Phrase): Phrase {
  const { noun } =
    call.kind === "message" && isMessage(call, "call.with", "aside") ? call.slots : {};
  return call.kind === "message" && typeof noun === "object"
    ? { ...call, slots: { ...call.slots, noun: resolving(noun) } }
    : message(
        isMessage(call, "name.trial") ? "rule.make" : "rule.resolve",
        { rule: call },
        bindingOf(call),
      );
}

/** A step or a formula as one sentence, and then its author's text. */
export function definitionLine(
  { form, label, value, about }: Definition,
  context: SheetContext,
): Line {
  const words = context.words(message(form, { label, subject: label, value }));
  return joined([label.kind === "label" ? withFullStop(words) : asSentence(words), about]);
}

export function fitsSentence({ value, isTest }: Definition): boolean {
  return value.kind === "cases" ? !isTest && !needsTable(value) : outlineOf(value) === undefined;
}

/** The same as a sentence, a list or a table, whichever is the easiest to follow. */
export function definitionBlocks(
  key: string,
  definition: Definition,
  context: SheetContext,
): Block[] {
  const { form, label, value, about, isTest } = definition;
  const after = paragraph(`${key}-about`, about);
  if (value.kind === "cases" && (isTest || needsTable(value))) {
    const head = isTest
      ? message(form === "rule.succeedsIf" ? "head.succeedsIf" : "head.holdsIf", { label })
      : label;
    return [...casesTable(`${key}-cases`, head, value, context), ...after];
  }
  const outline = value.kind === "cases" ? undefined : outlineOf(value);
  if (outline === undefined)
    return [{ kind: "formula", key, line: definitionLine(definition, context) }];
  const lead = message(form, { label, subject: label, value: outline.lead });
  const blocks = outlineBlocks(key, { ...outline, lead }, context);
  return [
    ...blocks.map((block) =>
      block.kind === "paragraph" ? { ...block, kind: "formula" as const } : block,
    ),
    ...after,
  ];
}
