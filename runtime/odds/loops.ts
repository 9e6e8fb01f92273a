import { addExactly, highestOf, lowestOf, type Each } from "../loops.js";
import { certain, draw, drawFrom, enumerate } from "./chances.js";
import { extremeOf, turnGroups } from "./groups.js";
import { added, mapped, timesOver } from "./sums.js";
import type { Chances } from "./tally.js";

// Loops whose turns roll. Where the turns are `alike`, the odds of one stand for all.

/** Draws the value of a loop. After each turn, equal running values are merged. */
function folded<Item, T, Running>(
  items: readonly Item[],
  each: Each<Item, T>,
  alike: boolean,
  start: Running,
  gather: (running: Running, value: T) => Running,
  decided?: Running,
): Running {
  return drawFrom(() => {
    let chances = certain(start);
    for (const { count, each: turn } of turnGroups(items, each, alike)) {
      for (let taken = 0; taken < count; taken++) {
        const before = chances;
        chances = enumerate(() => {
          const running = draw(before);
          if (running === decided) return running;
          const value = draw(turn());
          return value === undefined ? running : gather(running, value);
        });
      }
    }
    return chances;
  });
}

export function drawSum<Item>(
  items: readonly Item[],
  each: Each<Item, number>,
  alike: boolean,
  rule: string,
): number {
  return folded(items, each, alike, 0, (total, value) => addExactly(total, value, rule));
}

/** A count, or a sum of whole numbers that cannot overflow. */
function totalOfTurns<Item>(
  items: readonly Item[],
  each: Each<Item, number | boolean>,
  alike: boolean,
): Chances<number> {
  let total = certain(0);
  for (const { count, each: turn } of turnGroups(items, each, alike)) {
    const one = mapped(turn(), (value) => Number(value ?? 0));
    total = added(total, timesOver(one, count), 1);
  }
  return total;
}

export function drawTotal<Item>(
  items: readonly Item[],
  each: Each<Item, number | boolean>,
  alike: boolean,
): number {
  return drawFrom(() => totalOfTurns(items, each, alike));
}

export function drawAny<Item>(
  items: readonly Item[],
  each: Each<Item, boolean>,
  alike: boolean,
): boolean {
  return folded<Item, boolean, boolean>(items, each, alike, false, (_, holds) => holds, true);
}

export function drawAll<Item>(
  items: readonly Item[],
  each: Each<Item, boolean>,
  alike: boolean,
): boolean {
  return folded<Item, boolean, boolean>(items, each, alike, true, (_, holds) => holds, false);
}

export function drawList<Item, T>(
  items: readonly Item[],
  each: Each<Item, T>,
  alike: boolean,
): T[] {
  return folded(items, each, alike, [], (list: T[], value: T) => [...list, value]);
}

export function drawMin<Item>(
  items: readonly Item[],
  each: Each<Item, number>,
  alike: boolean,
  rule: string,
): number {
  return drawFrom(() => extremeOf(turnGroups(items, each, alike), -1)) ?? lowestOf([], rule);
}

export function drawMax<Item>(
  items: readonly Item[],
  each: Each<Item, number>,
  alike: boolean,
  rule: string,
): number {
  return drawFrom(() => extremeOf(turnGroups(items, each, alike), 1)) ?? highestOf([], rule);
}
