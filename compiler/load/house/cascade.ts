import { child, entriesOf, type Mapping, type Node } from "../../source/tree.js";
import { itemsOf } from "../edit-tree.js";
import type { Path } from "./forms.js";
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
    const presets = ["records", key.text, "presets"];
    search(child(record, "presets"), presets, [presets, ["records", key.text, "fields"]]);
  }
  return found;
}

/** The places where a shared requirement lists a removed rule. */
export function dependantListings(root: Mapping, removed: readonly Path[]): Path[] {
  const gone = new Set(removed.map((path) => path.join(".")));
  return entriesOf(child(root, "requires")).flatMap(({ key, value }) =>
    itemsOf(child(value, "rules")).flatMap((item) =>
      item.kind === "scalar" && gone.has(`rules.${item.text}`)
        ? [["requires", key.text, "rules", item.text]]
        : [],
    ),
  );
}

/** The entries of sheets and cards that name a removed thing, and the sections that they leave empty. */
export function dependantSheetEntries(root: Mapping, removed: readonly Path[]): Path[] {
  const things = removed.flatMap(([section, name, part]) =>
    section && name && !part && SHOWN.includes(section) ? [{ section, name }] : [],
  );
  const gone = new Set(things.flatMap(({ section, name }) => [`${section}.${name}`, name]));
  for (const { name } of things) {
    if (SHOWN.some((section) => child(child(root, section), name))) gone.delete(name);
  }
  /** The gone items of a part's list; the part itself where they are all that it has. */
  const within = (section: string, parts: string, list: string): Path[] =>
    entriesOf(child(root, section)).flatMap((owner) =>
      entriesOf(child(owner.value, parts)).flatMap(({ key, value }) => {
        const path = [section, owner.key.text, parts, key.text];
        const items = itemsOf(child(value, list));
        const lost = items.flatMap((item) =>
          item.kind === "scalar" && gone.has(item.text) ? item.text : [],
        );
        return lost.length > 0 && lost.length === items.length && list !== "in_words"
          ? [path]
          : lost.map((name) => [...path, list, name]);
      }),
    );
  const cards = things
    .filter(({ section, name }) => section === "records" && child(child(root, "cards"), name))
    .map(({ name }) => ["cards", name]);
  return [
    ...within("sheets", "sections", "in_words"),
    ...within("sheets", "sections", "show"),
    ...within("cards", "lines", "qualifies"),
    ...cards,
  ];
}

const SHOWN = ["rules", "tables", "diagrams", "constants", "enums", "records", "scenes"];
