import type { Span } from "../source/span.js";
import type { Entry, Mapping, Node, Scalar } from "../source/tree.js";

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
): Node {
  const [step, ...rest] = path;
  if (step === undefined) return rewrite(node);
  if (node.kind !== "map") return node;
  let entries: Map<string, Entry> | undefined;
  for (const entry of step === "*" ? node.entries.values() : [node.entries.get(step)]) {
    if (entry === undefined) continue;
    const value = rewriteAt(entry.value, rest, rewrite);
    if (value === entry.value) continue;
    (entries ??= new Map(node.entries)).set(entry.key.text, { key: entry.key, value });
  }
  return entries ? { ...node, entries } : node;
}
