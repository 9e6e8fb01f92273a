import type { Fields, Value } from "../../../runtime/value.js";
import { inWords, midSentence } from "../../../runtime/words.js";
import { capitalised, formatOf } from "../../model/names.js";
import type { Field, Measured, Row, RowKey, Table } from "../../model/ruleset.js";
import { innermost } from "../../model/type.js";
import { EMPTY_CELL, italic, joined, line, paragraph, table, withFullStop } from "../lines.js";
import type { Block, Line, TableRow } from "../model.js";
import { inlineProse } from "../prose.js";
import type { Scribe } from "../scribe.js";
import { diceWords, statement } from "../wording/grammar.js";

/** A value in a table's cell. */
export function cellWords(value: Value | undefined, measured: Measured): string {
  const isEmpty = value === null || (Array.isArray(value) && value.length === 0);
  if (isEmpty) return EMPTY_CELL;
  const words = inWords(value, formatOf(measured));
  return measured.type.kind === "dice" ? diceWords(words) : words;
}

/** The same as a line, in which a text value may have bold, italics and links. */
export function cellLine(value: Value | undefined, measured: Measured): Line {
  const words = cellWords(value, measured);
  return innermost(measured.type).kind === "text" ? inlineProse(words) : line(words);
}

export function columnsOf({ type }: Table): Field[] {
  const hasColumns = type.kind === "record" && type.record.origin === "row";
  return hasColumns ? [...type.record.fields.values()] : [];
}

export function tableBlocks(source: Table, scribe: Scribe): Block[] {
  const inputs = [...source.inputs.values()];
  const columns = columnsOf(source);
  const grid = columns.length === 0 && inputs.length > 1 ? gridOf(source, inputs) : undefined;
  return [
    ...(grid ?? listOf(source, inputs, columns, scribe)),
    ...paragraph("key", glossaryLine([...inputs, ...columns], scribe)),
  ];
}

/** What is written about some inputs or columns, in one paragraph. */
export function glossaryLine(fields: Iterable<Field>, scribe: Scribe): Line {
  const described = [...fields].filter(({ text, summary }) => (scribe.quick ? summary : text));
  return joined(
    described.map((field) =>
      line(italic(`${field.label}:`), " ", withFullStop(scribe.lineAbout(field))),
    ),
  );
}

/** The rows at a given depth, each with the words of the keys that lead to it. */
function flattened(rows: readonly Row[], inputs: readonly Field[]): [string[], Row][] {
  const [input, ...rest] = inputs;
  return rows.flatMap((row): [string[], Row][] => {
    const words = keyWords(row.key, input!);
    if (rest.length === 0) return [[[words], row]];
    return flattened(row.rows!, rest).map(([keys, inner]) => [[words, ...keys], inner]);
  });
}

function keyedRow(keys: readonly string[], cells: readonly Line[]): TableRow {
  return { key: keys.join(", "), cells: [...keys, ...cells].map((words): Line => line(words)) };
}

/** Beside more columns than this, the keys leave their unit to the heading. */
const MOST_COLUMNS_WITH_UNITS = 4;

function withUnitInLabel(input: Field): Field {
  const unit = input.unit?.split("|").at(-1);
  return unit === undefined || unit === input.label
    ? { ...input, unit: undefined }
    : { ...input, label: `${input.label} (${unit})`, unit: undefined };
}

/** A row for each key, with the summary of the enum value that is its key as a last column. */
function listOf(
  source: Table,
  written: readonly Field[],
  columns: readonly Field[],
  scribe: Scribe,
): Block[] {
  const inputs = columns.length > MOST_COLUMNS_WITH_UNITS ? written.map(withUnitInLabel) : written;
  const { type } = inputs[0]!;
  const values = type.kind === "enum" && inputs.length === 1 ? [...type.enum.values.values()] : [];
  const rows = flattened(source.rows, inputs).map(([keys, { key, cell }]) => {
    const row = keyedRow(
      keys,
      columns.length === 0
        ? [cellLine(cell, source)]
        : columns.map((column) => cellLine((cell as Fields)[column.key], column)),
    );
    const summary = key.low === key.high ? values[key.low]?.summary : undefined;
    return { ...row, cells: [...row.cells, scribe.line(summary)] };
  });
  const heads = [
    ...inputs,
    ...(columns.length === 0 ? [{ name: source.name, label: valueHead(source, inputs) }] : columns),
  ].map(
    ({ name, label }, index) =>
      [`${index < inputs.length ? "input" : "cell"}-${name}`, label] as const,
  );
  return table(
    "rows",
    [...heads, ["summary", "Notes"]],
    rows,
    inputs.length === 1 ? inputs[0]!.label : null,
  );
}

/**
 * A heading that does not just repeat the title. Beside "Size", "Size modifier" is only "Modifier";
 * "Cost to build" is "Cost"; "Launch DC" is "DC"; and any signed number is a modifier.
 */
function valueHead({ label, signed }: Table, [input]: readonly Field[]): string {
  const opening = `${input!.label} `;
  if (label.startsWith(opening)) return capitalised(label.slice(opening.length));
  const short = label.replace(/ (to|for) .{6,}|^.* (?=\p{Lu}{2,}$)/u, "");
  return signed && short.split(" ").length > 2 ? "Modifier" : short;
}

/** The last input across the top, where every row has the same keys for it. */
function gridOf(source: Table, inputs: readonly Field[]): Block[] | undefined {
  const across = inputs.at(-1)!;
  const down = inputs.slice(0, -1);
  const outer = flattened(source.rows, down);
  const headsOf = (row: Row): string[] => row.rows!.map(({ key }) => headWords(key, across));
  const heads = headsOf(outer[0]![1]);
  const rows: TableRow[] = [];
  for (const [keys, row] of outer) {
    const cells = new Map(headsOf(row).map((head, at) => [head, row.rows![at]!.cell]));
    if (cells.size !== heads.length || !heads.every((head) => cells.has(head))) return undefined;
    rows.push(
      keyedRow(
        keys,
        heads.map((head) => cellLine(cells.get(head), source)),
      ),
    );
  }
  // A yes-or-no input names itself in its headings.
  const named = across.type.kind !== "boolean";
  const keyHeads = down.map(({ label }, at) =>
    at === down.length - 1 && named ? cornerWords(label, across.label) : label,
  );
  const allHeads = [...keyHeads, ...heads].map((head) => [head, head] as const);
  const turnable = down.length === 1 && down[0]!.type.kind === "enum";
  return table(
    "rows",
    allHeads,
    rows,
    turnable ? (named ? cornerWords(across.label, down[0]!.label) : down[0]!.label) : null,
  );
}

/** The heading that says what a grid's rows and its columns are. */
export function cornerWords(down: string, across: string): string {
  return `${down}\u00A0↓ ${across}\u00A0→`;
}

/** A key at the top of a column. */
function headWords(key: RowKey, input: Field): string {
  return input.type.kind === "boolean"
    ? capitalised(statement(input.label, key.low === 0))
    : keyWords(key, input);
}

/** One end of a key. A fraction stays as it was written, since 1/3 has no exact decimal. */
function endWords(end: number, { text }: RowKey, format: Parameters<typeof inWords>[1]): string {
  const words = inWords(end, format);
  const size = Math.abs(end);
  const written = [...text.matchAll(/(?:(\d+) +)?(\d+)\/(\d+)/g)].find(
    ([, whole = 0, top, bottom]) => Number(whole) + Number(top) / Number(bottom) === size,
  );
  return written ? words.replace(inWords(size, {}), written[0]) : words;
}

function keyWords(key: RowKey, input: Field): string {
  const { low, high, lowExcluded, highExcluded } = key;
  const { type } = input;
  if (type.kind === "boolean") return low === 0 ? "No" : "Yes";
  if (type.kind === "enum") {
    const labels = [...type.enum.values.values()].map(({ label }) => label);
    const [first, last] = [labels[Math.max(low, 0)]!, labels[Math.min(high, labels.length - 1)]!];
    const joiner = labels.indexOf(last) - labels.indexOf(first) === 1 ? "or" : "to";
    return first === last ? first : `${first} ${joiner} ${midSentence(last)}`;
  }
  const [from, to] = [endWords(low, key, formatOf(input)), endWords(high, key, formatOf(input))];
  if (low === high) return from;
  if (low === -Infinity) {
    return high === Infinity ? "Any" : highExcluded ? `Under ${to}` : `${to} or less`;
  }
  if (high === Infinity)
    return lowExcluded
      ? `Over ${from}`
      : input.unit || input.signed || low < 0
        ? `${from} or more`
        : `${from}+`;
  const bare = endWords(low, key, { signed: input.signed });
  if (!lowExcluded && !highExcluded && low >= 0 && !input.signed) return `${bare}–${to}`;
  return `${lowExcluded ? "Over " : ""}${bare} to ${highExcluded ? "under " : ""}${to}`;
}
