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

/** The highest power of `prime` that divides both numbers. Squaring finds a high one in few steps. */
function sharedPower(prime: bigint, a: bigint, b: bigint): bigint {
  if (a % prime !== 0n || b % prime !== 0n) return 1n;
  const even = sharedPower(prime * prime, a, b);
  const odd = even * prime;
  return a % odd === 0n && b % odd === 0n ? odd : even;
}

function smallChanceOver(total: number): (weight: bigint) => Chance {
  return (weight) => {
    const ways = Number(weight);
    let divisor = total;
    for (let rest = ways; rest > 0;) {
      const next = divisor % rest;
      divisor = rest;
      rest = next;
    }
    return { probability: ways / total, fraction: `${ways / divisor}/${total / divisor}` };
  };
}

/** Dividing out the few primes of the dice's sides is quicker than a general divisor. */
export function chanceOver(total: bigint, sides: Iterable<number>): (weight: bigint) => Chance {
  if (total <= Number.MAX_SAFE_INTEGER) return smallChanceOver(Number(total));
  const ratio = ratioOver(total);
  const division = lengthOf(total);
  const primes = Array.from(primesOf(sides), BigInt);
  const rest = primes.reduce((left, prime) => left / sharedPower(prime, left, left), total);
  const denominators = new Map<bigint, string>();
  const known = new Map<bigint, Chance>([[0n, { probability: 0, fraction: "0/1" }]]);
  return (weight) => {
    let chance = known.get(weight);
    if (chance !== undefined) return chance;
    let divisor = rest === 1n ? 1n : greatestCommonDivisor(weight, rest);
    charge(primes.length * division);
    for (const prime of primes) divisor *= sharedPower(prime, weight, total);
    let below = denominators.get(divisor);
    if (below === undefined) denominators.set(divisor, (below = String(total / divisor)));
    chance = { probability: ratio(weight), fraction: `${weight / divisor}/${below}` };
    known.set(weight, chance);
    return chance;
  };
}
