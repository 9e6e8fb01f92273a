import type { Hint } from "../../source/hint.js";
import { closest, didYouMean, suggest } from "../../source/suggest.js";
import { child, type Mapping, type Node } from "../../source/tree.js";
import { asName, plainMarks } from "../../syntax/typography.js";
import { LIMITS } from "../limits.js";
import {
  formAt,
  hasDottedKeys,
  isNameAt,
  partsOf,
  pathText,
  PROSE_KEYS,
  shapeOf,
  type Path,
} from "./forms.js";
import { inRows, plainRowKey, rowKeyed } from "./rows.js";

/** How far a typed path leads. */
export interface Reached {
  readonly path: Path;
  readonly node: Node;
  /** The keys of the typed path that lead nowhere. */
  readonly rest: readonly string[];
}

/** How many dots a key may hold, as `0.5 to 1.5` and an example's `kite.speed` do. */
const MOST_DOTS = 4;

export function follow(root: Mapping, typed: string): Reached {
  const keys = plainMarks(typed).split(".", LIMITS.nesting.most * MOST_DOTS);
  return followKeys({ path: [], node: root, rest: keys.map((key) => key.trim()) });
}

export function followKeys(from: Reached): Reached {
  const { path, node, rest } = from;
  const [first] = rest;
  if (first === undefined) return from;
  const parts = partsOf(node, path);
  if (shapeOf(path) === "enums.*" && first !== "values") {
    const values = { path: [...path, "values"], node: child(parts, "values") ?? parts, rest };
    const isValue = partsOf(values.node, values.path).entries.has(first);
    if (isValue || !PROSE_KEYS.includes(first)) return followKeys(values);
  }
  for (let count = Math.min(rest.length, MOST_DOTS + 1); count > 0; count--) {
    const key = rest.slice(0, count).join(".");
    const entry =
      parts.entries.get(key) ?? (inRows(path) ? rowKeyed(parts.entries, key) : undefined);
    // `kite.speed` is a key of its own, even beside `kite`.
    if (entry?.value.kind === "scalar" && count < rest.length && hasDottedKeys(path)) break;
    // `0.5` is one key, even beside a row keyed `0`.
    if (
      entry &&
      !(inRows(path) && entry.value.kind === "scalar" && /^\d/.test(rest[count] ?? ""))
    ) {
      const next = [...path, entry.key.text];
      return followKeys({ path: next, node: entry.value, rest: rest.slice(count) });
    }
  }
  return from;
}

/** The keys that lead nowhere, with those that are one dotted key joined up again. */
export function newKeys({ path, rest }: Reached): readonly string[] {
  if (path.at(-1) === "given" || hasDottedKeys(path)) return [rest.join(".")];
  const [first = "", ...inner] = rest;
  if (inner.length > 0 && hasDottedKeys([...path, first])) return [first, inner.join(".")];
  return inRows(path) ? rest.join(".").split(/(?<![\d ])\.|\.(?!\d)/) : rest;
}

/** The facts of an `unknown-path` error. `isNew` allows that the last key does not exist yet. */
export function unknownPath(
  root: Mapping,
  reached: Reached,
  isNew = false,
): { found: string; missing: string; hint: Hint; mended: boolean } {
  const { path, node } = reached;
  const [missing = "", ...after] = newKeys(reached);
  const parts = partsOf(node, path);
  const names = [...parts.entries.keys(), ...(formAt(path)?.others ?? [])];
  const likely = closest(missing, names);
  const leads = (start: Path, keys: readonly string[]): Path[] => {
    const end = followKeys({ path: [], node: root, rest: [...start, ...keys] });
    return end.rest.length <= (isNew && after.length > 0 ? 1 : 0)
      ? [[...end.path, ...end.rest]]
      : [];
  };
  const typed = reached.rest.map((key) => (/^\p{L}/u.test(key) ? asName(key) : key));
  const elsewhere = [
    // A level left out, as in `stall_dc`, or a wrong one, as in `rules.wind` for a table.
    ...names.slice(0, 100).flatMap((name) => leads([...path, name], typed)),
    ...(path.length > 0 && !isNameAt(path) ? siblingsOf(root, path) : []).flatMap((other) =>
      leads(other, typed),
    ),
  ];
  const mended = elsewhere[0] ?? (likely === undefined ? undefined : [...path, likely, ...after]);
  const hint =
    mended !== undefined
      ? didYouMean(pathText(mended), [...path, ...reached.rest].join("."))
      : names.length > 0
        ? suggest(missing, names)
        : "It has no parts, so end the path there.";
  const found = pathText(shapeOf(path) === "enums.*.values" ? path.slice(0, 2) : path);
  return { found, missing, hint, mended: mended !== undefined };
}

function siblingsOf(root: Mapping, path: Path): Path[] {
  const above = path.slice(0, -1);
  const { node } = followKeys({ path: [], node: root, rest: above });
  return [...partsOf(node, above).entries.keys()].slice(0, 100).map((key) => [...above, key]);
}

/** For sets of paths. Two spellings of a row's key give one. */
export function pathKey(path: Path): string {
  return path.map((key, index) => (index > 2 && inRows(path) ? plainRowKey(key) : key)).join("\n");
}

/** The first of `index` that is at `path` or contains it. */
export function covering<T>(index: ReadonlyMap<string, T>, path: Path): T | undefined {
  for (let length = 1; length <= path.length; length++) {
    const found = index.get(pathKey(path.slice(0, length)));
    if (found !== undefined) return found;
  }
  return undefined;
}
