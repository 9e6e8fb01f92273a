import { listed } from "../../../runtime/words.js";
import type { Reporter } from "../../source/diagnostic.js";
import { closest, suggest } from "../../source/suggest.js";
import { child, entriesOf, type Scalar } from "../../source/tree.js";
import { itemsOf, scalarYaml } from "../edit-tree.js";
import type { Target } from "./fields.js";
import { cellSpan, columnLetter, folded, type Row } from "./grid.js";
import type { Spreadsheet } from "./sources.js";

/** The column that names each row, as if it were a field. */
const NAME = { path: "name", headings: ["name"], required: true, units: [] };

type Wanted = Pick<Target, "path" | "headings" | "required" | "units">;

const quoted = (words: readonly string[]): string => listed(words.map((word) => `\`${word}\``));
export const flowList = (words: readonly string[]): string =>
  `[${words.map((word) => scalarYaml(word, true)).join(", ")}]`;

/** Decides which column of a table fills which field. */
export class Columns {
  /** Each column's heading, or its letter where it has none. */
  readonly headings: readonly string[];
  /** The column of each field, by the field's path. */
  readonly byPath = new Map<string, number>();
  /** The fields whose lack of a column has been reported. */
  readonly lacking = new Set<string>();
  readonly #wanted: readonly Wanted[];
  readonly #accounted = new Set<number>();

  constructor(
    private readonly source: Spreadsheet,
    targets: readonly Target[],
    private readonly reporter: Reporter,
  ) {
    const { settings, table } = source;
    this.headings = table.header.cells.map(({ text }, at) => text || columnLetter(at));
    this.#wanted = [NAME, ...targets.filter(({ path }) => path !== NAME.path)];
    for (const typed of itemsOf(child(settings, "ignore")))
      if (typed.kind === "scalar") this.find(typed);
    const paths = this.#wanted.map(({ path }) => path);
    for (const { key, value } of entriesOf(child(settings, "columns"))) {
      const column = value.kind === "scalar" ? this.find(value) : undefined;
      if (!paths.includes(key.text)) {
        const hint = this.#headed(key.text).length > 0 ? REVERSED : suggest(key.text, paths);
        reporter.report("unknown-name", key.span, { what: "field", name: key.text, hint });
      } else if (column === undefined) this.lacking.add(key.text);
      else this.byPath.set(key.text, column);
    }
    const free = [...this.headings.keys()].filter((column) => !this.#accounted.has(column));
    for (const wanted of this.#wanted) this.#match(wanted, free);
  }

  /** The column that a setting names, which then counts as used. */
  find({ text, span }: Scalar): number | undefined {
    const columns = this.#headed(text);
    for (const column of columns) this.#accounted.add(column);
    return (
      columns[0] ??
      this.byPath.get(text) ??
      this.reporter.report("unknown-name", span, () => ({
        what: "column",
        name: text,
        hint: suggest(text, this.headings),
      }))
    );
  }

  #headed(text: string): number[] {
    const wanted = folded(text) || text;
    return this.headings.flatMap((each, at) => ((folded(each) || each) === wanted ? [at] : []));
  }

  #match({ path, headings, units }: Wanted, free: readonly number[]): void {
    if (this.byPath.has(path) || this.lacking.has(path)) return;
    const { table } = this.source;
    const [names, ownUnits] = [headings.map(folded), units.map(folded)];
    // A field's name comes before another field's label.
    const isTaken = (heading: string): boolean =>
      this.#wanted.some((other) => other.path !== path && folded(other.path) === heading);
    const [first, second] = free.filter((column) => {
      const text = table.header.cells[column]?.text ?? "";
      const [, stem = text, unit = ""] = /^([^(]*)\(([^()]*)\)$/.exec(text) ?? [];
      const heading = folded(ownUnits.includes(folded(unit)) ? stem : text);
      return heading !== "" && names.includes(heading) && !isTaken(heading);
    });
    if (first === undefined) return;
    this.byPath.set(path, first);
    this.#accounted.add(first);
    if (second === undefined) return;
    this.#accounted.add(second);
    const span = cellSpan(table, table.header, second);
    this.reporter.report("column-twice", span, { field: path, first: columnLetter(first) });
  }

  /** Names each field that needs a column, and each column of these rows that fills nothing. */
  reportLeftovers(rows: readonly Row[]): void {
    const { key, name, settings, table } = this.source;
    const unused = [...this.headings.entries()].filter(
      ([at]) => !this.#accounted.has(at) && rows.some(({ cells }) => cells[at]?.text),
    );
    const open = this.#wanted.filter(({ path }) => !this.byPath.has(path));
    const spare = new Set(unused.map(([, heading]) => heading));
    const pairs = entriesOf(child(settings, "columns")).flatMap(({ key: field, value }) =>
      value.kind === "scalar" ? [[field.text, value.text] as const] : [],
    );
    const likely = new Map<string, string>();
    for (const wanted of open.toSorted((a, b) => Number(b.required) - Number(a.required))) {
      const heading = likelyHeading(wanted, [...spare]);
      if (heading !== undefined && spare.delete(heading)) likely.set(wanted.path, heading);
    }
    const isFilled = ({ path }: Wanted): boolean =>
      this.lacking.has(path) || [...this.byPath.keys()].some((each) => each.startsWith(`${path}.`));
    const missing = open.filter((each) => each.required && !isFilled(each)).map(({ path }) => path);
    const blanks = missing.map((path) => [path, "HEADING"] as const);
    const all = Array.from(new Map([...pairs, ...blanks, ...likely]), ([path, heading]) => {
      return `${path}: ${scalarYaml(heading, true)}`;
    });
    const columns = `columns: {${all.join(", ")}}`;
    for (const path of missing) this.lacking.add(path);
    if (missing.length > 0)
      this.reporter.report("missing-column", key.span, { name, fields: quoted(missing), columns });
    const [first] = unused;
    if (first === undefined) return;
    const ignored = itemsOf(child(settings, "ignore")).flatMap((item) =>
      item.kind === "scalar" ? [item.text] : [],
    );
    this.reporter.report("unused-column", cellSpan(table, table.header, first[0]), {
      source: key.text,
      headings: quoted(unused.map(([, heading]) => heading)),
      columns: likely.size > 0 ? columns : undefined,
      ignore: spare.size > 0 ? `ignore: ${flowList([...ignored, ...spare])}` : undefined,
    });
  }
}

const REVERSED = "The field comes first, and then its column's heading.";

/** The heading to propose for a field: a short form, one with the unit added, or a misspelling. */
function likelyHeading(
  { path, headings, units, required }: Wanted,
  spare: readonly string[],
): string | undefined {
  const names = headings.map(folded);
  const withUnits = names.flatMap((name) => units.map((unit) => name + folded(unit)));
  const isShort = (heading: string): boolean =>
    heading.length >= 3 && !path.includes(".") && folded(path).startsWith(heading);
  const holdsName = (heading: string): boolean =>
    required && names.some((name) => heading.includes(name));
  const find = (test: (heading: string) => boolean): string | undefined =>
    spare.find((heading) => test(folded(heading)));
  return (
    find((heading) => withUnits.includes(heading)) ??
    find(isShort) ??
    (path.length > 5 ? closest(path, spare) : undefined) ??
    find(holdsName)
  );
}
