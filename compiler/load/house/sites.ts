import type { Path } from "./forms.js";
import type { Part } from "./outline.js";
import { lastUpTo, type SourceFile, type Span } from "../../source/span.js";
import { entriesOf, type Node } from "../../source/tree.js";

interface Leaf {
  readonly end: number;
  /** There are several where YAML aliases repeat it. */
  readonly paths: Path[];
}

/** Gives a function that finds the paths of the key or value in which a span lies. */
export function siteFinder(parts: readonly Part[]): (span: Span) => readonly Path[] {
  const leaves = new Map<SourceFile, Map<number, Leaf>>();
  const note = ({ file, start, end }: Span, path: Path): void => {
    const inFile = leaves.get(file) ?? new Map<number, Leaf>();
    const leaf = inFile.get(start) ?? { end, paths: [] };
    leaf.paths.push(path);
    leaves.set(file, inFile.set(start, leaf));
  };
  for (const { path, key, node } of parts) {
    // The key that a short form leaves out has the span of its value.
    if (key && key.span !== node.span) note(key.span, path);
    if (node.kind !== "map") for (const { span } of scalarsIn(node)) note(span, path);
  }
  const starts = new Map(
    Array.from(leaves, ([file, inFile]) => [file, [...inFile.keys()].sort((a, b) => a - b)]),
  );
  return ({ file, start }) => {
    const leaf = leaves.get(file)?.get(lastUpTo(starts.get(file) ?? [], start).value);
    return leaf && start < leaf.end ? leaf.paths : [];
  };
}

function scalarsIn(node: Node): Node[] {
  if (node.kind === "scalar") return [node];
  const inner =
    node.kind === "list" ? node.items : entriesOf(node).flatMap(({ key, value }) => [key, value]);
  return inner.flatMap(scalarsIn);
}
