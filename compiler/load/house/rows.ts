import { child, entriesOf, shortOrLong } from "../../source/tree.js";
import type { Entry, Mapping, Node } from "../../source/tree.js";
import { asName, plainMarks } from "../../syntax/typography.js";
import { partsOf, type Path } from "./forms.js";

export function inRows(path: Path): boolean {
  return path[0] === "tables" && path[2] === "rows";
}

/** One spelling for `11-30`, `11–30` and `11 to 30`, and for `Light Fog` and `light_fog`. */
export function plainRowKey(key: string): string {
  const plain = plainMarks(key).replace(/^>=(.*)/, "$1+");
  if (/^\s*\p{L}[\p{L}\d\s_-]*$/u.test(plain)) return asName(plain);
  const band = plain.toLowerCase().replace(" to ", "-").replaceAll(" ", "");
  return band.replaceAll(/(?<![\d.])0+(?=[1-9])|^\+/g, "");
}

type Entries = Mapping["entries"];

/** The keys as written, by their plain spelling. */
const spellings = new WeakMap<Entries, Map<string, string>>();

/** The row that `key` means, however either is spelt. */
export function rowKeyed(rows: Entries, key: string): Entry | undefined {
  const written =
    spellings.get(rows) ?? new Map(Array.from(rows.keys(), (text) => [plainRowKey(text), text]));
  spellings.set(rows, written);
  return rows.get(written.get(plainRowKey(key)) ?? key);
}

/** Keeps `rowKeyed` right for rows that are being added to. */
export function noteKey(rows: Entries, key: string): void {
  spellings.get(rows)?.set(plainRowKey(key), key);
}

/** Where the values of each of a table's inputs are declared, if it is an enum. */
export function enumsOfInputs(table: Node | undefined): (readonly [string, string, string])[] {
  return entriesOf(child(table, "inputs")).map(({ value }) => {
    const type = shortOrLong(value, "type")?.text.split(" ").at(-1);
    return ["enums", type ?? "", "values"];
  });
}

/** No sheet prints a longer table, and only a sheet shows the order of rows. */
const MOST_ROWS_SORTED = 500;

/** The row that the new row at `path` goes ahead of, in a table whose rows are in order. */
export function rowAfter(root: Mapping, path: Path, rows: Entries): string | undefined {
  const [, table, , ...rowKeys] = path;
  const added = rowKeys.at(-1);
  if (table === undefined || added === undefined) return undefined;
  const keyedBy = enumsOfInputs(child(child(root, "tables"), table))[rowKeys.length - 1];
  if (keyedBy === undefined || rows.size > MOST_ROWS_SORTED) return undefined;
  const declared = child(child(root, "enums"), keyedBy[1]);
  const values = declared && child(partsOf(declared, keyedBy.slice(0, 2)), "values");
  const names = values && [...partsOf(values, keyedBy).entries.keys()];
  const rank = (key: string): number => {
    const plain = plainRowKey(key);
    if (names) return names.indexOf(/\w+?(?=_to_|\W|$)/.exec(plain)?.[0] ?? "") + 1 || NaN;
    return plain.startsWith("<") ? -Infinity : parseFloat(plain.replace(">", ""));
  };
  const keys = [...rows.keys()];
  const ranks = keys.map(rank);
  const direction = [1, -1].find((sign) =>
    ranks.every((next, index) => {
      const last = ranks[index - 1];
      return last === undefined || sign * next > sign * last;
    }),
  );
  const own = rank(added);
  return direction === undefined
    ? undefined
    : keys.find((key) => direction * rank(key) > direction * own);
}
