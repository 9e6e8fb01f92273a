import { binomials } from "./dice.js";
import type { Group } from "./groups.js";
import { charge } from "./job.js";
import { repeated, type Summary } from "./readings.js";
import { layOut, type Slot, type Source, type Stage, type Tracker } from "./stages.js";
import { advance, noItems, type Run, type States } from "./states.js";

// The method is that of Albert Julius Liu's Icepool. It goes through the values from one end and
// asks how many items show each, so the order in which they were rolled never multiplies the work.

/** The ranks that a reading sees, counted from the end where the walk starts. */
interface Window {
  readonly from: number;
  readonly to: number;
  readonly summary: Summary;
}

/** The states for each key, whose digits are the dice left in each source and the matches so far. */
type Hands<T> = Map<number, States<T>>;

/** Every pool that the groups can make, merged on `summary`. */
export function walk<T>(
  groups: readonly Group<T>[],
  trackers: readonly Tracker<T>[],
  summary: Summary,
  length: number,
): States<T> {
  const size = groups.reduce((sum, { count }) => sum + count, 0);
  const [down, up] = [
    windowsFrom("highest", trackers, size),
    windowsFrom("lowest", trackers, size),
  ];
  const windows = reachOf(up) < reachOf(down) ? up : down;
  const reach = reachOf(windows);
  const isRanked = trackers.some(({ reading }) => reading.ranks);
  const isMatched = trackers.some(({ reading }) => reading.matchBy);
  const { sources, stages, beyond } = layOut(
    groups,
    trackers,
    !isRanked ? 0 : windows === up ? 1 : -1,
  );
  const done: States<T> = new Map();
  const rows: bigint[][] = [];
  const choose = (n: number, k: number): bigint =>
    k === 0 || k === n ? 1n : ((rows[n] ??= chargedBinomials(n, length))[k] ?? 0n);
  /** The ways for `count` items of a source all to fall among faces of this weight. */
  const among = ({ isDeck }: Source, weight: bigint, count: number): bigint =>
    isDeck ? choose(Number(weight), count) : weight ** BigInt(count);

  /** `closes` is given at a stage's last slot, and says what that many matches add. */
  function place(hands: Hands<T>, slot: Slot<T>, closes?: (matches: number) => number): Hands<T> {
    const { source, item, heir } = slot;
    const next: Hands<T> = new Map();
    const powers: bigint[] = [];
    const added: number[] = [];
    const runs: Run<T>[][] = [];
    source.rest -= slot.weight;
    hands.forEach((states, key) => {
      const from = [...states.values()];
      const left = leftIn(source, key);
      const matched = Math.floor(key / beyond);
      const placed = isRanked ? sources.reduce((sum, each) => sum - leftIn(each, key), size) : 0;
      const most = source.isDeck ? Math.min(left, Number(slot.weight)) : left;
      const room = source.isDeck ? Number(source.rest) : source.rest > 0n ? left : 0;
      let ending = 0n;
      charge((1 + most) * length);
      for (let times = left > room ? left - room : 0; times <= most; times++) {
        const ways = (powers[times] ??= among(source, slot.weight, times));
        const weight = source.isDeck ? ways : ways * choose(left, times);
        // Past the last rank that is read, all the ways to place the rest are one.
        if (reach < size && placed + times >= reach) {
          ending += weight * among(source, source.rest, left - times);
          continue;
        }
        let to = key - times * source.place;
        if (heir) to += (left - times) * (heir.place - source.place);
        if (isMatched) to += (closes ? -matched : times) * beyond;
        let adds = isRanked
          ? addedBy(slot, placed, times)
          : (added[times] ??= addedBy(slot, 0, times));
        if (closes) adds = summary.add(adds, closes(matched + times));
        let into = next.get(to);
        if (into === undefined) next.set(to, (into = new Map()));
        const step = { summary: adds, weight, runs: (runs[times] ??= [{ item, times }]) };
        advance(from, step, into, summary, length);
      }
      if (ending === 0n) return;
      for (const other of sources)
        if (other !== source) ending *= among(other, other.rest, leftIn(other, key));
      const rest = [{ item, times: size - placed }];
      const step = { summary: addedBy(slot, placed, size), weight: ending, runs: rest };
      advance(from, step, done, summary, length);
    });
    return next;
  }

  function addedBy({ singles }: Slot<T>, placed: number, times: number): number {
    if (times === 0) return summary.empty;
    const parts = [];
    for (let index = 0, window = windows[0]; window; window = windows[++index]) {
      const seen = Math.min(window.to, placed + times) - Math.max(window.from, placed);
      parts.push(repeated(window.summary, singles[index] ?? window.summary.empty, seen));
    }
    return summary.of(parts);
  }

  const start = sources.reduce((key, source) => key + source.count * source.place, 0);
  let hands: Hands<T> = new Map([[start, noItems(summary)]]);
  for (const stage of stages) {
    const added: number[] = [];
    const closes = (matches: number): number =>
      (added[matches] ??= summary.of(matchesOf(stage, matches, trackers)));
    for (const slot of stage.slots)
      hands = place(hands, slot, isMatched && slot === stage.slots.at(-1) ? closes : undefined);
  }
  return hands.get(0) ?? done;
}

function leftIn({ place, capacity }: Source, key: number): number {
  return Math.floor(key / place) % (capacity + 1);
}

function chargedBinomials(n: number, length: number): bigint[] {
  charge(n * length, (n * length) / 4);
  return binomials(n);
}

function windowsFrom<T>(end: string, trackers: readonly Tracker<T>[], size: number): Window[] {
  return trackers.map(({ reading: { ranks }, summary }) => {
    if (ranks === undefined) return { from: 0, to: size, summary };
    const [from, to] = [Math.max(0, ranks.from), Math.min(size, ranks.to)];
    return ranks.end === end
      ? { from, to, summary }
      : { from: size - to, to: size - from, summary };
  });
}

function reachOf(windows: readonly Window[]): number {
  return Math.max(1, ...windows.map(({ to }) => to));
}

function matchesOf<T>(
  { key, slots }: Stage<T>,
  times: number,
  trackers: readonly Tracker<T>[],
): number[] {
  const item = slots[0]?.item;
  const items = item === undefined ? [] : Array<T>(times).fill(item);
  return trackers.map(({ reading, summary }) => {
    if (!reading.matchBy) return summary.empty;
    const keys = reading.among?.().filter((each) => each === key) ?? [];
    return summary.of(reading.read(items, keys));
  });
}
