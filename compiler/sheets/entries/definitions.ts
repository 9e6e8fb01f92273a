import { message, type Phrase } from "../../wording/phrase.js";
import type { SheetContext } from "../context.js";
import { asSentence, joined, paragraph, withCapital, withFullStop } from "../lines.js";
import type { Block, Line } from "../model.js";
import { casesTable, listBlock, needsTable, outlineOf } from "./outline.js";
import type { Definition } from "./rule-parts.js";

/** A step or a formula as one sentence, and then its author's text. */
export function definitionLine(
  { form, label, value, about }: Definition,
  context: SheetContext,
): Line {
  const words = context.words(message(form, { label, value }));
  return joined([label.kind === "label" ? withFullStop(words) : asSentence(words), about]);
}

export function fitsSentence({ value }: Definition): boolean {
  return !needsTable(value) && outlineOf(value) === undefined;
}

/** The same as a sentence, a list or a table, whichever is the easiest to follow. */
export function definitionBlocks(
  key: string,
  definition: Definition,
  context: SheetContext,
): Block[] {
  const { form, label, value, about } = definition;
  const after = paragraph(`${key}-about`, about);
  if (needsTable(value)) return [...casesTable(`${key}-cases`, label, value, context), ...after];
  const outline = outlineOf(value);
  if (outline === undefined)
    return [{ kind: "formula", key, line: definitionLine(definition, context) }];
  const lead: Phrase = message("outline.lead", {
    lead: message(form, { label, value: outline.lead }),
  });
  return [
    { kind: "formula", key, line: withCapital(context.words(lead)) },
    listBlock(`${key}-list`, outline.items, context),
    ...after,
  ];
}
