import { camelCase } from "../../model/names.js";
import type { Reporter } from "../../source/diagnostic.js";
import type { Span } from "../../source/span.js";
import { child, entriesOf, scalarAt } from "../../source/tree.js";
import type { Entry, Mapping, Node, Scalar } from "../../source/tree.js";
import { itemsOf, mappingOf, scalarOf } from "../edit-tree.js";
import { ColumnReader, flawIn, type Flaw } from "./cells.js";
import { Columns, flowList } from "./columns.js";
import { targetsOf, type Target } from "./fields.js";
import { cellSpan, type Row } from "./grid.js";
import { chosenRows, MOST_LISTED, onlyLines, presetName, someOf } from "./rows.js";
import type { Spreadsheet } from "./sources.js";

interface NamedRow {
  readonly row: Row;
  readonly name: Scalar;
  readonly label: Scalar;
}

/** Stands for a value whose mistake has been reported, so that the checker reads the rest of its row. */
const flawed = (span: Span): Scalar => ({ ...scalarOf("", span), flawed: true });

/** A row whose name is taken fails the run, but its cells are still checked under another. */
function renamed(each: NamedRow): NamedRow {
  return { ...each, name: { ...each.name, text: `${each.name.text}_in_row_${each.row.number}` } };
}

/** Makes a preset of each row of one spreadsheet. */
export class PresetImport {
  readonly #targets: readonly Target[];
  readonly #columns: Columns;
  readonly #rows: readonly Row[];

  constructor(
    private readonly source: Spreadsheet,
    private readonly record: Node,
    root: Mapping,
    private readonly reporter: Reporter,
  ) {
    this.#targets = targetsOf(record, root);
    this.#columns = new Columns(source, this.#targets, reporter);
    this.#rows = chosenRows(source, this.#columns, reporter);
    this.#columns.reportLeftovers(this.#rows);
  }

  /** The presets to add, and those to put in place of the record's own. */
  presets(): Entry[] {
    const rows = this.#withoutClashes(this.#withoutRepeats(this.#named()));
    const updates = scalarAt(this.source.settings, "existing")?.text === "update";
    const canLabel = !child(child(this.record, "fields"), "label");
    const presets = rows.map(({ row, name, label }) => {
      const old = updates ? this.#existing(name)?.value : undefined;
      const entries = new Map(entriesOf(old).map((entry) => [entry.key.text, entry]));
      if (canLabel) entries.set("label", { key: scalarOf("label", label.span), value: label });
      return { row, name, entries };
    });
    for (const target of this.#targets) this.#fill(target, presets);
    return presets.map(({ name, entries }) => ({
      key: name,
      value: mappingOf(entries.values(), name.span),
    }));
  }

  #report({ problem, hint }: Flaw, span: Span): Scalar {
    this.reporter.report("bad-cell", span, { problem, hint });
    return flawed(span);
  }

  #fill(target: Target, presets: readonly { row: Row; entries: Map<string, Entry> }[]): void {
    const { table, key } = this.source;
    const { path, required } = target;
    const column = this.#columns.byPath.get(path);
    if (column === undefined) {
      const entry = { key: scalarOf(path, key.span), value: flawed(key.span) };
      if (this.#columns.lacking.has(path))
        for (const { entries } of presets) entries.set(path, entry);
      return;
    }
    const reader = new ColumnReader(target, table.decimalComma);
    const blank: Row[] = [];
    for (const { row, entries } of presets) {
      const span = cellSpan(table, row, column);
      const read = reader.read(row.cells[column], span);
      if (read === undefined && (!required || entries.has(path))) continue;
      if (read === undefined) blank.push(row);
      const value = read?.kind === "flaw" ? this.#report(read, span) : (read ?? flawed(span));
      entries.set(path, { key: scalarOf(path, span), value });
    }
    this.#reportBlanks(blank, column, `\`${path}\` has no default`);
  }

  #reportBlanks(rows: readonly Row[], column: number, reason: string): void {
    const [first, ...others] = rows;
    if (first === undefined) return;
    const blank = new Set(rows);
    this.reporter.report("blank-cell", cellSpan(this.source.table, first, column), {
      reason,
      others: someOf(others.map(({ number }) => String(number))),
      only:
        rows.length <= MOST_LISTED
          ? this.#exceptLines(rows)
          : onlyLines(this.#rows, this.#columns, (set) => !set.some((row) => blank.has(row))),
    });
  }

  /** The `except` that leaves out these rows, as well as those that it leaves out already. */
  #exceptLines(rows: readonly Row[]): string[] {
    const column = this.#columns.byPath.get("name") ?? -1;
    const names = rows.flatMap(({ cells }) => cells[column]?.text || []);
    const earlier = itemsOf(child(child(this.source.settings, "except"), "name"));
    const all = [...earlier.flatMap((item) => (item.kind === "scalar" ? item.text : [])), ...names];
    return names.length === rows.length ? [`except: {name: ${flowList(all)}}`] : [];
  }

  #named(): NamedRow[] {
    const { table, record } = this.source;
    const column = this.#columns.byPath.get("name");
    if (column === undefined) return [];
    const blank: Row[] = [];
    const named = this.#rows.flatMap((row): NamedRow[] => {
      const [cell, span] = [row.cells[column], cellSpan(table, row, column)];
      const flaw = cell && flawIn(cell);
      const label = cell?.text.replaceAll(/\s*\n\s*/g, " ") ?? "";
      const name = presetName(label, record.text);
      if (flaw) this.#report(flaw, span);
      else if (name === "") blank.push(row);
      else return [{ row, name: scalarOf(name, span), label: scalarOf(label, span) }];
      return [];
    });
    this.#reportBlanks(blank, column, "every row needs a name");
    return named;
  }

  #withoutRepeats(rows: readonly NamedRow[]): NamedRow[] {
    const firsts = new Map<string, NamedRow>();
    const repeats = rows.flatMap((each) => {
      const first = firsts.get(camelCase(each.name.text));
      if (first === undefined) firsts.set(camelCase(each.name.text), each);
      return first ? [{ first, second: each }] : [];
    });
    const [one] = repeats;
    if (one === undefined) return [...rows];
    const names = new Map(rows.map(({ row, name }) => [row, name.text]));
    const hasNoRepeat = (set: readonly Row[]): boolean =>
      new Set(set.map((row) => names.get(row) ?? row)).size === set.length;
    const pairs = repeats.map(
      ({ first, second }) =>
        `\`${second.label.text}\` (rows ${first.row.number}, ${second.row.number})`,
    );
    const facts = { names: someOf(pairs), only: onlyLines(this.#rows, this.#columns, hasNoRepeat) };
    this.reporter.report("row-twice", one.second.name.span, facts, one.first.name.span);
    return [...firsts.values(), ...repeats.map(({ second }) => renamed(second))];
  }

  #existing({ text }: Scalar): Entry | undefined {
    const presets = child(this.record, "presets");
    return presets?.kind === "map" ? presets.entries.get(text) : undefined;
  }

  #withoutClashes(rows: readonly NamedRow[]): readonly NamedRow[] {
    const { settings, key } = this.source;
    const choice = scalarAt(settings, "existing")?.text;
    const clashes = rows.filter(({ name }) => this.#existing(name));
    const [first] = clashes;
    if (first && choice === undefined) {
      const names = someOf(
        clashes.map(({ label, row }) => `\`${label.text}\` (row ${row.number})`),
      );
      const other = this.#existing(first.name)?.key.span;
      this.reporter.report("preset-exists", first.name.span, { source: key.text, names }, other);
    }
    if (choice === undefined)
      return rows.map((row) => (this.#existing(row.name) ? renamed(row) : row));
    return choice === "keep" ? rows.filter(({ name }) => !this.#existing(name)) : rows;
  }
}
