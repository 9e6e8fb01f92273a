import { midSentence } from "../../../runtime/words.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import type { Setting } from "../../model/ruleset.js";
import { present, typeName } from "../../model/type.js";
import { possessive, series, statement } from "./grammar.js";
import { BINDS, phrase, within, type Phrase, type Voice } from "./phrase.js";

/** Something with a label: whose it is, and what sets it apart, such as "for a large kite". */
interface Reference {
  readonly label: string;
  readonly owner?: string;
  readonly detail?: string;
}

export type Naming = ExpressionOf<"local" | "field" | "call">;

export function nounPhrase(voice: Voice, expression: Naming): Phrase {
  if (isReader(voice, expression)) return phrase("you");
  const { label, owner, detail } = referenceTo(voice, expression);
  const noun = (owner === undefined ? "" : `${possessive(owner)} `) + midSentence(label);
  return phrase(noun + (detail ?? ""));
}

/** "foe is diving", for a field whose value has such a label. */
export function statePhrase(
  voice: Voice,
  subject: Naming,
  label: string,
  negated: boolean,
): Phrase {
  return phrase(statement(label, negated, referenceTo(voice, subject).owner), BINDS.statement);
}

/** A yes-or-no input, field or rule, as a statement. */
export function flagPhrase(voice: Voice, expression: Naming, negated: boolean): Phrase {
  const { label, owner, detail } = referenceTo(voice, expression);
  const record = expression.kind === "field" ? voice.settled(expression.record) : undefined;
  // The heading of a table's column is often one word, which makes no statement.
  const isCell =
    record?.kind === "local" &&
    record.type.kind === "record" &&
    record.type.record.origin === "row";
  if (isCell && !label.includes(" "))
    return phrase(`${owner} has ${negated ? "no" : "yes"} under ${label}`, BINDS.statement);
  return phrase(statement(label, negated, owner) + (detail ?? ""), BINDS.statement);
}

function referenceTo(voice: Voice, expression: Naming): Reference {
  if (expression.kind === "local") {
    voice.mention(expression.local);
    return { label: voice.labelOf(expression.local) };
  }
  if (expression.kind === "call") return callReference(voice, expression);
  const { field } = expression;
  const record = voice.settled(expression.record);
  if (record.kind === "call" && record.callee.kind === "table") {
    // A column with a name of several words needs no table to say what it is.
    const call = callReference(voice, record);
    if (field.label.includes(" ") || field.type.kind === "boolean")
      return { ...call, label: field.label };
    const [key, ...more] = record.args.map(({ value }) => value);
    if (key?.type.kind === "enum" && more.length === 0) {
      return { label: field.label, owner: within(voice.quantity(key), BINDS.word) };
    }
    return { ...call, label: `${call.label} ${midSentence(field.label)}` };
  }
  if (field.name === "outcome" && (record.kind === "local" || record.kind === "call")) {
    return referenceTo(voice, record);
  }
  return { label: field.label, owner: ownerName(voice, record) };
}

/** Nothing, where the rule has only one such record and so needs no "whose". */
function ownerName(voice: Voice, record: Expression): string | undefined {
  return isOnlyOne(voice, record) ? undefined : within(voice.quantity(record), BINDS.word);
}

/** Whether it is an input named after its own type, as in `kite: kite`. */
function isNamesake(expression: Expression): boolean {
  const { kind, type } = expression;
  const isInput = kind === "local" && expression.local.kind === "field";
  const isDeclared = present(type).kind === "record" || present(type).kind === "enum";
  return isInput && isDeclared && expression.local.name === typeName(present(type));
}

function isOnlyOne(voice: Voice, expression: Expression): boolean {
  const name = typeName(present(expression.type));
  const alike = voice.inputs.filter((input) => typeName(present(input.type)) === name);
  return isNamesake(expression) && alike.length === 1;
}

/** In a rule with `kite: kite` and `foe: kite`, the first is the reader's own. */
function isReader(voice: Voice, expression: Expression): boolean {
  return (
    expression.type.kind === "record" && isNamesake(expression) && !isOnlyOne(voice, expression)
  );
}

/** A rule's label stands for its call. An argument is mentioned only if a reader could not guess it. */
function callReference(voice: Voice, { callee, args }: ExpressionOf<"call">): Reference {
  let owner: string | undefined;
  const told: Setting[] = [];
  for (const { field, value: written } of args) {
    const value = voice.settled(written);
    const isRecord = present(value.type).kind === "record";
    if (isOnlyOne(voice, value)) continue;
    if (isRecord && (value.kind === "local" || value.kind === "preset")) {
      // The first is whose it is; a second, such as an opponent, goes without saying.
      const whose = ownerName(voice, value);
      owner ??= whose;
    } else if (
      value.kind === "field" &&
      value.field.name === field.name &&
      voice.settled(value.record).kind === "local"
    ) {
      const { owner: whose } = referenceTo(voice, value);
      if (owner !== undefined && whose !== undefined && whose !== owner)
        told.push({ field, value });
      owner ??= whose;
    } else if (value.kind === "local" && value.local.name === field.name) {
      voice.mention(value.local);
    } else {
      const given = voice.known(value);
      if (given === undefined || given !== field.default) told.push({ field, value });
    }
  }
  // A check or a total is the reader's own unless it is said to be another's.
  if (owner === "you" && callee.type.kind !== "boolean") owner = undefined;
  return { label: callee.label, owner, detail: detailOf(voice, told, callee.inputs.size) };
}

function detailOf(voice: Voice, told: readonly Setting[], inputs: number): string | undefined {
  if (told.length === 0) return undefined;
  const speaksForItself = ({ value }: Setting): boolean =>
    value.type.kind !== "boolean" && (inputs === 1 || present(value.type).kind === "enum");
  if (told.every(speaksForItself)) {
    const values = told.map(({ field, value }) => voice.quantity(value, field).text);
    // Brackets show where a number ends: "cost (speed) ÷ 2" halves the cost.
    const areNames = told.every(
      ({ value }) => value.kind === "literal" && value.type.kind === "enum",
    );
    return areNames ? ` for ${series(values, "and")}` : ` (${values.join(", ")})`;
  }
  return ` (${told.map((setting) => settingWords(voice, setting)).join("; ")})`;
}

/** "speed 30 ft", "diving", "bonus = rank + 2". */
export function settingWords(voice: Voice, { field, value }: Setting): string {
  const given = voice.known(value);
  if (typeof given === "boolean") return statement(field.label, !given);
  const label = midSentence(field.label);
  if (value.type.kind === "boolean") return `${label} if ${voice.condition(value).text}`;
  const { text } = voice.quantity(value, field);
  if (text === label) return label;
  return given === undefined ? `${label}: ${text}` : `${label} ${text}`;
}
