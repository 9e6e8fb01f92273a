import { addExactly, highestOf, lowestOf, type Each } from "../loops.js";
import { certain, draw, enumerate, type Chances } from "./chances.js";

/** A loop whose turns roll: after each turn, equal running values are merged. */
function folded<Item, T, Running>(
  items: readonly Item[],
  each: Each<Item, T>,
  start: Running,
  gather: (running: Running, value: T) => Running,
  decided?: Running,
): Chances<Running> {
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
}

export function sumChances<Item>(
  items: readonly Item[],
  each: Each<Item, number>,
  rule: string,
): Chances<number> {
  return folded(items, each, 0, (total, value) => addExactly(total, value, rule));
}

export function countChances<Item>(
  items: readonly Item[],
  each: Each<Item, boolean>,
): Chances<number> {
  return folded(items, each, 0, (count, holds) => count + Number(holds));
}

export function anyChances<Item>(
  items: readonly Item[],
  each: Each<Item, boolean>,
): Chances<boolean> {
  return folded<Item, boolean, boolean>(items, each, false, (_, holds) => holds, true);
}

export function allChances<Item>(
  items: readonly Item[],
  each: Each<Item, boolean>,
): Chances<boolean> {
  return folded<Item, boolean, boolean>(items, each, true, (_, holds) => holds, false);
}

export function listChances<Item, T>(items: readonly Item[], each: Each<Item, T>): Chances<T[]> {
  return folded(items, each, [] as T[], (list, value) => [...list, value]);
}

function extremeChances<Item>(
  items: readonly Item[],
  each: Each<Item, number>,
  pick: typeof lowestOf,
  rule: string,
): Chances<number> {
  const best = folded(items, each, [] as number[], (so, value) => [pick([...so, value], rule)]);
  return enumerate(() => pick(draw(best), rule));
}

export function minChances<Item>(
  items: readonly Item[],
  each: Each<Item, number>,
  rule: string,
): Chances<number> {
  return extremeChances(items, each, lowestOf, rule);
}

export function maxChances<Item>(
  items: readonly Item[],
  each: Each<Item, number>,
  rule: string,
): Chances<number> {
  return extremeChances(items, each, highestOf, rule);
}
