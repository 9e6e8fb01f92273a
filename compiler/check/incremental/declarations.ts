import { itemsOf } from "../../load/edit-tree.js";
import type { Path } from "../../load/house/forms.js";
import { memoised } from "../../model/walk.js";
import { child, entriesOf, scalarAt, type Entry, type Mapping } from "../../source/tree.js";
import { asName } from "../../syntax/typography.js";

/** A piece of a ruleset that is checked as a whole, such as a rule, a preset or an action. */
export interface Declaration {
  /** Its path, with dots between. */
  readonly key: string;
  readonly path: Path;
  readonly entry: Entry;
  /** The key of the record, scene, sheet or card that it is in. */
  readonly holder?: string;
}

/** The sections that hold declarations, each with the groups in which one holds others. */
export const SECTIONS = new Map<string, readonly string[]>([
  ["measures", []],
  ["enums", []],
  ["records", ["presets"]],
  ["constants", []],
  ["tables", []],
  ["requires", []],
  ["rules", []],
  ["scenes", ["actions", "tactics", "setups", "examples"]],
  ["diagrams", []],
  ["sheets", ["sections"]],
  ["cards", ["lines"]],
]);

/** The key of the declaration that a path leads into. */
export function keyAt(path: Path): string {
  const [section = "", , group = ""] = path;
  const isInPart = path.length > 3 && SECTIONS.get(section)?.includes(group);
  return path.slice(0, isInPart ? 4 : 2).join(".");
}

/** By key, in the order written. The ruleset's own `text` counts as one. */
export const declarationsOf = memoised((root: Mapping): ReadonlyMap<string, Declaration> => {
  const all = new Map<string, Declaration>();
  const add = (path: Path, entry: Entry, holder?: string): string => {
    const key = path.join(".");
    all.set(key, { key, path, entry, holder });
    return key;
  };
  const text = root.entries.get("text");
  if (text) add(["text"], text);
  for (const [section, groups] of SECTIONS) {
    for (const entry of entriesOf(child(root, section))) {
      const holder = add([section, entry.key.text], entry);
      for (const group of groups)
        for (const part of entriesOf(child(entry.value, group)))
          add([section, entry.key.text, group, part.key.text], part, holder);
    }
  }
  return all;
});

/** Anything that looks up every enum and record reads this. */
export const ALL_TYPES = "type.*";

/** The names under which the checker looks a declaration up, and so notes that it is read. */
export function namesOf({ key, path, entry }: Declaration): string[] {
  const [section, name, group, part] = path;
  if (section === "rules" || section === "tables") return [key, `callable.${name}`];
  if (group === "presets") {
    const label = scalarAt(entry.value, "label")?.text;
    const labelled = label === undefined ? [] : [`choice.${asName(label)}`];
    return [key, `presets.${name}`, `choice.${part}`, ...labelled];
  }
  if (section === "records") return [key, `type.${name}`, ALL_TYPES];
  if (section !== "enums") return [key];
  const values = child(entry.value, "values") ?? entry.value;
  const members = [...itemsOf(values), ...entriesOf(values).map((value) => value.key)];
  const choices = members.flatMap((each) => (each.kind === "scalar" ? `choice.${each.text}` : []));
  return [key, `type.${name}`, ALL_TYPES, ...choices];
}

/** A name as it is noted by a reader that needs only to know which keys the thing has. */
export function outlineName(name: string): string {
  return `?${name}`;
}

/** The rules that a top-level requirement is copied into. */
export function rulesListedBy({ path, entry }: Declaration): string[] {
  const listed = path[0] === "requires" ? itemsOf(child(entry.value, "rules")) : [];
  return listed.flatMap((rule) => (rule.kind === "scalar" ? `rules.${rule.text}` : []));
}
