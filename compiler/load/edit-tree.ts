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
  let entries: Map<string, Entry> | undefined;
  for (const entry of step === "*" ? node.entries.values() : named ? [named] : []) {
    const value = rewriteAt(entry.value, path, rewrite, depth + 1);
    if (value === entry.value) continue;
    (entries ??= new Map(node.entries)).set(entry.key.text, { key: entry.key, value });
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
  if (a.kind !== b.kind) return false;
  const inside = (node: Node): readonly Node[] =>
    node.kind === "map" ? entriesOf(node).flatMap(({ key, value }) => [key, value]) : itemsOf(node);
  const [left, right] = [inside(a), inside(b)];
  return (
    left.length === right.length &&
    left.every((node, i) => right[i] !== undefined && sameNode(node, right[i]))
  );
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
