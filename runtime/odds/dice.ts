import { keepingOf } from "../dice-term.js";
import { levelsOf, SMALLEST_CHANCE, throwsOf } from "../faces.js";
import { notationOf, type Notation, type NotationDice } from "../notation.js";
import { explodingDie, fudgeDie, keptCount, keptEnd, rollDie, rulesOf } from "../roll.js";
import type { Die, Keeping } from "../roll.js";
import { called, certain, draw, enumerate } from "./chances.js";
import { charge, job } from "./job.js";
import { added, timesOver } from "./sums.js";
import { rowsOf, type Chances, type Failure } from "./tally.js";

const UNRESOLVED: Failure = { code: "unresolved", message: "The dice exploded past the cut-off." };

/** One die of a term of `count`, with its values in rising order. */
export function oneDie(count: number, sides: number, kind: Die): Chances<number> {
  if (kind !== rollDie && kind !== fudgeDie) return customDieChances(count, sides, kind);
  charge(sides, sides);
  job.sides.add(sides);
  const values = [];
  const weights = [];
  for (let face = 1; face <= sides; face++) {
    values.push(kind === fudgeDie ? face - 2 : face);
    weights.push(1n);
  }
  return { values, failures: [], weights, total: BigInt(sides) };
}

function customDieChances(count: number, sides: number, kind: Die): Chances<number> {
  const die = throwChances(count, sides, kind, 0, (sum, face) => sum + face);
  const rows = rowsOf(die).sort((a, b) => a.value - b.value);
  const weights = [...rows.map(({ weight }) => weight), ...die.weights.slice(rows.length)];
  return { ...die, values: rows.map(({ value }) => value), weights };
}

/** One die of a term of `count`, throw by throw. `add` takes in each face, and equal keys merge. */
export function throwChances<T>(
  count: number,
  sides: number,
  kind: Die,
  start: T,
  add: (sofar: T, face: number) => T,
  keyOf: (value: T) => unknown = (value) => value,
): Chances<T> {
  charge(sides);
  const { throws, total: ways } = throwsOf(sides, rulesOf(kind));
  job.sides.add(kind.rules?.rerollsAgain ? ways : kind.rules?.digits ? 6 : sides);
  const explosive = throws.reduce((sum, each) => sum + (each.explodes ? each.ways : 0), 0);
  const levels = levelsOf(count, explosive / ways);
  const total = BigInt(ways) ** BigInt(levels);
  type Rows = Map<unknown, { value: T; weight: bigint }>;
  const rested: Rows = new Map();
  let running: Rows = new Map([[0, { value: start, weight: total }]]);
  for (let level = 0; level < levels; level++) {
    charge(running.size * throws.length * 2, running.size * throws.length);
    const next: Rows = new Map();
    for (const { value: sofar, weight: before } of running.values()) {
      const share = before / BigInt(ways);
      for (const each of throws) {
        const rows = each.explodes ? next : rested;
        const value = add(sofar, each.face);
        const key = keyOf(value);
        const row = rows.get(key);
        if (row) row.weight += share * BigInt(each.ways);
        else rows.set(key, { value, weight: share * BigInt(each.ways) });
      }
    }
    running = next;
  }
  const values = Array.from(rested.values(), ({ value }) => value);
  const weights = Array.from(rested.values(), ({ weight }) => weight);
  if (explosive === 0) return { values, failures: [], weights, total };
  weights.push(BigInt(explosive) ** BigInt(levels));
  return { values, failures: [UNRESOLVED], weights, total };
}

/** How much longer than a short number the weights of a term are. */
function lengthOf(count: number, die: Chances<number>): number {
  return 1 + (count * Math.log2(Number(die.total))) / 512;
}

/** Weights by total, from `lowest` up, as a distribution. What they lack of `total` is unresolved. */
function byTotal(lowest: number, ways: readonly bigint[], total: bigint): Chances<number> {
  const values = [];
  const weights = [];
  let missing = total;
  for (let index = 0; index < ways.length; index++) {
    const weight = ways[index];
    if (!weight) continue;
    values.push(lowest + index);
    weights.push(weight);
    missing -= weight;
  }
  return missing === 0n
    ? { values, failures: [], weights, total }
    : { values, failures: [UNRESOLVED], weights: [...weights, missing], total };
}

export function totalChances(count: number, sides: number, kind: Die): Chances<number> {
  if (count === 0) return certain(0);
  if (kind === explodingDie && count > 1) return explodingTotal(count, sides);
  const die = oneDie(count, sides, kind);
  if (count === 1) return die;
  return kind.rules
    ? timesOver(die, count)
    : evenTotal(die, count, kind === fudgeDie ? -count : count);
}

/** The total of `count` dice whose faces run on evenly. The least that it can be is `lowest`. */
function evenTotal(die: Chances<number>, count: number, lowest: number): Chances<number> {
  const sides = die.values.length;
  const last = count * (sides - 1);
  charge(last * lengthOf(count, die) ** 1.5, last * lengthOf(count, die));
  // The coefficients of (1 + x + ... + x^(s-1))^n obey a three-term recurrence, and are symmetric.
  let latest = 1n;
  const ways = [latest];
  for (let k = 0; k < last >> 1; k++) {
    let next = BigInt(k + count) * latest;
    if (k + 1 >= sides) next += BigInt(k + 1 - sides - count * sides) * ways[k + 1 - sides]!;
    if (k >= sides) next += BigInt(last - k + sides) * ways[k - sides]!;
    ways.push((latest = next / BigInt(k + 1)));
  }
  const mirrored = ways.slice(0, last + 1 - ways.length).reverse();
  return byTotal(lowest, ways.concat(mirrored), die.total ** BigInt(count));
}

/** The total is `sides` for each explosion, plus the last faces, which are dice of one side fewer. */
function explodingTotal(count: number, sides: number): Chances<number> {
  const lastFaces = called(totalChances, count, sides - 1, rollDie);
  // arrangements[e] is how many ways e explosions can fall among the dice.
  let latest = 1n;
  const arrangements = [latest];
  const ending = BigInt(sides - 1) ** BigInt(count);
  let total = BigInt(sides) ** BigInt(count);
  for (let left = total - ending; left * BigInt(1 / SMALLEST_CHANCE) >= total;) {
    const e = arrangements.length;
    const length = 1 + ((count + e) * Math.log2(sides)) / 512;
    charge(lastFaces.values.length * length ** 2, sides * length);
    latest = (latest * BigInt(count + e - 1)) / BigInt(e);
    arrangements.push(latest);
    total *= BigInt(sides);
    left = left * BigInt(sides) - latest * ending;
  }
  const ways: bigint[] = [];
  arrangements.forEach((arrangement, e) => {
    const scale = arrangement * BigInt(sides) ** BigInt(arrangements.length - 1 - e);
    lastFaces.weights.forEach((weight, index) => {
      ways[e * sides + index] = (ways[e * sides + index] ?? 0n) + weight * scale;
    });
  });
  return byTotal(count, ways, total);
}

export function binomials(n: number): bigint[] {
  let latest = 1n;
  const row = [latest];
  for (let k = 1; k <= n; k++) row.push((latest = (latest * BigInt(n - k + 1)) / BigInt(k)));
  return row;
}

/**
 * Goes through the values from the best down. For each, it counts the rolls in which that value is
 * the worst one kept: `j` dice are better, at least `keep - j` equal it, and the rest are worse.
 */
export function keptChances(
  count: number,
  sides: number,
  keeping: Keeping,
  amount: number,
  kind: Die,
): Chances<number> {
  const keep = keptCount(count, keeping, amount);
  if (keep >= count) return totalChances(count, sides, kind);
  if (keep === 0) return certain(0);
  const die = oneDie(count, sides, kind);
  const lowest = kind === fudgeDie ? -1 : 1;
  const spread = die.values.reduce((a, b) => Math.max(a, b)) - lowest;
  const length = lengthOf(count, die);
  charge(
    die.values.length * keep * (keep * keep * spread * 0.03 + spread * 0.2 + keep) * length ** 1.5 +
      count * keep * length,
    keep * keep * spread * length * 0.5,
  );
  const faces = rowsOf(die);
  if (keptEnd(keeping) === "highest") faces.reverse();
  // For each j, `sums` maps a total, counted from the lowest value, to the ways that j better dice
  // make it. `places` is how many ways those j can lie among all the dice.
  const levels = binomials(count)
    .slice(0, keep)
    .map((places, j) => ({
      j,
      places,
      choose: binomials(j),
      chooseOfRest: binomials(count - j).slice(0, keep - j),
      sums: new Map<number, bigint>(j === 0 ? [[0, 1n]] : []),
    }))
    .reverse();
  const ways: bigint[] = [];
  let worse = faces.reduce((sum, { weight }) => sum + weight, 0n);
  for (const { value: face, weight } of faces) {
    const value = face - lowest;
    worse -= weight;
    for (const { j, places, choose, chooseOfRest, sums } of levels) {
      const tooFewEqual = chooseOfRest.reduce(
        (all, orders, m) => all + orders * weight ** BigInt(m) * worse ** BigInt(count - j - m),
        0n,
      );
      const rest = ((weight + worse) ** BigInt(count - j) - tooFewEqual) * places;
      for (const [sum, each] of sums)
        ways[sum + (keep - j) * value] = (ways[sum + (keep - j) * value] ?? 0n) + each * rest;
      choose.forEach((orders, m) => {
        const fewer = levels[keep - 1 - j + m];
        if (m === 0 || fewer === undefined) return;
        const scale = orders * weight ** BigInt(m);
        for (const [sum, each] of fewer.sums)
          sums.set(sum + m * value, (sums.get(sum + m * value) ?? 0n) + each * scale);
      });
    }
  }
  return byTotal(keep * lowest, ways, die.total ** BigInt(count));
}

export function notationChances(text: string): Chances<number> {
  return sumChances(notationOf(text));
}

function sumChances({ terms, bonus }: Notation): Chances<number> {
  const product = (a: Chances<number>, b: Chances<number>): Chances<number> =>
    enumerate(() => draw(a) * draw(b) + 0);
  return terms.reduce((sum, { factor, parts }) => {
    const each = parts.map((part) => ("terms" in part ? sumChances(part) : termChances(part)));
    return added(sum, each.reduce(product), factor);
  }, certain(bonus));
}

function termChances({ count, sides, keep, die }: NotationDice): Chances<number> {
  const [counts, sizes] = [sumChances(count), sides ? sumChances(sides) : certain(3)];
  const amounts = keep ? sumChances(keep.count) : certain(Infinity);
  const keeping = keep ? keepingOf(keep) : "highest";
  const drawn = (): Chances<number> =>
    called(keptChances, draw(counts), draw(sizes), keeping, draw(amounts), die);
  const isFixed = [counts, sizes, amounts].every(({ weights }) => weights.length === 1);
  return isFixed ? drawn() : enumerate(() => draw(drawn()));
}
