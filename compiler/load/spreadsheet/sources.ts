import { listed } from "../../../runtime/words.js";
import { liesInside, SPREADSHEET_EXTENSION } from "../../source/files.js";
import type { Hint } from "../../source/hint.js";
import { suggest } from "../../source/suggest.js";
import { child, entriesOf, scalarAt } from "../../source/tree.js";
import type { Entry, Mapping, Node, Scalar } from "../../source/tree.js";
import { mappingOf, sameNode, scalarYaml, without } from "../edit-tree.js";
import { enforce } from "../limits.js";
import type { Location } from "../locate.js";
import type { Reading } from "../reading.js";
import { attempt, readText, wholeFile } from "../text.js";
import { readCsv } from "./csv.js";
import { folded, headerWith, MOST_TITLE_ROWS, tableOf, widest } from "./grid.js";
import type { Grid, Table } from "./grid.js";
import { readWorkbook, type Worksheet } from "./workbook.js";

/** One entry of a record's `presets_from`, with the table that it names. */
export interface Spreadsheet {
  readonly record: Scalar;
  readonly key: Scalar;
  readonly settings: Node;
  /** Its path from the ruleset's folder, and what a package carries there. */
  readonly name: string;
  readonly content: string | Uint8Array;
  readonly table: Table;
}

export const SOURCES_KEY = "presets_from";

/** Reads each spreadsheet that a ruleset names. */
export function readSpreadsheets(root: Mapping, folder: string, reading: Reading): Spreadsheet[] {
  return entriesOf(child(root, "records")).flatMap(({ key, value }) =>
    entriesOf(child(value, SOURCES_KEY)).flatMap(
      (source) => readSpreadsheet(key, source, folder, reading) ?? [],
    ),
  );
}

/** A ruleset's tree less its `presets_from`, and less any record that had nothing else. */
export function withoutSources(root: Mapping): Mapping {
  const records = root.entries.get("records");
  const all = entriesOf(records?.value);
  if (!records || !all.some(({ value }) => child(value, SOURCES_KEY))) return root;
  const kept = all.flatMap(({ key, value }): Entry[] => {
    if (value.kind !== "map" || !value.entries.has(SOURCES_KEY)) return [{ key, value }];
    return value.entries.size > 1 ? [{ key, value: without(value, SOURCES_KEY) }] : [];
  });
  const section = { ...records, value: mappingOf(kept, records.value.span) };
  return { ...root, entries: new Map(root.entries).set("records", section) };
}

/** Whether two rulesets take the same rows in the same way. */
export function sameTables(a: readonly Spreadsheet[], b: readonly Spreadsheet[]): boolean {
  const isSame = (one: Spreadsheet, other: Spreadsheet | undefined): boolean =>
    one.record.text === other?.record.text &&
    one.table.file.text === other.table.file.text &&
    sameNode(one.settings, other.settings);
  return a.length === b.length && a.every((one, at) => isSame(one, b[at]));
}

/** The heading of the column that names each row. */
export function nameHeading(settings: Node): string {
  return scalarAt(child(settings, "columns"), "name")?.text ?? "name";
}

function readSpreadsheet(
  record: Scalar,
  { key, value: settings }: Entry,
  folder: string,
  reading: Reading,
): Spreadsheet | undefined {
  const typed = scalarAt(settings, "file");
  const name = typed && nameInside(typed, folder, reading);
  if (typed === undefined || name === undefined) return undefined;
  const path = reading.files.join(folder, name);
  const read = /\.xlsx$/i.test(name) ? workbookAt : csvAt;
  const { grid, content } = read(path, settings, typed, reading) ?? {};
  if (grid === undefined || content === undefined) return undefined;
  reading.budget.spend("rows", grid.rows.length, typed.span);
  const header =
    headerWith(grid.rows, nameHeading(settings)) ?? widest(grid.rows.slice(0, MOST_TITLE_ROWS));
  if (header) enforce("columns", header.cells.length, typed.span);
  const table = header && tableOf(path, grid, header);
  if (table && table.rows.length > 0) return { record, key, settings, name, content, table };
  const hint = "It needs a row of headings, and under that a row for each preset.";
  return reading.reporter.report("no-rows", typed.span, { what: `\`${name}\``, hint });
}

/** The path as a package will hold it, if it leads to a spreadsheet inside the folder. */
function nameInside({ text, span }: Scalar, folder: string, reading: Reading): string | undefined {
  const { files, reporter } = reading;
  const steps = text.split(/[\\/]/).filter((step) => step !== ".");
  const name = steps.join("/");
  const path = files.join(folder, name);
  const refuse = (hint: Hint): undefined =>
    reporter.report("spreadsheet-not-found", span, { name: text, hint });
  const outside = "Put it in the ruleset's folder, and give its path from there.";
  if (steps.some((step) => /^$|^\.\.$|:/.test(step))) return refuse(outside);
  const info = files.stat(path);
  if (info?.kind !== "file") {
    const others = spreadsheetsIn(folder, reading);
    return refuse(others.length > 0 ? suggest(name, others) : outside);
  }
  if (!liesInside(files, folder, path)) return reporter.report("outside-folder", span, { path });
  // Messages quote the lines of a file, so a link must not pass off some other file as a table.
  return [name, info.realPath].every((each) => READABLE.test(each))
    ? name
    : refuse("Save it as an Excel workbook (`.xlsx`) or as CSV UTF-8 (`.csv`), and name that.");
}

const READABLE = /\.(csv|tsv|xlsx)$/i;

interface Read {
  readonly grid?: Grid;
  readonly content: Spreadsheet["content"];
}

function csvAt(path: string, settings: Node, _: Scalar, reading: Reading): Read | undefined {
  const sheet = scalarAt(settings, "sheet");
  if (sheet) reading.reporter.report("misplaced-key", sheet.span, WORKBOOKS_ONLY);
  const file = readText(path, reading);
  return file && { grid: readCsv(file, nameHeading(settings), reading), content: file.text };
}

const WORKBOOKS_ONLY = { key: "sheet", belongs: "an Excel workbook" };

function workbookAt(path: string, settings: Node, at: Scalar, reading: Reading): Read | undefined {
  const size = reading.files.stat(path)?.size ?? 0;
  reading.budget.spend("rulesetSize", size, wholeFile(path));
  const content = attempt(path, reading, () => reading.files.bytes(path));
  const sheets = content && readWorkbook(path, content, reading);
  return sheets && { grid: chosenSheet(sheets, settings, at, reading), content };
}

/** The sheet that is named, or else the only one that could be meant. */
function chosenSheet(
  sheets: readonly Worksheet[],
  settings: Node,
  file: Scalar,
  { reporter }: Reading,
): Worksheet | undefined {
  const typed = scalarAt(settings, "sheet");
  const names = sheets.map(({ name }) => name);
  if (typed) {
    return (
      sheets.find(({ name }) => name === typed.text) ??
      sheets.find(({ name }) => folded(name) === folded(typed.text)) ??
      reporter.report("unknown-name", typed.span, {
        what: "sheet",
        name: typed.text,
        hint: suggest(typed.text, names),
      })
    );
  }
  const shown = sheets.filter(({ hidden, rows }) => !hidden && rows.length > 0);
  const headed = shown.filter(({ rows }) => headerWith(rows, nameHeading(settings)));
  const likely = headed.length > 0 ? headed : shown;
  const [first = sheets[0], second] = likely;
  if (first === undefined || second === undefined) return first;
  return reporter.report("several-sheets", file.span, {
    sheets: listed(likely.map(({ name }) => `\`${name}\``)),
    line: `sheet: ${scalarYaml(first.name, true)}`,
  });
}

/** Hidden files are left out, and with them the lock that Excel keeps beside an open workbook. */
function spreadsheetsIn(folder: string, reading: Reading): string[] {
  const names = attempt(folder, reading, () => reading.files.list(folder)) ?? [];
  return names.filter((name) => SPREADSHEET_EXTENSION.test(name) && !/^[.~]/.test(name)).toSorted();
}

/** The spreadsheets in a ruleset's own folder that it does not read. */
export function unusedSpreadsheets(
  { folder, wholeFolder }: Location,
  used: readonly Spreadsheet[],
  reading: Reading,
): { name: string; path: string; readable: boolean }[] {
  const { files } = reading;
  const read = new Set(used.map(({ table }) => files.stat(table.file.path)?.realPath));
  return (wholeFolder ? spreadsheetsIn(folder, reading) : [])
    .map((name) => ({ name, path: files.join(folder, name), readable: READABLE.test(name) }))
    .filter(({ path }) => !read.has(files.stat(path)?.realPath));
}

/** Refuses a `presets_from` that an edit put there, since it has no folder to be read from. */
export function refuseStraySources(root: Mapping, { reporter, damage }: Reading): void {
  for (const { key, value } of entriesOf(child(root, "records"))) {
    const stray = child(value, SOURCES_KEY);
    if (stray === undefined) continue;
    damage.mark(key);
    reporter.report("misplaced-key", stray.span, { key: SOURCES_KEY, belongs: PLACE });
  }
}

const PLACE = "a record written out under `records:`";
