import { labelFromName } from "../model/names.js";
import type { Field, Measured, Named } from "../model/ruleset.js";
import { innermost } from "../model/type.js";
import { escapeLiteralMarks } from "../syntax/markup.js";
import type { Writer } from "./emitter.js";

/** The text of a doc comment; empty where the ruleset says nothing that the name does not. */
export function docOf(named: Named & Partial<Measured>, out: Writer): string {
  if (!out.emitter.options.typed) return "";
  const { ruling, ref } = named;
  return [
    description(named, out),
    ruling && `Ruling: ${out.emitter.options.prose(ruling)}`,
    ref && `Source: ${ref}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function description(named: Named & Partial<Measured>, out: Writer): string {
  const { name, label, text, summary, unit } = named;
  const about = text ?? summary;
  const sentences = [
    label !== labelFromName(name) && label,
    about && out.emitter.options.prose(about),
    unit && `In ${unit.split("|").at(-1)}`,
  ];
  return sentences
    .flatMap((each) => (each ? [/[.?!]["'”’)*_]{0,3}$/.test(each) ? each : `${each}.`] : []))
    .join(" ");
}

/** For a field, with what its TypeScript type cannot say. */
export function fieldDoc(field: Field, out: Writer): string {
  const shown = field.default !== undefined && typeof field.default !== "object";
  return [
    description(field, out),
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

/** A doc comment in which the text can neither end the comment nor act as a tag or directive. */
export function docComment(text: string): string {
  if (text === "") return "";
  const safe = escapeLiteralMarks(text)
    .replaceAll("*/", "*\\/")
    .replaceAll(/(^|\s)[@#](?=\w)/g, (mark) => `${mark.slice(0, -1)}\\${mark.at(-1)}`);
  const wrap = new RegExp(String.raw`(?:.{1,${COMMENT_WIDTH}}|\S+)(?: |$)`, "g");
  const lines = safe
    .split(/[\n\r\u2028\u2029]/)
    .flatMap((line) => line.match(wrap) ?? [""])
    .map((line) => line.trimEnd());
  return lines.length === 1
    ? `/** ${lines[0]} */\n`
    : `/**\n${lines.map((line) => ` * ${line}`.trimEnd()).join("\n")}\n */\n`;
}
