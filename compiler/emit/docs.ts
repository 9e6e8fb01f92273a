import { inWords } from "../../runtime/words.js";
import { formatOf, labelFromName } from "../model/names.js";
import type { Field, Named } from "../model/ruleset.js";
import type { Writer } from "./emitter.js";

/** The text of a doc comment, from what the ruleset says of something. */
export function docOf({ label, text, summary, ruling, ref }: Named, out: Writer): string {
  if (!out.emitter.options.typed) return "";
  const { prose } = out.emitter.options;
  const about = text ?? summary;
  const opening = /[.?!]$/.test(label) ? label : `${label}.`;
  return [
    about ? `${opening} ${prose(about)}` : opening,
    ruling && `Ruling: ${prose(ruling)}`,
    ref && `Source: ${ref}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** For a field; empty where there is nothing to add to its name and type. */
export function fieldDoc(field: Field, out: Writer): string {
  const { name, label, text, summary, unit, min, max } = field;
  const bounds =
    min === undefined
      ? max !== undefined && `At most ${max}.`
      : max === undefined
        ? `At least ${min}.`
        : `From ${min} to ${max}.`;
  const shown =
    field.default !== undefined && field.default !== null && typeof field.default !== "object";
  return [
    (text ?? summary ?? label !== labelFromName(name)) &&
      docOf({ ...field, ruling: undefined, ref: undefined }, out),
    unit && `In ${unit.split("|").at(-1)}.`,
    bounds,
    shown && `If left out: ${inWords(field.default, formatOf(field))}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

const COMMENT_WIDTH = 92;

/** A doc comment in which the text can neither end the comment nor act as a tag or directive. */
export function docComment(text: string): string {
  if (text === "") return "";
  const safe = text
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
