import { charge, lengthOf } from "./job.js";
import { greatestCommonDivisor } from "./tally.js";

export interface Chance {
  readonly probability: number;
  /** Exact, in lowest terms: "1/2". */
  readonly fraction: string;
}

function primesOf(numbers: Iterable<number>): Set<number> {
  const primes = new Set<number>();
  for (let n of numbers) {
    for (let p = 2; p * p <= n; p++) for (; n % p === 0; n /= p) primes.add(p);
    if (n > 1) primes.add(n);
  }
  return primes;
}

/** The nearest double to a weight over `total`, however long the two are. */
export function ratioOver(total: bigint): (weight: bigint) => number {
  const whole = Number(total);
  if (whole < 1e300) return (weight) => Number(weight) / whole;
  return (weight) => Number((weight << 1000n) / total) / 2 ** 1000;
}

function smallDivisor(a: number, b: number): number {
  while (b > 0) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

/** Gives each weight's chance, out of `total`. The primes of `total` are mostly those of `sides`. */
export function chanceOver(total: bigint, sides: Iterable<number>): (weight: bigint) => Chance {
  if (total > Number.MAX_SAFE_INTEGER) return largeChanceOver(total, sides);
  const all = Number(total);
  return (weight) => {
    const ways = Number(weight);
    const divisor = smallDivisor(all, ways);
    return { probability: ways / all, fraction: `${ways / divisor}/${all / divisor}` };
  };
}

/** The highest power of `prime` that divides both numbers. Squaring finds a high one in few steps. */
function sharedPower(prime: bigint, a: bigint, b: bigint): bigint {
  if (a % prime !== 0n || b % prime !== 0n) return 1n;
  const even = sharedPower(prime * prime, a, b);
  const odd = even * prime;
  return a % odd === 0n && b % odd === 0n ? odd : even;
}

/** A prime of a total, the highest power of it that divides the total, and as much as is a small number. */
interface Factor {
  readonly prime: number;
  readonly power: bigint;
  readonly modulus: bigint;
}

/** The part of a factor that divides `weight`. The remainder of one division nearly always tells. */
function sharedBy(weight: bigint, { prime, power, modulus }: Factor): bigint {
  let rest = Number(weight % modulus);
  if (rest === 0) return sharedPower(BigInt(prime), weight, power);
  let shared = 1;
  for (; rest % prime === 0; rest /= prime) shared *= prime;
  return BigInt(shared);
}

/** Dividing out the few primes of the dice's sides is quicker than a general divisor. */
function largeChanceOver(total: bigint, sides: Iterable<number>): (weight: bigint) => Chance {
  const ratio = ratioOver(total);
  let rest = total;
  const factors = Array.from(primesOf(sides), (prime): Factor => {
    const power = sharedPower(BigInt(prime), rest, rest);
    const small = BigInt(prime) ** BigInt(Math.floor(30 / Math.log2(prime)));
    rest /= power;
    return { prime, power, modulus: small < power ? small : power };
  });
  const effort = factors.length * lengthOf(total);
  const denominators = new Map<bigint, string>();
  const known = new Map<bigint, Chance>().set(0n, { probability: 0, fraction: "0/1" });
  return (weight) => {
    let chance = known.get(weight);
    if (chance !== undefined) return chance;
    let divisor = rest === 1n ? 1n : greatestCommonDivisor(weight, rest);
    charge(effort);
    for (const factor of factors) divisor *= sharedBy(weight, factor);
    let below = denominators.get(divisor);
    if (below === undefined) denominators.set(divisor, (below = String(total / divisor)));
    chance = { probability: ratio(weight), fraction: `${weight / divisor}/${below}` };
    known.set(weight, chance);
    return chance;
  };
}
