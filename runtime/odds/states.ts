import { charge } from "./job.js";
import type { Summary } from "./readings.js";

/** Some equal items of a pool. `undefined` is a turn of a loop that gave none. */
export interface Run<T> {
  readonly item: T | undefined;
  readonly times: number;
}

/** The pools so far that share a summary: their weight, and the first that was found. */
export interface State<T> {
  readonly summary: number;
  weight: bigint;
  readonly before?: State<T>;
  readonly runs: readonly Run<T>[];
}

export type States<T> = Map<number, State<T>>;

export function noItems<T>({ empty }: Summary): States<T> {
  return new Map([[empty, { summary: empty, weight: 1n, runs: [] }]]);
}

/** Adds the same items to each pool of `from`. `length` is how long the weights can get. */
export function advance<T>(
  from: readonly State<T>[],
  step: State<T>,
  into: States<T>,
  { add }: Summary,
  length: number,
): void {
  const { size } = into;
  for (let index = 0, before = from[0]; before; before = from[++index]) {
    const summary = add(before.summary, step.summary);
    const weight = before.weight * step.weight;
    const known = into.get(summary);
    if (known) known.weight += weight;
    else into.set(summary, { summary, weight, before, runs: step.runs });
  }
  charge(1 + (from.length * length) / 2, ((into.size - size) * length) / 2);
}

/** Visits each run of a pool, from the last to the first. */
function eachRunOf<T>(last: State<T>, visit: (run: Run<T>) => void): void {
  for (let state: State<T> | undefined = last; state; state = state.before)
    state.runs.forEach(visit);
}

export function runsOf<T>(last: State<T>): Run<T>[] {
  const runs: Run<T>[] = [];
  eachRunOf(last, (run) => runs.push(run));
  return runs.reverse();
}

export function itemsOf<T>(state: State<T>): T[] {
  const items: T[] = [];
  eachRunOf(state, ({ item, times }) => {
    if (item !== undefined) for (let copy = 0; copy < times; copy++) items.push(item);
  });
  charge(items.length >> 3, items.length >> 4);
  return items.reverse();
}
