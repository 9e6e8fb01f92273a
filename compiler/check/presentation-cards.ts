import type { Item } from "../model/expression.js";
import { labelFromName } from "../model/names.js";
import type { Card, CardLine, Qualifying } from "../model/presentation.js";
import type { RecordType } from "../model/ruleset.js";
import { listOf, type Type } from "../model/type.js";
import { attempt, checkEach, fail } from "../source/stop.js";
import { suggest } from "../source/suggest.js";
import { child, entriesOf, scalarAt, type Entry, type Node, type Scalar } from "../source/tree.js";
import type { Context } from "./context.js";
import { textAt } from "./named.js";
import { checkKeys, keptIfSound, Printed, scalarsAt } from "./presentation-readings.js";
import type { Scenes } from "./presentation-scenes.js";

export function checkCards(
  node: Node | undefined,
  scenes: Scenes,
  context: Context,
): Map<string, Card> {
  const cards = new Map<string, Card>();
  for (const entry of entriesOf(node)) {
    const check = (): Card => checkCard(entry, scenes, context);
    const card = context.checking(`cards.${entry.key.text}`, () => attempt(check));
    if (card) cards.set(entry.key.text, card);
  }
  return cards;
}

function checkCard({ key, value }: Entry, scenes: Scenes, context: Context): Card {
  const { text: name, span } = key;
  context.refer(["records"], name, span);
  const record = context.types.get(name);
  if (record?.kind !== "record") {
    const records = [...context.types.sound().values()].filter(({ kind }) => kind === "record");
    const hint = suggest(
      name,
      records.map((each) => each.name),
    );
    return fail(context.reporter, "unknown-name", span, { what: "record", name, hint });
  }
  const type: Type = { kind: "record", record };
  const source = { kind: "list", items: [], type: listOf(type), span } as const;
  const item: Item = { kind: "item", name, label: record.label, type, source, span: record.span };
  const lines = entriesOf(child(value, "lines")).map((entry) => {
    const lineKey = `cards.${name}.lines.${entry.key.text}`;
    if (!context.slice.has(lineKey)) return undefined;
    const check = (within: Context): CardLine => checkLine(entry, item, record, scenes, within);
    return context.checking(lineKey, () => keptIfSound("The card's line", entry, context, check));
  });
  return { item, lines: lines.filter((line) => line !== undefined) };
}

function checkLine(
  entry: Entry,
  item: Item,
  record: RecordType,
  scenes: Scenes,
  context: Context,
): CardLine {
  const { key, value } = entry;
  const keys = { choices: ["value", "text", "chance", "mean", "qualifies"], others: ["label"] };
  checkKeys(entry, "A card's line", keys, context);
  // A card is worked out only for the presets that are printed.
  const printed = new Printed(context, scenes, false);
  printed.declare(item);
  const prose = printed.prose(scalarAt(value, "text"));
  return {
    name: key.text,
    label: textAt(value, "label", context.reporter) ?? labelFromName(key.text),
    reading: prose
      ? { kind: "words", prose }
      : (printed.reading(value) ?? checkQualifying(scalarsAt(value, "qualifies"), record, context)),
  };
}

/** The preset is given to the input that is named after its record. */
function checkQualifying(
  names: readonly Scalar[],
  record: RecordType,
  context: Context,
): Qualifying {
  const { callables, reporter, journal } = context;
  const rules = checkEach(names, ({ text, span }) => {
    context.refer(["rules"], text, span);
    // Whether it is a rule is all that matters here, and only a table's cells can change that.
    const rule = context.checking(journal?.key, () => callables.get(text), "outline");
    if (rule?.kind === "rule" && rule.table) journal?.read(`callable.${text}`);
    if (rule?.kind !== "rule") {
      return fail(reporter, "unknown-name", span, {
        what: "rule",
        name: text,
        hint: suggest(text, callables.names()),
      });
    }
    const input = rule.inputs.get(record.name);
    return {
      rule,
      input: input?.type.kind === "record" && input.type.record === record ? input : undefined,
    };
  });
  return { kind: "qualifying", rules };
}
