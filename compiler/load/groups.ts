import type { Entry, Mapping } from "../source/tree.js";
import { sameNode } from "./edit-tree.js";

/** The parts of a record or a scene that may be spread over several files. */
const SPREAD = new Map([
  ["records", ["presets", "presets_from"]],
  ["scenes", ["actions", "tactics", "setups", "examples"]],
]);

/**
 * Whether `path` is a section, a record, a scene or one of the parts above. Such a group may be
 * spread over files, and the schema judges each of its entries without the others.
 */
export function isGroup(path: readonly string[]): boolean {
  if (path.length === 1) return true;
  const parts = SPREAD.get(path[0] ?? "");
  if (parts === undefined) return false;
  return path.length === 2 || (path.length === 3 && parts.includes(path[2] ?? ""));
}

/** A tree less the declarations that say just what they say in `earlier`. */
export function changedSince(tree: Mapping, earlier: Mapping, path: string[] = []): Mapping {
  const entries = new Map<string, Entry>();
  tree.entries.forEach((entry, name) => {
    const { key, value } = entry;
    const old = earlier.entries.get(name)?.value;
    if (old === value) return;
    if (value.kind === "map" && old?.kind === "map" && isGroup([...path, name])) {
      const changed = changedSince(value, old, [...path, name]);
      if (changed.entries.size > 0) entries.set(name, { key, value: changed });
    } else if (old === undefined || !sameNode(old, value)) entries.set(name, entry);
  });
  return { ...tree, entries };
}
