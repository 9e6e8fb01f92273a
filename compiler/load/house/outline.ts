import { PROSE_SLOTS } from "../../model/teller.js";
import { labelFromName } from "../../model/names.js";
import { memoised } from "../../model/walk.js";
import {
  child,
  entriesOf,
  scalarAt,
  type Mapping,
  type Node,
  type Scalar,
} from "../../source/tree.js";
import { inlineYaml, scalarYaml } from "../edit-tree.js";
import { HEADER_KEYS } from "../folder.js";
import { formAt, isNameAt, longForm, pathText, PROSE_KEYS, shapeOf, type Path } from "./forms.js";
import { inRows } from "./rows.js";

/** Something that a house rule can point at. */
export interface Part {
  readonly path: Path;
  /** In its long form. */
  readonly node: Node;
  /** The last key of its path, as written. */
  readonly key?: Scalar;
}

/** The parts directly inside `part`. The header is no part of a ruleset in this sense. */
export function partsInside({ path, node }: Part): Part[] {
  return entriesOf(node)
    .filter(({ key }) => path.length > 0 || !HEADER_KEYS.has(key.text))
    .map(({ key, value }) => {
      const inner = [...path, key.text];
      return { path: inner, node: longForm(value, inner), key };
    });
}

/** `part` and everything inside it, in the order written. */
export function partsWithin(part: Part): Part[] {
  return [part, ...partsInside(part).flatMap(partsWithin)];
}

/** Every part of a ruleset, in the order written. It is made once for each tree. */
export const outlineOf = memoised((root: Mapping): readonly Part[] =>
  partsInside({ path: [], node: root }).flatMap(partsInside).flatMap(partsWithin),
);

/** What a part bears on: how the game plays, only how it reads, or only its examples. */
export function roleOf(path: Path, root: Mapping): "play" | "wording" | "example" {
  const [section = "", name = "", part] = path;
  if (
    ![
      "measures",
      "enums",
      "constants",
      "records",
      "tables",
      "rules",
      "requires",
      "scenes",
    ].includes(section)
  )
    return "wording";
  if (part === "examples") return "example";
  if (section === "scenes" && /(before|after)\.\*\.else$/.test(shapeOf(path))) return "play";
  if (inRows(path) || isNameAt(path) || path.includes("default") || part === "value") return "play";
  const [key = section] = path.slice(-1);
  const isField =
    part === "presets" && child(child(child(child(root, section), name), "fields"), key);
  return !isField &&
    [...PROSE_KEYS, ...Object.values(PROSE_SLOTS), "unit", "signed", "named_only"].includes(key)
    ? "wording"
    : "play";
}

/** Whether a part is a figure, an expression or a list that bears on play: what people change. */
export function isSetting({ path, node }: Part, root: Mapping): boolean {
  const isType =
    path.at(-1) === "type" && !isNameAt(path) && path[2] !== "presets" && !inRows(path);
  return node.kind !== "map" && !isType && roleOf(path, root) === "play";
}

/** The line that, under `change:`, gives a part the value that it has. */
export function changeLine({ path, node }: Part): string {
  return `${scalarYaml(pathText(path))}: ${inlineYaml(node)}`;
}

/** Keys that only group what is in them, and that a player would not say. */
const UNSPOKEN =
  /\.\*\.(values|rows|presets|modifiers|outcomes|steps|then|sections|fields|columns|show|actions|tracks|world|between)$/;

/** A path in a player's words: "Wind › 11-30 › DC". */
export function labelOf(path: Path, root: Mapping): string {
  const words: string[] = [];
  let node: Node | undefined = root;
  for (const [index, key] of path.entries()) {
    const here = path.slice(0, index + 1);
    const inner: Node | undefined = child(node, key);
    node = inner && longForm(inner, here);
    const isGroup =
      !(inRows(here) && index > 2) && index < path.length - 1 && UNSPOKEN.test(shapeOf(here));
    const isImplied = key !== "type" && formAt(here.slice(0, -1))?.main === key;
    if ((index === 0 && path.length > 1) || isGroup || isImplied) continue;
    words.push(
      scalarAt(node, "label")?.text ?? (/^[a-z]\w*$/.test(key) ? labelFromName(key) : key),
    );
  }
  return words.join(" › ");
}
