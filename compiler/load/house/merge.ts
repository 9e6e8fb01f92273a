import type { Reporter } from "../../source/diagnostic.js";
import type { Mapping } from "../../source/tree.js";
import { mappingOf, sameNode } from "../edit-tree.js";
import { Draft } from "./draft.js";
import { formAt, isNameAt, pathText, type Path } from "./forms.js";
import { dropMentions, dropSceneMentions, putTouch, type Touch } from "./patch.js";
import { covering, followKeys, pathKey } from "./paths.js";

// Several parents are merged by doing, once each, what every ruleset among them and behind them did.

/** What one ruleset did to its base. One that extends nothing added everything that it has. */
export interface Layer {
  readonly id: string;
  readonly touches: () => readonly Touch[];
}

export interface History {
  /** Oldest first. */
  readonly layers: readonly Layer[];
  /** The edits that lost a disagreement. */
  readonly overruled: ReadonlySet<Touch>;
}

/** Two edits that cannot both stand. `inner` is at the path of `outer`, or inside it. */
export interface Conflict {
  readonly outer: Touch;
  readonly inner: Touch;
}

export function mergeHistories(parents: readonly History[]): History & { conflicts: Conflict[] } {
  const layers = new Set<Layer>();
  const overruled = new Set(parents.flatMap((parent) => [...parent.overruled]));
  const conflicts: Conflict[] = [];
  for (const parent of parents) {
    const theirs = new Set(parent.layers);
    const left = standing(
      [...layers].filter((layer) => !theirs.has(layer)),
      overruled,
    );
    // The first parent has nobody to disagree with.
    const right = standing(
      left.size === 0 ? [] : parent.layers.filter((layer) => !layers.has(layer)),
      overruled,
    );
    for (const conflict of [...overlaps(left, right, true), ...overlaps(right, left, false)]) {
      conflicts.push(conflict);
      // What one removed is kept for now, so that the child can change it or remove it.
      const { outer, inner } = conflict;
      if (outer.value === undefined) overruled.add(outer);
      else if (inner.value === undefined || inner.path.length > outer.path.length)
        overruled.add(inner);
    }
    for (const layer of theirs) layers.add(layer);
  }
  return { layers: [...layers], overruled, conflicts };
}

/** The edits that no later one has replaced, by path. */
function standing(layers: readonly Layer[], overruled: ReadonlySet<Touch>): Map<string, Touch> {
  const found = new Map<string, Touch>();
  for (const touch of layers.flatMap((layer) => layer.touches()).reverse()) {
    if (!overruled.has(touch) && !covering(found, touch.path))
      found.set(pathKey(touch.path), touch);
  }
  return found;
}

function overlaps(
  outers: Map<string, Touch>,
  inners: Map<string, Touch>,
  orEqual: boolean,
): Conflict[] {
  return [...inners.values()].flatMap((inner) => {
    const outer = covering(outers, orEqual ? inner.path : inner.path.slice(0, -1));
    if (outer === undefined || (outer.value === undefined && inner.value === undefined)) return [];
    const same =
      outer.path.length === inner.path.length &&
      outer.value &&
      inner.value &&
      sameNode(outer.value, inner.value);
    return same ? [] : [{ outer, inner }];
  });
}

/** The sections that come of every layer in turn. */
export function replay({ layers, overruled }: History, header: Mapping): Mapping {
  const draft = new Draft(mappingOf(header.entries.values(), header.span));
  const missing = (path: Path): number =>
    followKeys({ path: [], node: draft.root, rest: path }).rest.length;
  for (const layer of layers) {
    const touches = layer.touches().filter((touch) => !overruled.has(touch));
    const removals = touches.filter((touch) => touch.value === undefined);
    for (const { path, typed } of removals) if (missing(path) === 0) draft.delete(path, typed);
    dropMentions(draft, removals);
    for (const touch of touches) {
      // Where the thing itself has gone, both sides removed it, or a conflict is on record.
      const owner = touch.path.slice(0, touch.path.length - (isNameAt(touch.path) ? 2 : 1));
      if (touch.value !== undefined && missing(owner) === 0) putTouch(draft, touch);
    }
  }
  // One parent may name what another removes, whichever comes first.
  const standingRemovals = layers
    .flatMap((layer) => layer.touches())
    .filter((touch) => touch.value === undefined && !overruled.has(touch));
  dropSceneMentions(draft, standingRemovals);
  return draft.root;
}

/** Reports each conflict that none of the child's own edits decides, and gives those that do. */
export function settle(
  { conflicts, layers }: History & { conflicts: readonly Conflict[] },
  own: readonly Touch[],
  reporter: Reporter,
): Set<Touch> {
  const decisions = new Map(own.map((touch) => [pathKey(touch.path), touch]));
  const settling = new Set<Touch>();
  const author = (touch: Touch): string =>
    layers.flatMap(({ id, touches }) => (touches().includes(touch) ? id : [])).join();
  for (const { outer, inner } of conflicts) {
    const main = formAt(inner.path)?.main;
    const decision = covering(decisions, main === undefined ? inner.path : [...inner.path, main]);
    if (decision) settling.add(decision);
    else {
      const path = pathText((outer.value === undefined ? outer : inner).path);
      const facts = () => ({ path, first: author(outer), second: author(inner) });
      reporter.report("parents-disagree", inner.typed.span, facts, outer.typed.span);
    }
  }
  return settling;
}
