import { listed } from "../../../runtime/words.js";
import type { Reporter } from "../../source/diagnostic.js";
import { suggest } from "../../source/suggest.js";
import { child, entriesOf } from "../../source/tree.js";
import { looksLikeDice, RESERVED } from "../../syntax/lexer.js";
import { plainMarks } from "../../syntax/typography.js";
import { itemsOf, scalarYaml } from "../edit-tree.js";
import type { Columns } from "./columns.js";
import { cellSpan, type Row } from "./grid.js";
import type { Spreadsheet } from "./sources.js";

/** A message lists this many rows or names, and counts the rest. */
export const MOST_LISTED = 12;

export function someOf(words: readonly string[]): string {
  const more = words.length - MOST_LISTED;
  return listed(more > 1 ? [...words.slice(0, MOST_LISTED), `${more} more`] : words);
}

const valueAt = ({ cells }: Row, column: number): string => cells[column]?.text ?? "";
const comparable = (text: string): string => plainMarks(text).trim().toLowerCase();

/** The rows that pass `only` and `except`, less any that has more cells than there are headings. */
export function chosenRows(source: Spreadsheet, columns: Columns, reporter: Reporter): Row[] {
  const { table, settings, key } = source;
  const width = table.header.cells.length;
  let rows = table.rows.filter((row) => {
    const extra = row.cells.findIndex(({ text }, at) => at >= width && text !== "");
    if (extra >= 0) reporter.report("cell-without-heading", cellSpan(table, row, extra), undefined);
    return extra < 0;
  });
  const before = rows.length;
  const tests = ["only", "except"].flatMap((kind) =>
    entriesOf(child(settings, kind)).map((entry) => ({ ...entry, keeps: kind === "only" })),
  );
  for (const { key: heading, value, keeps } of tests) {
    const column = columns.find(heading);
    if (column === undefined) continue;
    const present = table.rows.map((row) => valueAt(row, column)).filter(Boolean);
    const known = new Set(present.map(comparable));
    const wanted = itemsOf(value).filter((item) => item.kind === "scalar");
    for (const { text, span } of wanted.filter((item) => !known.has(comparable(item.text)))) {
      reporter.report("no-rows", span, () => ({
        what: `\`${heading.text}: ${text}\``,
        hint: suggest(text, [...new Set(present)].slice(0, 100)),
      }));
    }
    const passing = new Set(wanted.map(({ text }) => comparable(text)));
    rows = rows.filter((row) => passing.has(comparable(valueAt(row, column))) === keeps);
  }
  if (rows.length === 0 && before > 0 && !reporter.failed) {
    const hint = "A row must pass every test under `only` and `except`. Take one of them out.";
    reporter.report("no-rows", key.span, { what: `\`${key.text}\``, hint });
  }
  return rows;
}

/** Columns with more values than this are data, and not a way to sort rows into sets. */
const MOST_SETS = 6;

/** An `only` for each set of rows in a column that fills no field, where that set is `sound`. */
export function onlyLines(
  rows: readonly Row[],
  { headings, byPath }: Columns,
  sound: (set: readonly Row[]) => boolean,
): string[] {
  const filling = new Set(byPath.values());
  for (const [column, heading] of headings.entries()) {
    const values = [...new Set(rows.map((row) => valueAt(row, column)))];
    if (filling.has(column) || values.length > MOST_SETS || values.includes("")) continue;
    const lines = values
      .filter((value) => sound(rows.filter((row) => valueAt(row, column) === value)))
      .map((value) => `only: {${scalarYaml(heading, true)}: ${scalarYaml(value, true)}}`);
    if (lines.length > 0) return lines;
  }
  return [];
}

/** A name for a label. It rests on nothing else, so that sorting the rows changes no name. */
export function presetName(label: string, record: string): string {
  const name = label
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll(/(?<=[a-z])\p{M}+|\p{Cf}|['’]/gu, "")
    .replaceAll("ß", "ss")
    .replaceAll("æ", "ae")
    .replaceAll("œ", "oe")
    .replaceAll("ø", "o")
    // A name has only these characters, so any other letter is spelt by its code.
    .replaceAll(/(?![a-z\d])[\p{L}\p{M}\p{N}]/gu, (letter) => `u${letter.codePointAt(0)}`)
    .replaceAll(/[^a-z\d]+/g, "_")
    .replaceAll(/^_|_$/g, "");
  return /^\d/.test(name) || RESERVED.has(name) || looksLikeDice(name) ? `${record}_${name}` : name;
}
