import type { Item, Role } from "../../analysis/outline.js";
import { isNameAt, isNameList, pathText, shapeOf, STAGE_KEYS } from "../../load/house/forms.js";
import type { Path } from "../../load/house/forms.js";
import { pathKey } from "../../load/house/paths.js";

export interface Change {
  readonly kind: "changed" | "added" | "removed" | "reordered";
  /** As a house rule would write it: `tables.wind.rows.11-30.dc`. */
  readonly path: string;
  /** As a player would say it: "Wind › 11-30 › DC". */
  readonly label: string;
  /** What it bears on: how the game plays, only how it reads, or only the examples. */
  readonly role: Role;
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

/** What differs between two outlines. `keys` is the path, key by key. */
export function changesBetween(before: Item, after: Item): { change: Change; keys: Path }[] {
  const changes: { change: Change; keys: Path }[] = [];
  const note = (kind: Change["kind"], item: Item, old?: string, now?: string): void => {
    const { path: keys, label, role } = item;
    const values = { ...(old && { before: old }), ...(now && { after: now }) };
    changes.push({ change: { kind, path: pathText(keys), label, role, ...values }, keys });
  };
  const byKey = (item: Item | undefined): Map<string, Item> =>
    new Map(item?.parts.map((part) => [pathKey(part.path), part]));

  function compare(old: Item | undefined, now: Item | undefined): void {
    const either = now ?? old;
    if (either === undefined || (now && old?.isInheritedBy(now))) return;
    const { path, kind } = either;
    const holdsNames = path[0] === "sheets" || path[0] === "requires" || isNameList(path);
    if (holdsNames && old?.kind === "list" && now?.kind === "list")
      return compare(old.asNames, now.asNames);
    const isGroup = !isNameAt(path) && either.parts.length > 0 && path[2] !== "rows";
    if (old && now ? old.kind !== "map" || kind !== "map" : !isGroup) {
      if (old && now && old.canonical === now.canonical) return;
      return note(
        old ? (now ? "changed" : "removed") : "added",
        either,
        old?.written,
        now?.written,
      );
    }
    const [olds, nows] = [byKey(old), byKey(now)];
    for (const [key, part] of olds) if (!nows.has(key)) compare(part, undefined);
    for (const [key, part] of nows) compare(olds.get(key), part);
    if (![ORDERED, ORDERED_IN_SCENE].some((shapes) => shapes.test(shapeOf(path)))) return;
    const order = (own: Map<string, Item>, other: Map<string, Item>): string =>
      `[${[...own].flatMap(([key, part]) => (other.has(key) ? [part.path.at(-1)] : [])).join(", ")}]`;
    if (order(olds, nows) !== order(nows, olds))
      note("reordered", either, order(olds, nows), order(nows, olds));
  }

  compare(before, after);
  return changes;
}
