import type { Ruleset } from "../../model/ruleset.js";

/**
 * Whether two models are one graph, but for their names and words. So no name has come to mean
 * something else, and nothing that went by a name has fallen back on a default.
 */
export function haveSameMeaning(before: Ruleset, after: Ruleset): boolean {
  const twins = new Map<object, object>();
  // Castings only word a sheet, and note which inputs bear the name of a track.
  const waiting: [unknown, unknown][] = [
    [
      { ...before, castings: [] },
      { ...after, castings: [] },
    ],
  ];
  for (const [old, now] of waiting) {
    if (typeof old !== typeof now) return false;
    if (typeof old === "string" || typeof old === "function") continue;
    if (!isPart(old) || !isPart(now)) {
      if (!Object.is(old, now)) return false;
      continue;
    }
    if ("file" in old && "start" in old) continue;
    const twin = twins.get(old);
    // A declaration must be the same one each time. Other parts may be shared or copied.
    if (twin === now) continue;
    if (twin && "label" in old) return false;
    twins.set(old, now);
    const [olds, nows] = [partsOf(old), partsOf(now)];
    if (olds.length !== nows.length) return false;
    if ("span" in old && kindOf(old) !== kindOf(now)) return false;
    olds.forEach((part, at) => waiting.push([part, nows[at]]));
  }
  return true;
}

function isPart(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function kindOf(part: object): unknown {
  return "kind" in part ? part.kind : undefined;
}

function partsOf(part: object): unknown[] {
  return part instanceof Map || part instanceof Set ? [...part.values()] : Object.values(part);
}
