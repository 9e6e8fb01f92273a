import { unitWord, withoutWord } from "../../../runtime/units.js";
import type { Value } from "../../../runtime/value.js";
import { capitalised } from "../../model/names.js";
import type { Field, Measured, Row, RowKey, Rule, Table } from "../../model/ruleset.js";
import { innermost } from "../../model/type.js";
import { shortLabel } from "../../wording/grammar.js";
import { cellUnder, columnsOf, idleColumns } from "../../wording/idle-columns.js";
import { keyPhrase } from "../../wording/keys.js";
import type { Language } from "../../wording/language.js";
import { flag, message, title, verbatim } from "../../wording/phrase.js";
import { valuePhrase } from "../../wording/values.js";
import type { SheetContext } from "../context.js";
import { EMPTY_CELL, joined, line, paragraph, table, withFullStop } from "../lines.js";
import type { Block, Line, TableRow } from "../model.js";
import { inlineProse } from "../prose.js";

/** A value in a table's cell. */
export function cellWords(
  value: Value | undefined,
  measured: Measured,
  language: Language,
): string {
  return isEmpty(value) ? EMPTY_CELL : language.text(valuePhrase(value, measured));
}

function isEmpty(value: Value | undefined): boolean {
  return value === null || (Array.isArray(value) && value.length === 0);
}

/** The same as a line, in which a text value may have bold, italics and links. */
export function cellLine(
  value: Value | undefined,
  measured: Measured,
  context: SheetContext,
): Line {
  if (isEmpty(value)) return line(EMPTY_CELL);
  const phrase = valuePhrase(value, measured);
  const isText = innermost(measured.type).kind === "text";
  return isText ? inlineProse(context.text(phrase)) : context.words(phrase);
}

/** The heading that says what a grid's rows and its columns are. */
export function cornerWords(down: string, across: string, language: Language): string {
  return language.say("head.corner", { down, across });
}

/** A table that rolls as it is printed, with its dice over the first column. */
export function asTable(rule: Rule, context: SheetContext): Table | undefined {
  if (rule.table === undefined) return undefined;
  const { lookUp, roll } = rule.table;
  const { text, summary, ruling, ref } = rule;
  const dice = roll && context.text(context.phraser().quantity(roll));
  const inputs = Array.from(
    lookUp.inputs,
    ([name, input]) => [name, { ...input, label: dice ?? input.label }] as const,
  );
  return { ...lookUp, text, summary, ruling, ref, inputs: new Map(inputs) };
}

export function tableBlocks(source: Table, context: SheetContext): Block[] {
  const inputs = [...source.inputs.values()];
  const columns = columnsOf(source).filter((column) => !idleColumns(source).has(column));
  const grid = columns.length === 0 ? gridOf(source, inputs, context) : undefined;
  return [
    ...(grid ?? listOf(source, inputs, columns, context)),
    ...paragraph("key", glossaryLine([...inputs, ...columns], context)),
  ];
}

/** What is written about some inputs or columns, in one paragraph. */
export function glossaryLine(fields: Iterable<Field>, context: SheetContext): Line {
  const described = [...fields].filter(({ text, summary }) => (context.quick ? summary : text));
  return joined(
    described.map((field) => {
      const meaning = verbatim(withFullStop(context.lineAbout(field)));
      return context.words(message("rule.term", { label: title(field.label), meaning }));
    }),
  );
}

/** The rows at the depth of the last of these inputs, each with the words of the keys that lead to it. */
function flattened(
  rows: readonly Row[],
  [input, ...rest]: readonly Field[],
  context: SheetContext,
): [string[], Row][] {
  if (input === undefined) return [];
  return rows.flatMap((row): [string[], Row][] => {
    const words = context.text(keyPhrase(row.key, input));
    if (rest.length === 0 || row.rows === undefined) return [[[words], row]];
    return flattened(row.rows, rest, context).map(([keys, inner]) => [[words, ...keys], inner]);
  });
}

function keyedRow(keys: readonly string[], cells: readonly Line[]): TableRow {
  return { key: keys.join(", "), cells: [...keys, ...cells].map((words): Line => line(words)) };
}

/** Beside more columns than this, the keys leave their unit to the heading. */
const MOST_COLUMNS_WITH_UNITS = 4;

function withUnitInLabel(input: Field, context: SheetContext): Field {
  const unit = unitWord(input.unit)?.split("|").at(-1);
  const label =
    unit === undefined || unit === input.label
      ? input.label
      : context.say("head.withUnit", { label: input.label, unit });
  return { ...input, label, unit: withoutWord(input.unit) };
}

/** A row for each key, with the summary of the enum value that is its key as a last column. */
function listOf(
  source: Table,
  written: readonly Field[],
  columns: readonly Field[],
  context: SheetContext,
): Block[] {
  const inputs =
    columns.length > MOST_COLUMNS_WITH_UNITS
      ? written.map((input) => withUnitInLabel(input, context))
      : written;
  const only = inputs.length === 1 ? inputs[0] : undefined;
  const values = only?.type.kind === "enum" ? [...only.type.enum.values.values()] : [];
  const rows = flattened(source.rows, inputs, context).map(([keys, { key, cell }]) => {
    const cells =
      columns.length === 0
        ? [cellLine(cell, source, context)]
        : columns.map((column) => cellLine(cellUnder(cell, column), column, context));
    const summary = key.low === key.high ? values[key.low]?.summary : undefined;
    return keyedRow(keys, [...cells, context.line(summary)]);
  });
  const cellHeads =
    columns.length === 0
      ? [{ name: source.name, label: valueHead(source, inputs, context) }]
      : columns;
  const heads = [
    ...inputs.map(({ name, label }) => [`input-${name}`, label] as const),
    ...cellHeads.map(({ name, label }) => [`cell-${name}`, label] as const),
    ["summary", context.say("head.notes")] as const,
  ];
  return table("rows", heads, rows, only?.label ?? null);
}

/** A heading that does not just repeat the title. Any signed number with a long name is a modifier. */
function valueHead(
  { label, signed }: Table,
  [input]: readonly Field[],
  context: SheetContext,
): string {
  const short = shortLabel(label, input?.label ?? "");
  return signed && short.split(" ").length > 2
    ? context.say("head.modifier")
    : short === label
      ? label
      : capitalised(short);
}

/** The last input across the top, where every row has the same keys for it. */
function gridOf(
  source: Table,
  inputs: readonly Field[],
  context: SheetContext,
): Block[] | undefined {
  const [down, across] = [inputs.slice(0, -1), inputs.at(-1)];
  const corner = down.at(-1);
  if (across === undefined || corner === undefined) return undefined;
  let heads: string[] | undefined;
  const rows: TableRow[] = [];
  for (const [keys, { rows: inner = [] }] of flattened(source.rows, down, context)) {
    const cells = new Map(inner.map(({ key, cell }) => [headWords(key, across, context), cell]));
    heads ??= [...cells.keys()];
    if (
      cells.size !== inner.length ||
      cells.size !== heads.length ||
      !heads.every((head) => cells.has(head))
    )
      return undefined;
    rows.push(
      keyedRow(
        keys,
        heads.map((head) => cellLine(cells.get(head), source, context)),
      ),
    );
  }
  // A yes-or-no input names itself in its headings.
  const named = across.type.kind !== "boolean";
  const { language } = context;
  const keyHeads = down.map((input) =>
    input === corner && named ? cornerWords(input.label, across.label, language) : input.label,
  );
  const allHeads = [...keyHeads, ...(heads ?? [])].map((head) => [head, head] as const);
  const turnable = down.length === 1 && corner.type.kind === "enum";
  const turnedHead = named ? cornerWords(across.label, corner.label, language) : corner.label;
  return table("rows", allHeads, rows, turnable ? turnedHead : null);
}

/** A key at the top of a column. */
function headWords(key: RowKey, input: Field, context: SheetContext): string {
  return input.type.kind === "boolean"
    ? capitalised(context.text(flag(input.label, key.low !== 0)))
    : context.text(keyPhrase(key, input));
}
