import { capitalised } from "../../model/names.js";
import { argumentsIn } from "../../wording/arguments.js";
import { bindingOf, bracketDepth, unbracketed } from "../../wording/brackets.js";
import type { MessageId } from "../../wording/catalogue/index.js";
import { deedsIn } from "../../wording/deeds.js";
import { opensWithIf } from "../../wording/inline.js";
import {
  BINDS,
  childrenOf,
  depthOf,
  isMessage,
  message,
  partsOf,
  slotOf,
  type Cases,
  type Message,
  type Phrase,
} from "../../wording/phrase.js";
import { termsOf } from "../../wording/quantity.js";
import type { SheetContext } from "../context.js";
import { asSentence, joined, leftAligned, paragraph, table, withCapital } from "../lines.js";
import type { Block, ListBlock } from "../model.js";

// A phrase that is too tangled for a sentence is set out as a list or as a small table.

/** The most statements, arguments or deeds that one sentence joins. */
const MOST_IN_A_SENTENCE = 3;

/** Words that lead into a list. */
export interface Outline {
  readonly lead: Phrase;
  readonly items: readonly Phrase[];
}

/** Messages that end in a slot, so that a list can take its place. */
const TAILS: Partial<Record<MessageId, string>> = {
  "setting.formula": "value",
  "setting.if": "when",
  "change.becomes": "value",
  "play.outIf": "when",
  "play.outKind": "when",
  "play.ending": "when",
  "play.endingFor": "when",
  implies: "demand",
};

/** Messages that end in a list of deeds: its slot, and the words that lead into it. */
const DEEDS: Partial<Record<MessageId, readonly [slot: string, lead: MessageId]>> = {
  "change.if": ["change", "outline.if"],
  "action.on": ["deed", "outline.on"],
  "action.onIf": ["deed", "outline.onIf"],
  "record.changed": ["changes", "outline.changed"],
};

export function outlineOf(phrase: Phrase): Outline | undefined {
  if (phrase.kind === "logic") {
    const { items, joiner } = phrase;
    const isLong =
      items.length > MOST_IN_A_SENTENCE ||
      items.some((item) => bindingOf(item) < BINDS.statement || bracketDepth(item) > 1);
    return isLong
      ? { lead: message(joiner === "and" ? "outline.all" : "outline.any"), items }
      : undefined;
  }
  if (phrase.kind === "cases") return casesOutline(phrase);
  if (phrase.kind !== "message") return undefined;
  if (isMessage(phrase, "plus", "minus")) return sumOutline(phrase);
  const [deeds, lead] = DEEDS[phrase.id] ?? [];
  const list = deeds === undefined ? undefined : slotOf(phrase, deeds);
  if (lead && list?.kind === "series")
    return list.joiner === "and"
      ? undefined
      : { lead: message(lead, phrase.slots), items: deedsIn(list) };
  const name = deeds ?? TAILS[phrase.id];
  const tail = name === undefined ? undefined : slotOf(phrase, name);
  if (name === undefined || tail === undefined) return callOutline(phrase);
  const inner = outlineOf(unbracketed(tail));
  return inner && { ...inner, lead: { ...phrase, slots: { ...phrase.slots, [name]: inner.lead } } };
}

function casesOutline(phrase: Phrase): Outline | undefined {
  if (phrase.kind !== "cases" || (phrase.cases.length === 1 && !needsTable(phrase)))
    return undefined;
  const items = [
    ...phrase.cases.map(({ when, value }) =>
      message("outline.case", { when, value: unbracketed(value) }),
    ),
    message("case.otherwise", { value: unbracketed(phrase.otherwise) }),
  ];
  return { lead: message("outline.first"), items };
}

/** A sum of terms that have conditions. */
function sumOutline(phrase: Phrase): Outline | undefined {
  const terms = termsOf(phrase);
  const conditional = terms.filter(
    ({ term }) => term.kind === "cases" || isMessage(term, "case", "case.but"),
  );
  if (conditional.length < 2 && !(conditional.length > 0 && bracketDepth(phrase) > 1))
    return undefined;
  const items = terms.map(({ adds, term }) => (adds ? term : message("outline.minus", { term })));
  return { lead: message("outline.sum"), items };
}

/** A call with many arguments, or with any that has conditions or brackets of its own. */
function callOutline(phrase: Message): Outline | undefined {
  const [noun, items] = [slotOf(phrase, "noun"), argumentsIn(phrase)];
  if (noun === undefined || items.length === 0) return undefined;
  // Only a list can hold both values and tests without brackets.
  const isTangled = (item: Phrase): boolean =>
    bindingOf(item) < BINDS.word || bracketDepth(item) > 0;
  const isLong =
    items.length > 1
      ? items.length > MOST_IN_A_SENTENCE || items.some(isTangled)
      : items.some((item) => outlineOf(item) !== undefined);
  return isLong ? { lead: message("outline.with", { noun }), items } : undefined;
}

/** Whether a choice has too many cases, or too much in them, for a sentence. */
export function needsTable(phrase: Cases): boolean {
  return (
    phrase.cases.length > 1 ||
    opensWithIf(phrase) ||
    childrenOf(phrase).some((part) => depthOf(part) > 1 || bracketDepth(part) > 1) ||
    phrase.cases.some(({ when }) => depthOf(when) > 0 && partsOf(phrase).some(isLoose))
  );
}

function isLoose(part: Phrase): boolean {
  return part.kind === "message" && (part.binds <= BINDS.clause || bracketDepth(part) > 0);
}

/** A bullet for each item. One that is itself tangled has bullets of its own. */
export function listBlock(key: string, items: readonly Phrase[], context: SheetContext): ListBlock {
  const blocksOf = (item: Phrase): Block[] => {
    const outline = outlineOf(item);
    return outline
      ? outlineBlocks("item", outline, context, (words) => words)
      : paragraph("item", context.words(item));
  };
  return {
    kind: "list",
    key,
    start: null,
    items: items.map((item, at) => ({ key: String(at), blocks: blocksOf(item) })),
  };
}

export function outlineBlocks(
  key: string,
  { lead, items }: Outline,
  context: SheetContext,
  opening = withCapital,
): Block[] {
  const words = opening(context.words(message("outline.lead", { lead })));
  return [...paragraph(key, words), listBlock(`${key}-list`, items, context)];
}

/** A phrase as a sentence, or as a list if it is tangled. */
export function sentenceBlocks(key: string, phrase: Phrase, context: SheetContext): Block[] {
  const outline = outlineOf(phrase);
  return outline
    ? outlineBlocks(key, outline, context)
    : paragraph(key, asSentence(context.words(phrase)));
}

/** Neighbouring paragraphs as one, under the key of the first. */
export function runTogether(blocks: readonly Block[]): Block[] {
  const result: Block[] = [];
  for (const block of blocks) {
    const last = result.at(-1);
    if (last && "line" in last && "line" in block)
      result.splice(-1, 1, { ...last, line: joined([last.line, block.line]) });
    else result.push(block);
  }
  return result;
}

/** The conditions of a table's rows, of which any one will do: a mixed "or" takes a row for each choice. */
export function rowConditions(when: Phrase): readonly Phrase[] {
  return when.kind === "logic" && when.joiner === "or" && depthOf(when) > 1 ? when.items : [when];
}

/** A row for each case. `head` names what the values are. */
export function casesTable(
  key: string,
  head: Phrase,
  { cases, otherwise }: Cases,
  context: SheetContext,
): Block[] {
  const all = [...cases, { when: message("cell.otherwise"), value: otherwise }];
  const rows = all
    .flatMap(({ when, value }) =>
      rowConditions(when).map((each) => [
        withCapital(context.words(each)),
        context.words(unbracketed(value)),
      ]),
    )
    .map((cells, at) => ({ key: String(at), cells }));
  const heads = [
    ["when", context.say(rows.length > 2 ? "head.first" : "head.if")],
    ["value", capitalised(context.text(head))],
  ] as const;
  return table(key, heads, rows).map(leftAligned);
}
