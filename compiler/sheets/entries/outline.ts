import { capitalised } from "../../model/names.js";
import { bracketDepth } from "../../wording/brackets.js";
import {
  childrenOf,
  depthOf,
  isMessage,
  message,
  type Cases,
  type Phrase,
} from "../../wording/phrase.js";
import { termsOf } from "../../wording/quantity.js";
import type { SheetContext } from "../context.js";
import { leftAligned, paragraph, table, withCapital } from "../lines.js";
import type { Block, ListBlock } from "../model.js";

// A phrase that is too tangled for a sentence is set out as a list or as a small table.

/** The most statements that one sentence joins. */
const MOST_IN_A_SENTENCE = 3;

/** Words that lead into a list. */
export interface Outline {
  readonly lead: Phrase;
  readonly items: readonly Phrase[];
}

/** A mixture of "and" and "or", or a sum of terms that have conditions, as a list. */
export function outlineOf(phrase: Phrase): Outline | undefined {
  if (phrase.kind === "logic") {
    const isLong = depthOf(phrase) > 1 || phrase.items.length > MOST_IN_A_SENTENCE;
    const lead = message(phrase.joiner === "and" ? "outline.all" : "outline.any");
    return isLong ? { lead, items: phrase.items } : undefined;
  }
  if (!isMessage(phrase, "plus", "minus")) return undefined;
  const terms = termsOf(phrase);
  const conditional = terms.filter(
    ({ term }) => term.kind === "cases" || isMessage(term, "case", "case.but"),
  );
  if (conditional.length < 2 && !(conditional.length > 0 && bracketDepth(phrase) > 1))
    return undefined;
  const items = terms.map(({ adds, term }) => (adds ? term : message("outline.minus", { term })));
  return { lead: message("outline.sum"), items };
}

/** Whether a choice has too many cases, or too much in them, for a sentence. */
export function needsTable(phrase: Phrase): phrase is Cases {
  if (phrase.kind !== "cases") return false;
  return (
    phrase.cases.length > 1 ||
    childrenOf(phrase).some((part) => depthOf(part) > 1 || bracketDepth(part) > 1) ||
    phrase.cases.some(({ when }) => depthOf(when) > 0 && bracketDepth(phrase) > 0)
  );
}

/** A bullet for each item. One that is itself a mixture has bullets of its own. */
export function listBlock(key: string, items: readonly Phrase[], context: SheetContext): ListBlock {
  const blocksOf = (item: Phrase): Block[] => {
    const inner = depthOf(item) > 1 ? outlineOf(item) : undefined;
    const words = inner ? message("outline.lead", { lead: inner.lead }) : item;
    return [
      ...paragraph("item", context.words(words)),
      ...(inner ? [listBlock("items", inner.items, context)] : []),
    ];
  };
  return {
    kind: "list",
    key,
    start: null,
    items: items.map((item, at) => ({ key: String(at), blocks: blocksOf(item) })),
  };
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
      rowConditions(when).map((each) => [withCapital(context.words(each)), context.words(value)]),
    )
    .map((cells, at) => ({ key: String(at), cells }));
  const heads = [
    ["when", context.say(rows.length > 2 ? "head.first" : "head.if")],
    ["value", capitalised(context.text(head))],
  ] as const;
  return table(key, heads, rows).map(leftAligned);
}
