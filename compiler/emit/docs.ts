import { factorOf } from "../../runtime/units.js";
import { unitName, unitOf } from "../model/unit.js";
import { labelFromName } from "../model/names.js";
import type { Field, Measured, Named } from "../model/ruleset.js";
import { innermost } from "../model/type.js";
import { escapeLiteralMarks } from "../syntax/markup.js";
import type { Context } from "./emitter.js";

/** The text of a doc comment; empty where the ruleset says nothing that the name does not. */
export function docOf(named: Named & Partial<Measured>, context: Context): string {
  const { ruling, ref } = named;
  return [
    description(named, context),
    ruling && `Ruling: ${context.prose(ruling)}`,
    ref && `Source: ${ref}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** Only its label, for a function that is described elsewhere. */
export function labelDoc({ name, label }: Named): string {
  return label === labelFromName(name) ? "" : asSentence(label);
}

function asSentence(text: string): string {
  return /[.?!]["'”’)*_]{0,3}$/.test(text) ? text : `${text}.`;
}

function description(named: Named & Partial<Measured>, context: Context): string {
  const { name, label, text, summary } = named;
  // Code takes and gives values in the ruleset's own units, whatever they are shown in.
  const own = factorOf(named.unit) === undefined ? undefined : named.type && unitOf(named.type);
  const unit = own ? unitName(own) : named.unit;
  const about = text ?? summary;
  const sentences = [
    label !== labelFromName(name) && label,
    about && context.prose(about),
    unit && `In ${unit.split("|").at(-1)}`,
  ];
  return sentences.flatMap((each) => (each ? [asSentence(each)] : [])).join(" ");
}

/** For a field, with what its TypeScript type cannot say. */
export function fieldDoc(field: Field, context: Context): string {
  const shown = field.default !== undefined && typeof field.default !== "object";
  return [
    description(field, context),
    valuesTaken(field),
    shown && `Default: ${JSON.stringify(field.default)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function valuesTaken({ type, min, max }: Field): string {
  const { kind } = innermost(type);
  if (kind === "dice") return 'Dice, such as "2d6+1".';
  const bounds =
    min === undefined
      ? max !== undefined && `at most ${max}`
      : max === undefined
        ? `at least ${min}`
        : `from ${min} to ${max}`;
  if (kind === "integer") return bounds ? `Integer, ${bounds}.` : "Integer.";
  return bounds ? `Any number, ${bounds}.` : "";
}

const COMMENT_WIDTH = 92;

/** The lines of a doc comment, in which the text can neither end it nor act as a tag or directive. */
export function docLines(text: string): string[] {
  if (text === "") return [];
  const safe = escapeLiteralMarks(text)
    .replaceAll("*/", "*\\/")
    .replaceAll(/(^|\s)[@#](?=\w)/g, (mark) => `${mark.slice(0, -1)}\\${mark.at(-1)}`);
  const wrap = new RegExp(String.raw`(?:.{1,${COMMENT_WIDTH}}|\S+)(?: |$)`, "g");
  return safe
    .split(/[\n\r\u2028\u2029]/)
    .flatMap((line) => line.match(wrap) ?? [""])
    .map((line) => line.trimEnd());
}

/** A doc comment for a place inside a type, which ts-morph takes as text. */
export function docComment(text: string): string {
  const lines = docLines(text);
  if (lines.length <= 1) return lines.map((line) => `/** ${line} */\n`).join("");
  return `/**\n${lines.map((line) => ` * ${line}`.trimEnd()).join("\n")}\n */\n`;
}
