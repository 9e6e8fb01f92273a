import { booleanIn, numberIn } from "../../check/scalars.js";
import { inlineYaml } from "../../load/edit-tree.js";
import {
  isNameAt,
  isNameList,
  partsOf,
  pathText,
  shapeOf,
  STAGE_KEYS,
  type Path,
} from "../../load/house/forms.js";
import { labelOf, partsInside, roleOf, type Part } from "../../load/house/outline.js";
import { pathKey } from "../../load/house/paths.js";
import type { Mapping, Node } from "../../source/tree.js";
import { plainMarks } from "../../syntax/typography.js";

export interface Change {
  readonly kind: "changed" | "added" | "removed" | "reordered";
  /** As a house rule would write it: `tables.wind.rows.11-30.dc`. */
  readonly path: string;
  /** As a player would say it: "Wind › 11-30 › DC". */
  readonly label: string;
  /** What it bears on: how the game plays, only how it reads, or only the examples. */
  readonly role: "play" | "wording" | "example";
  /** As one line of YAML. */
  readonly before?: string;
  readonly after?: string;
}

/** Where the order of the entries decides something. */
const ORDERED =
  /^(enums\.\*\.values|rules\.\*\.(steps|outcomes|inputs)|tables\.\*\.inputs|sheets\..*\.(sections|show))$/;

const ORDERED_IN_SCENE = new RegExp(
  String.raw`^scenes\.\*\.(tactics\.\*|setups\.\*\.figures|(actions\.\*\.)?(before|after)|ends|phases|${STAGE_KEYS.join("|")})$`,
);

/** What differs between two trees, leaving out the header. `keys` is the path, key by key. */
export function changesBetween(before: Mapping, after: Mapping): { change: Change; keys: Path }[] {
  const changes: { change: Change; keys: Path }[] = [];
  const note = (kind: Change["kind"], keys: Path, old?: string, now?: string): void => {
    const root = kind === "removed" ? before : after;
    const [label, role] = [labelOf(keys, root), roleOf(keys, root)];
    const change = {
      kind,
      path: pathText(keys),
      label,
      role,
      ...(old && { before: old }),
      ...(now && { after: now }),
    };
    changes.push({ change, keys });
  };
  const byKey = (part: Part | undefined): Map<string, Part> =>
    new Map((part ? partsInside(part) : []).map((inner) => [pathKey(inner.path), inner]));

  function compare(old: Part | undefined, now: Part | undefined): void {
    const either = now ?? old;
    if (either === undefined || old?.node === now?.node) return;
    const { path, node } = either;
    const isListOfNames =
      (path[0] === "sheets" || path[0] === "requires" || isNameList(path)) &&
      old?.node.kind === "list" &&
      now?.node.kind === "list";
    if (isListOfNames)
      return compare({ path, node: partsOf(old.node, path) }, { path, node: partsOf(node, path) });
    const isGroup =
      !isNameAt(path) && node.kind === "map" && node.entries.size > 0 && path[2] !== "rows";
    if (old && now ? old.node.kind !== "map" || node.kind !== "map" : !isGroup) {
      const [was, is] = [old && inlineYaml(old.node), now && inlineYaml(now.node)];
      if (old && now && plainText(old.node) === plainText(now.node)) return;
      return note(old ? (now ? "changed" : "removed") : "added", path, was, is);
    }
    const [olds, nows] = [byKey(old), byKey(now)];
    for (const [key, part] of olds) if (!nows.has(key)) compare(part, undefined);
    for (const [key, part] of nows) compare(olds.get(key), part);
    if (![ORDERED, ORDERED_IN_SCENE].some((shapes) => shapes.test(shapeOf(path)))) return;
    const order = (own: Map<string, Part>, other: Map<string, Part>): string =>
      `[${[...own].flatMap(([key, part]) => (other.has(key) ? [part.path.at(-1)] : [])).join(", ")}]`;
    if (order(olds, nows) !== order(nows, olds))
      note("reordered", path, order(olds, nows), order(nows, olds));
  }

  compare({ path: [], node: before }, { path: [], node: after });
  return changes;
}

/** Without the differences that come of how a value was typed. */
function plainText(node: Node): string {
  const text = node.kind === "scalar" ? node.text : inlineYaml(node);
  const plain = plainMarks(text).replaceAll(/\s+/g, " ").trim();
  return String(numberIn(plain) ?? booleanIn(plain) ?? plain);
}
