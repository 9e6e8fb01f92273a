import type { Loaded } from "../loaded.js";
import { Draft } from "./draft.js";
import { roleOf } from "./outline.js";
import { putTouch, type Touch } from "./patch.js";
import { followKeys } from "./paths.js";

const NAMING_KEYS = new Set(["label", "unit", "signed"]);

/** The edits by which a house rule gives a label or a unit to something of its base. */
export function namingsIn({ base, edits }: Loaded): Touch[] {
  if (base === undefined) return [];
  const exists = (path: readonly string[]): boolean =>
    followKeys({ path: [], node: base.root, rest: path }).rest.length === 0;
  return edits.filter(
    ({ path, value }) =>
      value !== undefined &&
      NAMING_KEYS.has(path.at(-1) ?? "") &&
      path.length % 2 === 1 &&
      roleOf(path, base.root) === "wording" &&
      exists(path.slice(0, -1)),
  );
}

/** What a house rule extends, under the labels and units that the house rule gives it. */
export function rewordedBase(loaded: Loaded): Loaded | undefined {
  const [{ base }, namings] = [loaded, namingsIn(loaded)];
  if (base === undefined || namings.length === 0) return base;
  const draft = new Draft(base.root);
  for (const touch of namings) putTouch(draft, touch);
  return { ...base, root: draft.root };
}
