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

/** Dividing out the few primes of the dice's sides is quicker than a general divisor. */
export function chanceOver(total: bigint, sides: Iterable<number>): (weight: bigint) => Chance {
  const ratio = ratioOver(total);
  const division = lengthOf(total) / 4;
  let rest = total;
  const powers = Array.from(primesOf(sides), (number) => {
    const prime = BigInt(number);
    let most = 0;
    for (; rest % prime === 0n; rest /= prime, most++) charge(division);
    return { prime, most };
  });
  const denominators = new Map<bigint, string>();
  const known = new Map<bigint, Chance>([[0n, { probability: 0, fraction: "0/1" }]]);
  return (weight) => {
    let chance = known.get(weight);
    if (chance !== undefined) return chance;
    let divisor = rest === 1n ? 1n : greatestCommonDivisor(weight, rest);
    let above = weight / divisor;
    for (const { prime, most } of powers) {
      for (let times = 0; times < most && above % prime === 0n; times++) {
        charge(division);
        above /= prime;
        divisor *= prime;
      }
    }
    let below = denominators.get(divisor);
    if (below === undefined) denominators.set(divisor, (below = String(total / divisor)));
    known.set(weight, (chance = { probability: ratio(weight), fraction: `${above}/${below}` }));
    return chance;
  };
}
