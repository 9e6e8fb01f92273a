import { keyOf } from "./chances.js";
import type { Group } from "./groups.js";
import { charge, tooCostly } from "./job.js";
import { numbering, type Reading, type Summary } from "./readings.js";
import { rowsOf } from "./tally.js";

// A pool is walked value by value, asking each time how many of its items show that value.
// This lays out the order of the walk.

/** A reading, with what its partial answers are kept in. */
export interface Tracker<T> {
  readonly reading: Reading<T>;
  readonly summary: Summary;
}

/** The dice of one group that are still to be placed. Their number is one digit of a key. */
export interface Source {
  readonly isDeck: boolean;
  count: number;
  /** The most that it can hold, once others have joined it, and the place value of its digit. */
  capacity: number;
  place: number;
  /** The weight of the faces that it has yet to show. */
  rest: bigint;
}

/** The faces of one source that no reading can tell apart. */
export interface Slot<T> {
  readonly source: Source;
  readonly item: T | undefined;
  /** What one such item adds to each reading. */
  readonly singles: readonly number[];
  readonly likeness: number;
  weight: bigint;
  /** A source whose dice are from here on the same as this one's, and which takes them over. */
  heir?: Source;
}

/** The slots that share a key. */
export interface Stage<T> {
  readonly key: unknown;
  slots: Slot<T>[];
}

/** `sign` is 1 to go up through the values, −1 to go down, and 0 where any order will do. */
export function layOut<T>(
  groups: readonly Group<T>[],
  trackers: readonly Tracker<T>[],
  sign: number,
): { sources: Source[]; stages: Stage<T>[]; beyond: number } {
  const matching = trackers.find(({ reading }) => reading.matchBy)?.reading;
  const likenessOf = numbering();
  const byKey = new Map<unknown, Stage<T>>();
  const sources = groups.map(({ count, deck, each }) => {
    const source: Source = {
      isDeck: deck !== undefined,
      count,
      capacity: count,
      place: 0,
      rest: 0n,
    };
    const rows = rowsOf(each());
    charge(rows.length * (2 + trackers.length), rows.length);
    const own = new Map<number, Slot<T>>();
    for (const { value: item, weight } of rows) {
      const items = item === undefined ? [] : [item];
      const singles = trackers.map(({ reading, summary }) =>
        reading.matchBy ? summary.empty : summary.of(reading.read(items, [])),
      );
      const key =
        sign !== 0 ? item : matching ? keyOf(matching.matchBy?.(items)[0]) : singles.join();
      const likeness = likenessOf(`${typeof key} ${String(key)} ${singles.join()}`);
      const known = own.get(likeness);
      source.rest += weight;
      if (known) known.weight += weight;
      else {
        const slot = { source, item, singles, likeness, weight };
        const stage = byKey.get(key) ?? { key, slots: [] };
        own.set(likeness, slot);
        byKey.set(key, stage);
        stage.slots.push(slot);
      }
    }
    return source;
  });
  const stages = [...byKey.values()];
  if (sign !== 0 || stages.every(({ key }) => typeof key === "number"))
    stages.sort((a, b) => (sign || -1) * (Number(a.key) - Number(b.key)));
  if (sources.length > 1) mergeSources(sources, stages);
  let beyond = 1;
  for (const source of sources) {
    source.place = beyond;
    beyond *= source.capacity + 1;
  }
  const size = groups.reduce((sum, { count }) => sum + count, 0);
  if (beyond * (size + 1) > Number.MAX_SAFE_INTEGER) throw tooCostly();
  return { sources: sources.filter(({ capacity }) => capacity > 0), stages, beyond };
}

/** Once 12 and 11 are past, a d12 is a d10. Counting such dice together leaves far fewer keys. */
function mergeSources<T>(sources: readonly Source[], stages: readonly Stage<T>[]): void {
  const numberOf = numbering();
  const futures = new Map(
    sources.map((source, index) => [source, source.isDeck ? -2 - index : -1]),
  );
  const futureAfter = new Map<Slot<T>, number | undefined>();
  for (const { slots } of [...stages].reverse()) {
    for (const slot of [...slots].reverse()) {
      const future = futures.get(slot.source);
      futureAfter.set(slot, future);
      futures.set(slot.source, numberOf(`${future} ${slot.likeness} ${slot.weight}`));
    }
  }
  const holders = new Map<number | undefined, Source>();
  const merged = new Set<Source>();
  const heirOf = (source: Source, future: number | undefined): Source | undefined => {
    const heir = future === -1 ? undefined : holders.get(future);
    holders.delete(futures.get(source));
    if (heir === undefined || heir === source) return void holders.set(future, source);
    holders.set(future, heir);
    merged.add(source);
    heir.capacity += source.capacity;
    return heir;
  };
  for (const source of sources) {
    const heir = heirOf(source, futures.get(source));
    if (heir === undefined) continue;
    heir.count += source.count;
    source.count = source.capacity = 0;
  }
  for (const stage of stages) {
    stage.slots = stage.slots.filter((slot) => {
      if (merged.has(slot.source)) return false;
      const future = futureAfter.get(slot);
      slot.heir = heirOf(slot.source, future);
      if (future !== undefined) futures.set(slot.source, future);
      return true;
    });
  }
}
