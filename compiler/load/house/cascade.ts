import { child, entriesOf, type Mapping, type Node } from "../../source/tree.js";
import { itemsOf } from "../edit-tree.js";
import { shapeOf, type Path } from "./forms.js";
import { pathKey } from "./paths.js";
import { enumsOfInputs, plainRowKey } from "./rows.js";

/** Something that goes because `cause` has gone. */
export interface Dependant<Cause> {
  readonly path: Path;
  readonly cause: Cause;
}

/** The rows keyed by a removed enum value, and the cells and presets' values of a removed field. */
export function dependantData<Cause extends { path: Path }>(
  root: Mapping,
  removed: readonly Cause[],
): Dependant<Cause>[] {
  const causes = new Map(removed.map((cause) => [pathKey(cause.path), cause]));
  const found: Dependant<Cause>[] = [];
  /** `levels` says, for each level of nesting, where the keys at that level are declared. */
  const search = (
    node: Node | undefined,
    path: Path,
    [level, ...deeper]: readonly Path[],
  ): void => {
    if (level === undefined) return;
    for (const { key, value } of entriesOf(node)) {
      const cause = causes.get(pathKey([...level, plainRowKey(key.text)]));
      if (cause) found.push({ path: [...path, key.text], cause });
      else search(value, [...path, key.text], deeper);
    }
  };
  for (const { key, value: table } of entriesOf(child(root, "tables"))) {
    const levels = [...enumsOfInputs(table), ["tables", key.text, "columns"]];
    search(child(table, "rows"), ["tables", key.text, "rows"], levels);
  }
  for (const { key, value: record } of entriesOf(child(root, "records"))) {
    const levels = [
      ["records", key.text, "presets"],
      ["records", key.text, "fields"],
    ];
    search(child(record, "presets"), levels[0]!, levels);
  }
  return found;
}

/** The entries of sheets that name a removed thing, and the sections that they leave empty. */
export function dependantSheetEntries(root: Mapping, removed: readonly Path[]): Path[] {
  const things = removed.filter((path) => path.length === 2 && shapeOf(path) !== "sheets.*");
  const gone = new Set(things.flatMap((path) => [path.join("."), path[1]!]));
  for (const [, name] of things) {
    if (SHOWN.some((section) => child(child(root, section), name!))) gone.delete(name!);
  }
  return entriesOf(child(root, "sheets")).flatMap((sheet) =>
    entriesOf(child(sheet.value, "sections")).flatMap(({ key, value: section }) => {
      const path = ["sheets", sheet.key.text, "sections", key.text];
      const lists = entriesOf(section).filter(({ value }) => value.kind === "list");
      const isGone = (item: Node): boolean => item.kind === "scalar" && gone.has(item.text);
      const shown = itemsOf(child(section, "show"));
      if (shown.length > 0 && shown.every(isGone)) return [path];
      return lists.flatMap((list) =>
        itemsOf(list.value).flatMap((item) =>
          item.kind === "scalar" && isGone(item) ? [[...path, list.key.text, item.text]] : [],
        ),
      );
    }),
  );
}

const SHOWN = ["rules", "tables", "constants", "enums", "records"];
