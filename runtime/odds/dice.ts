import { explodingDie, fudgeDie, rollDie, type Die, type End } from "../roll.js";
import { notationOf } from "../notation.js";
import { added, called, certain } from "./chances.js";
import { rowsOf, type Chances, type Failure } from "./tally.js";
import { charge, job } from "./job.js";

/** Explosions are followed until what is left of a term's chance is below this. */
const SMALLEST_CHANCE = 1e-12;
const UNRESOLVED: Failure = { code: "unresolved", message: "The dice exploded past the cut-off." };

/** One die of a term of `count`, with its values in rising order. */
export function oneDie(count: number, sides: number, kind: Die): Chances<number> {
  const levels =
    kind === explodingDie ? Math.floor(Math.log(count / SMALLEST_CHANCE) / Math.log(sides)) + 1 : 1;
  charge(sides * levels, sides * levels);
  job.sides.add(sides);
  const values = [];
  const weights = [];
  const faces = kind === explodingDie ? sides - 1 : sides;
  for (let level = 0; level < levels; level++) {
    const weight = BigInt(sides) ** BigInt(levels - level - 1);
    for (let face = 1; face <= faces; face++) {
      values.push(kind === fudgeDie ? face - 2 : level * sides + face);
      weights.push(weight);
    }
  }
  const total = BigInt(sides) ** BigInt(levels);
  return kind === explodingDie
    ? { values, failures: [UNRESOLVED], weights: [...weights, 1n], total }
    : { values, failures: [], weights, total };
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
  const die = oneDie(count, sides, kind);
  if (count === 1) return die;
  if (kind === explodingDie) return explodingTotal(count, sides);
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
  return byTotal(
    kind === fudgeDie ? -count : count,
    ways.concat(mirrored),
    die.total ** BigInt(count),
  );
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
  end: End,
  keep: number,
  kind: Die,
): Chances<number> {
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
  if (end === "highest") faces.reverse();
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
  let worse = die.total - BigInt(die.failures.length);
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
  const { terms, bonus } = notationOf(text);
  return terms.reduce(
    (sum, { factor, count, sides, end, keep, kind }) =>
      added(sum, called(keptChances, count, sides, end, keep, kind), factor),
    certain(bonus),
  );
}
