import { child, type Mapping, type Node } from "../../source/tree.js";
import { mappingOf, scalarOf } from "../edit-tree.js";

// A path reads the same whether the base wrote a thing in its short form or its long one.

/** The keys from the root to a node, in the long form of everything on the way. */
export type Path = readonly string[];

/**
 * Whether the key at `index` is a name that an author chose. Names and keys of the language take
 * turns along a path, but in a scene's `order`, and in a tactic, which holds its lines directly.
 */
export function isNameAt(path: Path, index = path.length - 1): boolean {
  const group = path[0] === "scenes" ? path[2] : undefined;
  if (group === "order" && index > 2) return false;
  if (group === "tactics" && index > 3) return index % 2 === 0 && !isProseKey(path[4]);
  return index % 2 === 1;
}

/** `rules.*.steps.*` for any step. */
export function shapeOf(path: Path): string {
  return path.map((key, index) => (isNameAt(path, index) ? "*" : key)).join(".");
}

export const PROSE_KEYS = ["label", "text", "summary", "ref", "ruling", "tells_of", "leaves_out"];

export function isProseKey(key: string | undefined): boolean {
  return PROSE_KEYS.some((each) => each === key);
}

const MEASURE_KEYS = ["type", "unit", "signed", "min", "max", ...PROSE_KEYS];
const FIELD = { main: "type", others: ["default", ...MEASURE_KEYS] };
const SCENE_VALUE = { main: "type", others: [...FIELD.others, "resets"] };
const CHOICE_KEYS = ["default", "unit", "signed", ...PROSE_KEYS];
const FIGURE = { main: "is", others: ["side", "tactic"] };

/** The key that a short form stands for, and the keys that it leaves unsaid. */
const FORMS = new Map([
  ["enums.*", { main: "values", others: PROSE_KEYS }],
  ["measures.*", { main: "type", others: ["min", "max", "unit", "signed"] }],
  ["constants.*", { main: "value", others: [...MEASURE_KEYS, "otherwise", "named_only"] }],
  ["rules.*.steps.*", { main: "formula", others: ["unit", "signed", "named_only", ...PROSE_KEYS] }],
  ["records.*.fields.*", FIELD],
  ["tables.*.inputs.*", FIELD],
  ["tables.*.columns.*", FIELD],
  ["rules.*.inputs.*", FIELD],
  ["rules.*.results.*", { main: "type", others: [...MEASURE_KEYS, "then_text", "named_only"] }],
  ["scenes.*.world.*", SCENE_VALUE],
  ["scenes.*.figures.*.tracks.*", SCENE_VALUE],
  ["scenes.*.between.*", { main: "type", others: [...SCENE_VALUE.others, "mutual"] }],
  ["scenes.*.order", { main: "formula", others: ["every", ...PROSE_KEYS] }],
  ["scenes.*.actions.*.inputs.*", FIELD],
  ["scenes.*.actions.*.choose.*", { main: "from", others: CHOICE_KEYS }],
  ["scenes.*.setups.*.figures.*", FIGURE],
  ["scenes.*.examples.*.figures.*", FIGURE],
]);

/** The keys of a scene that list the actions which happen by themselves. */
export const STAGE_KEYS = ["start", "round_start", "turn_start", "turn_end", "round_end"] as const;

/** The lists of names in a scene, each of which may also be written as one name alone. */
const NAME_LISTS = new Set(
  [
    ...STAGE_KEYS,
    ...["by", "at", "phase", "before.*.offer", "after.*.offer"].map((key) => `actions.*.${key}`),
    ...["requires", "before", "after"].flatMap((key) => [`${key}.*.actions`, `${key}.*.except`]),
    "before.*.offer",
    "after.*.offer",
    "ends.*.by",
  ].map((shape) => `scenes.*.${shape}`),
);

export function isNameList(path: Path): boolean {
  return path[0] === "scenes" && NAME_LISTS.has(shapeOf(path));
}

/** Whether the keys at `path` are themselves paths, as `target.line` is in a scene's `then`. */
export function hasDottedKeys(path: Path): boolean {
  return (
    path[0] === "scenes" &&
    /\*\.(then|given|spends|values|expect)$/.test(shapeOf(path)) &&
    !path.slice(0, -1).some((key, index) => key === "values" && !isNameAt(path, index))
  );
}

export function formAt(path: Path): { main: string; others: readonly string[] } | undefined {
  return FORMS.get(shapeOf(path));
}

/** `node`, which is at `path`, in its long form. */
export function longForm(node: Node, path: Path): Node {
  const { span } = node;
  if (node.kind === "scalar" && isNameList(path)) return { kind: "list", items: [node], span };
  if (node.kind === "list" && ["enums.*.values", "scenes.*.phases"].includes(shapeOf(path))) {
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
