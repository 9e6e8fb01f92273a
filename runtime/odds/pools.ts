import { drawItems, enoughFor } from "../lists.js";
import { keptFaces, rollDie, rulesOf, type Die, type Keeping } from "../roll.js";
import { called, certain, draw, drawFrom, enumerate } from "./chances.js";
import { keyBy, type Readings } from "./loops.js";
import { rowsOf, type Chances } from "./tally.js";
import { binomials, oneDie, throwChances } from "./dice.js";
import { charge, job } from "./job.js";

type Pool = readonly number[];

/** What one die adds to a pool: its face, or every face of its explosions. */
function facesOfOne(count: number, sides: number, kind: Die, apart: boolean): Chances<Pool> {
  if (apart)
    return throwChances<Pool>(
      count,
      sides,
      kind,
      [],
      (all, face) => [...all, face],
      job.ordered ? String : (all) => [...all].sort((a, b) => a - b).join(),
    );
  const die = oneDie(count, sides, kind);
  return { ...die, values: die.values.map((value) => [value]) };
}

function explodes(kind: Die): boolean {
  return rulesOf(kind).explodes === true;
}

export function drawItem<T>(items: readonly T[], rule: string): T {
  return draw(pickChances(enoughFor(items, 1, rule)));
}

function pickChances<T>(values: readonly T[]): Chances<T> {
  return { values, failures: [], weights: values.map(() => 1n), total: BigInt(values.length) };
}

export function drawHand<T>(items: readonly T[], count: number, rule: string): T[] {
  return drawItems(
    { roll: (sides) => draw(called(oneDie, 1, sides, rollDie)) },
    items,
    count,
    rule,
  );
}

function grown(count: number, die: Chances<Pool>, keyOf?: (pool: Pool) => unknown): Chances<Pool> {
  let pools = certain<Pool>([]);
  for (let size = 0; size < count; size++) {
    const smaller = pools;
    charge((smaller.values.length * die.values.length * size) >> 4);
    pools = enumerate(() => draw(smaller).concat(draw(die)), keyOf);
  }
  return pools;
}

/** With more pools than this, they are merged die by die and not listed. */
const MOST_LISTED = 2000;

/**
 * Draws a pool that the rule only counts, sums or searches. Faces, and pools, on which all those
 * `readings` agree stay alike whatever is added to them, so one stands for the rest.
 */
export function drawReadPool(
  count: number,
  sides: number,
  kind: Die,
  readings: Readings<number> | undefined,
): Pool {
  if (readings === undefined) return draw(called(poolChances, count, sides, kind));
  if (count === 0) return [];
  return drawFrom(() => {
    const keyOf = keyBy(readings);
    const every = facesOfOne(count, sides, kind, explodes(kind));
    const die = enumerate(() => draw(every), keyOf);
    if (explodes(kind) || poolsOf(count, die.values.length) > MOST_LISTED)
      return grown(count, die, keyOf);
    return sortedPools(count, { ...die, values: die.values.flat() });
  });
}

/** A pool that is not rolled yet: the sides of each die, for `rolledInTurn`. */
export function unrolled(count: number, sides: number): Pool {
  return Array.from({ length: count }, () => sides);
}

/** A loop's body that rolls each die of an `unrolled` pool as it comes to it. */
export function rolledInTurn<T>(each: (face: number) => T): (sides: number) => T {
  return (sides) => each(draw(called(oneDie, 1, sides, rollDie)));
}

export function poolChances(count: number, sides: number, kind: Die): Chances<Pool> {
  return everyPool(count, sides, kind, explodes(kind));
}

export function keptPoolChances(
  count: number,
  sides: number,
  end: Keeping,
  keep: number,
  kind: Die,
): Chances<Pool> {
  const pools = called(everyPool, count, sides, kind, false);
  return enumerate(() => keptFaces(draw(pools), end, keep));
}

function everyPool(count: number, sides: number, kind: Die, apart: boolean): Chances<Pool> {
  if (count === 0) return certain([]);
  job.pooled = true;
  if (job.ordered) return grown(count, facesOfOne(count, sides, kind, apart));
  if (!explodes(kind)) return sortedPools(count, oneDie(count, sides, kind));
  return grown(count, facesOfOne(count, sides, kind, apart), (pool) =>
    [...pool].sort((a, b) => a - b).join(),
  );
}

function poolsOf(count: number, faces: number): number {
  let pools = 1;
  for (let k = 1; k < faces; k++) pools = (pools * (count + k)) / k;
  return pools;
}

/** Each pool once, in rising order, weighed by the orders in which it can be rolled. */
function sortedPools(count: number, die: Chances<number>): Chances<Pool> {
  const faces = rowsOf(die);
  const pools = poolsOf(count, faces.length);
  charge(pools * (2 + count / 8), pools * (1 + count / 12));
  const choose: bigint[][] = [];
  const values: Pool[] = [];
  const weights: bigint[] = [];
  const pool = Array.from({ length: count }, () => 0);
  const fill = (from: number, filled: number, weight: bigint): void => {
    if (filled === count) {
      values.push(pool.slice());
      weights.push(weight);
      return;
    }
    for (let index = from, face = faces[index]; face; face = faces[++index]) {
      const fewest = index === faces.length - 1 ? count - filled : 1;
      for (let times = fewest; filled + times <= count; times++) {
        pool.fill(face.value, filled, filled + times);
        const left = count - filled;
        const orders = times === left ? 1n : (choose[left] ??= binomials(left))[times]!;
        fill(index + 1, filled + times, weight * orders * face.weight ** BigInt(times));
      }
    }
  };
  fill(0, 0, 1n);
  return { values, failures: [], weights, total: die.total ** BigInt(count) };
}
