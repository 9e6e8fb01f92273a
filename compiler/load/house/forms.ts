import { child, type Mapping, type Node } from "../../source/tree.js";
import { mappingOf, scalarOf } from "../edit-tree.js";

// A path reads the same whether the base wrote a thing in its short form or its long one.

/** The keys from the root to a node, in the long form of everything on the way. */
export type Path = readonly string[];

/** `rules.*.steps.*` for any step: keys of the language and names take turns along a path. */
export function shapeOf(path: Path): string {
  return path.map((key, index) => (index % 2 === 1 ? "*" : key)).join(".");
}

export const PROSE_KEYS = ["label", "text", "summary", "ref", "ruling"];

export function isProseKey(key: string | undefined): boolean {
  return PROSE_KEYS.some((each) => each === key);
}

const MEASURE_KEYS = ["type", "unit", "signed", "min", "max", ...PROSE_KEYS];
const FIELD = { main: "type", others: ["default", ...MEASURE_KEYS] };

/** The key that a short form stands for, and the keys that it leaves unsaid. */
const FORMS = new Map([
  ["enums.*", { main: "values", others: PROSE_KEYS }],
  ["measures.*", { main: "type", others: ["min", "max", "unit", "signed"] }],
  ["constants.*", { main: "value", others: MEASURE_KEYS }],
  ["rules.*.steps.*", { main: "formula", others: ["unit", "signed", ...PROSE_KEYS] }],
  ["records.*.fields.*", FIELD],
  ["tables.*.inputs.*", FIELD],
  ["tables.*.columns.*", FIELD],
  ["rules.*.inputs.*", FIELD],
  ["rules.*.results.*", { main: "type", others: MEASURE_KEYS }],
]);

export function formAt(path: Path): { main: string; others: readonly string[] } | undefined {
  return FORMS.get(shapeOf(path));
}

/** `node`, which is at `path`, in its long form. */
export function longForm(node: Node, path: Path): Node {
  const { span } = node;
  if (node.kind === "list" && shapeOf(path) === "enums.*.values") {
    const names = node.items.filter((item) => item.kind === "scalar");
    return mappingOf(
      names.map((key) => ({ key, value: mappingOf([], key.span) })),
      span,
    );
  }
  const main = formAt(path)?.main;
  const isLong = main === "values" ? child(node, main) !== undefined : node.kind === "map";
  if (main === undefined || isLong) return node;
  return mappingOf([{ key: scalarOf(main, span), value: node }], span);
}

/** What a path can reach inside `node`: its entries, or the names in a list. */
export function partsOf(node: Node, path: Path): Mapping {
  const long = longForm(node, path);
  if (long.kind === "map") return long;
  const names = long.kind === "list" ? long.items.filter((item) => item.kind === "scalar") : [];
  return mappingOf(
    names.map((key) => ({ key, value: key })),
    node.span,
  );
}

/** A path as people write it: `enums.size.huge`, with no `values`. */
export function pathText(path: Path): string {
  const isImplied = (index: number): boolean =>
    formAt(path.slice(0, index))?.main === path[index] &&
    (path[index] === "values"
      ? index < path.length - 1 && !isProseKey(path[index + 1])
      : path[index] !== "type" && index === path.length - 1);
  return path.filter((_, index) => !isImplied(index)).join(".");
}
