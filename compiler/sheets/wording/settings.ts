import { midSentence } from "../../../runtime/words.js";
import type { Expression } from "../../model/expression.js";
import type { Setting } from "../../model/ruleset.js";
import { present } from "../../model/type.js";
import { said, statement } from "./grammar.js";
import { flagPhrase, nounPhrase, type Naming } from "./names.js";
import type { Voice } from "./phrase.js";

/**
 * What one line of a `then` does. `isState` says that it gives an input its next value. There is
 * nothing to say where a result is none, "no" or 0, or only repeats a step or another's outcome.
 */
export function settingClauses(
  voice: Voice,
  { field, value }: Setting,
  isState: boolean,
): string[] {
  const { type, span } = value;
  if (isState)
    return changeClauses(voice, { kind: "local", local: field, type: field.type, span }, value);
  const given = voice.known(value);
  const inner = present(type);
  if (given === null || given === false || given === 0) return [];
  if (inner.kind === "enum" && inner.enum.origin) return [];
  if (given === true) return [statement(field.label, false)];
  const label = midSentence(field.label);
  const { text } = voice.quantity(value, field);
  if (text === label) return [];
  return [type.kind === "boolean" ? `${label} if ${text}` : `${label}: ${text}`];
}

/** What a setting says where it only undoes, for one outcome, what the rule sets for all. */
export function exceptionClause({ field, value }: Setting, isState: boolean): string[] {
  if (isState) return [`no change to ${midSentence(field.label)}`];
  if (value.kind !== "literal") return [];
  return [
    value.value === false ? statement(field.label, true) : `${midSentence(field.label)}: none`,
  ];
}

function changeClauses(voice: Voice, target: Naming, written: Expression): string[] {
  const value = voice.settled(written);
  const name = nounPhrase(voice, target).text;
  if (value.kind === "record" && value.base && voice.quantity(value.base).text === name) {
    return value.sets.flatMap(({ field, value: next }) =>
      changeClauses(
        voice,
        { kind: "field", record: target, field, type: field.type, span: next.span },
        next,
      ),
    );
  }
  if (value.kind === "if") {
    const [yes, no] = [value.yes, value.no].map((each) => changeClauses(voice, target, each)) as [
      string[],
      string[],
    ];
    const [only, ...more] = [...yes, ...no];
    if (only !== undefined && more.length === 0 && !only.startsWith("if "))
      return [`if ${voice.condition(value.condition, yes.length === 0).text}, ${only}`];
  }
  const given = voice.known(value);
  if (typeof given === "boolean") {
    return [flagPhrase(voice, target, !given).text.replace(/\bnot\b/, "no longer")];
  }
  const measure =
    target.kind === "local" ? target.local : target.kind === "field" ? target.field : undefined;
  const { text } = voice.quantity(value, measure);
  if (text === name) return [];
  if (value.type.kind === "boolean") return [`${flagPhrase(voice, target, false).text} if ${text}`];
  if (text.startsWith(`${name} moved `))
    return [said(name, `moves${text.slice(`${name} moved`.length)}`)];
  const [, sign, amount, limit] = text.startsWith(name)
    ? (/^ ([+−]) ([^+−,;]*)(?:, (at (?:most|least) [^,;]*))?$/.exec(text.slice(name.length)) ?? [])
    : [];
  if (amount !== undefined)
    return [
      said(name, `${sign === "+" ? "rises" : "falls"} by ${amount}${limit ? `, to ${limit}` : ""}`),
    ];
  return [said(name, `becomes ${text}`)];
}
