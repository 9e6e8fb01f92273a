import { addExactly, highestOf, lowestOf, type Each } from "../loops.js";
import { certain, draw, drawFrom, enumerate } from "./chances.js";
import type { Chances } from "./tally.js";

/** Draws the value of a loop whose turns roll. After each turn, equal running values are merged. */
function folded<Item, T, Running>(
  items: readonly Item[],
  each: Each<Item, T>,
  start: Running,
  gather: (running: Running, value: T) => Running,
  decided?: Running,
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
      });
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
  return folded(items, each, 0, (count, holds) => count + Number(holds));
}

export function drawAny<Item>(items: readonly Item[], each: Each<Item, boolean>): boolean {
  return folded<Item, boolean, boolean>(items, each, false, (_, holds) => holds, true);
}

export function drawAll<Item>(items: readonly Item[], each: Each<Item, boolean>): boolean {
  return folded<Item, boolean, boolean>(items, each, true, (_, holds) => holds, false);
}

export function drawList<Item, T>(items: readonly Item[], each: Each<Item, T>): T[] {
  return folded(items, each, [] as T[], (list, value) => [...list, value]);
}

function drawExtreme<Item>(
  items: readonly Item[],
  each: Each<Item, number>,
  pick: typeof lowestOf,
  rule: string,
): number {
  const best = folded(items, each, [] as number[], (so, value) => [pick([...so, value], rule)]);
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
