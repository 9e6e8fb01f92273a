import type { Span } from "../source/span.js";
import { entriesOf, type Entry, type Mapping, type Node, type Scalar } from "../source/tree.js";

// Trees are shared between a house rule and its base, so every edit makes a copy.

export function mappingOf(entries: Iterable<Entry>, span: Span): Mapping {
  return { kind: "map", entries: new Map(Array.from(entries, (e) => [e.key.text, e])), span };
}

export function scalarOf(text: string, span: Span): Scalar {
  return { kind: "scalar", text, span, style: "plain" };
}

/** `node` with `rewrite` applied to all that lies at `path`, in which `*` is any key. */
export function rewriteAt(
  node: Node,
  path: readonly string[],
  rewrite: (node: Node) => Node,
  depth = 0,
): Node {
  const step = path[depth];
  if (step === undefined) return rewrite(node);
  if (node.kind !== "map") return node;
  const named = node.entries.get(step);
  if (step !== "*" && named === undefined) return node;
  let entries: Map<string, Entry> | undefined;
  for (const { key, value: old } of named && step !== "*" ? [named] : node.entries.values()) {
    const value = rewriteAt(old, path, rewrite, depth + 1);
    if (value !== old) (entries ??= new Map(node.entries)).set(key.text, { key, value });
  }
  return entries ? { ...node, entries } : node;
}

/** The items of a list, or a lone value as if it were a list of one. */
export function itemsOf(node: Node | undefined): readonly Node[] {
  return node === undefined ? [] : node.kind === "list" ? node.items : [node];
}

export function without(mapping: Mapping, name: string): Mapping {
  const entries = new Map(mapping.entries);
  entries.delete(name);
  return { ...mapping, entries };
}

/** Whether two nodes say the same, in the same order, however they are laid out. */
export function sameNode(a: Node, b: Node): boolean {
  if (a === b) return true;
  if (a.kind === "scalar") return b.kind === "scalar" && a.text === b.text;
  if (a.kind === "list") {
    const items = b.kind === "list" && b.items.length === a.items.length ? b.items.values() : null;
    return items !== null && a.items.every((item) => isSame(item, items.next().value));
  }
  if (b.kind !== "map" || a.entries.size !== b.entries.size) return false;
  const others = b.entries.values();
  for (const { key, value } of a.entries.values()) {
    const other = others.next().value;
    if (key.text !== other?.key.text || !sameNode(value, other.value)) return false;
  }
  return true;
}

function isSame(a: Node, b: Node | undefined): boolean {
  return b !== undefined && sameNode(a, b);
}

/** A node as one line of YAML that reads back the same. */
export function inlineYaml(node: Node, inBrackets = false): string {
  if (node.kind === "list")
    return `[${node.items.map((item) => inlineYaml(item, true)).join(", ")}]`;
  if (node.kind === "scalar") return scalarYaml(node.text, inBrackets);
  const entries = entriesOf(node).map(
    ({ key, value }) => `${scalarYaml(key.text, true)}: ${inlineYaml(value, true)}`,
  );
  return `{${entries.join(", ")}}`;
}

/** Text as a YAML scalar, in quotes only where it needs them. */
export function scalarYaml(text: string, inBrackets = false): string {
  const needsQuotes = /^$|^[\s!&*%@`|>,#"'[\]{}]|^[-?]( |$)|:(\s|$)|\s#|\s$/.test(text);
  const isPlain = !needsQuotes && text.search(UNPRINTABLE) < 0;
  if (isPlain && !(inBrackets && /[,[\]{}]/.test(text))) return text;
  return JSON.stringify(text).replaceAll(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Characters that the loader refuses in a file, or that would reorder its text in an editor. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\uFFFD\u202A-\u202E\u2066-\u2069]/gu;
