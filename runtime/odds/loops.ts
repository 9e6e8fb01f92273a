import { isRuleError } from "../errors.js";
import { addExactly, highestOf, lowestOf, type Each } from "../loops.js";
import { certain, draw, drawFrom, enumerate } from "./chances.js";
import { added } from "./sums.js";
import type { Chances } from "./tally.js";

/** Draws the value of a loop whose turns roll. After each turn, equal running values are merged. */
function folded<Item, T, Running>(
  items: readonly Item[],
  each: Each<Item, T>,
  start: Running,
  gather: (running: Running, value: T) => Running,
  decided?: Running,
  keyOf?: (running: Running) => unknown,
): Running {
  return drawFrom(() => {
    let chances = certain(start);
    for (const item of items) {
      const before = chances;
      let turn: Chances<T | undefined> | undefined;
      chances = enumerate(() => {
        const running = draw(before);
        if (running === decided) return running;
        const value = draw((turn ??= enumerate(() => each(item))));
        return value === undefined ? running : gather(running, value);
      }, keyOf);
    }
    return chances;
  });
}

export function drawSum<Item>(
  items: readonly Item[],
  each: Each<Item, number>,
  rule: string,
): number {
  return folded(items, each, 0, (total, value) => addExactly(total, value, rule));
}

export function drawCount<Item>(items: readonly Item[], each: Each<Item, boolean>): number {
  return drawFrom(() =>
    items.reduce(
      (count, item) =>
        added(
          count,
          enumerate(() => (each(item) ? 1 : 0)),
          1,
        ),
      certain(0),
    ),
  );
}

export function drawAny<Item>(items: readonly Item[], each: Each<Item, boolean>): boolean {
  return folded<Item, boolean, boolean>(items, each, false, (_, holds) => holds, true);
}

export function drawAll<Item>(items: readonly Item[], each: Each<Item, boolean>): boolean {
  return folded<Item, boolean, boolean>(items, each, true, (_, holds) => holds, false);
}

/** Every count, sum or search that a rule makes of a list. */
export type Readings<T> = readonly ((list: readonly T[]) => unknown)[];

/** A key that is the same for lists on which all the readings agree. */
export function keyBy<T>(readings: Readings<T>): (list: readonly T[]) => string {
  const attempted = (read: Readings<T>[number], list: readonly T[]): unknown => {
    try {
      return read(list);
    } catch (error) {
      if (isRuleError(error)) return error.message;
      throw error;
    }
  };
  return (list) => readings.map((read) => attempted(read, list)).join();
}

export function drawList<Item, T>(
  items: readonly Item[],
  each: Each<Item, T>,
  readings?: Readings<T>,
): T[] {
  const grow = (list: T[], value: T): T[] => [...list, value];
  return folded(items, each, [], grow, undefined, readings && keyBy(readings));
}

function drawExtreme<Item>(
  items: readonly Item[],
  each: Each<Item, number>,
  pick: typeof lowestOf,
  rule: string,
): number {
  const best = folded<Item, number, number[]>(items, each, [], (so, value) => [
    pick([...so, value], rule),
  ]);
  return pick(best, rule);
}

export function drawMin<Item>(
  items: readonly Item[],
  each: Each<Item, number>,
  rule: string,
): number {
  return drawExtreme(items, each, lowestOf, rule);
}

export function drawMax<Item>(
  items: readonly Item[],
  each: Each<Item, number>,
  rule: string,
): number {
  return drawExtreme(items, each, highestOf, rule);
}
