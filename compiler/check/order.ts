import type { Reporter } from "../source/diagnostic.js";
import type { Entry } from "../source/tree.js";
import type { Name } from "../syntax/ast.js";

interface Visit {
  readonly entry: Entry;
  readonly needs: Name[];
  next: number;
  depth: number;
  isDone: boolean;
}

/**
 * Declarations with each after those that it needs. One that closes a circle or lies too deep is
 * reported and left out. It keeps its own stack, since a chain may be very long.
 */
export function inDependencyOrder(
  entries: readonly Entry[],
  needsOf: (entry: Entry) => Name[],
  limit: { readonly what: string; readonly limit: number; readonly hint: string },
  reporter: Reporter,
): Entry[] {
  const byName = new Map(entries.map((entry) => [entry.key.text, entry]));
  const visits = new Map<Entry, Visit>();
  const ordered: Entry[] = [];
  const stack: Visit[] = [];
  const enter = (entry: Entry): void => {
    const visit = { entry, needs: needsOf(entry), next: 0, depth: 1, isDone: false };
    visits.set(entry, visit);
    stack.push(visit);
  };
  for (const root of entries) {
    if (!visits.has(root)) enter(root);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const need = top.needs[top.next];
      if (need === undefined) {
        stack.pop();
        top.isDone = true;
        if (top.depth === limit.limit + 1) reporter.report("over-limit", top.entry.key.span, limit);
        if (top.depth <= limit.limit) ordered.push(top.entry);
        continue;
      }
      const needed = byName.get(need.name);
      const visit = needed && visits.get(needed);
      if (needed && !visit) {
        enter(needed);
        continue;
      }
      top.next++;
      if (visit === undefined) continue;
      if (visit.isDone) top.depth = Math.max(top.depth, visit.depth + 1);
      else {
        reporter.report("circular-definition", need.span, () => {
          const circle = stack.slice(stack.indexOf(visit));
          return { chain: [...circle.map(({ entry }) => entry.key.text), need.name] };
        });
        top.depth = Infinity;
      }
    }
  }
  return ordered;
}
