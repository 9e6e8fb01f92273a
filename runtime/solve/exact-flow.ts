import { isTrap, type Chain } from "./chain.js";

/** About a tenth of a second, in operations on short whole numbers. */
const MOST_WORK = 1_500_000;
const SHORT = 2n ** 64n;

export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

/** The weight of each target that a node leads to. */
type Row = Map<number, bigint>;

function wordsIn(number: bigint): number {
  return number < SHORT ? 1 : number.toString(16).length / 16;
}

/**
 * Exact chances at the targets of a chain, as whole numbers over one denominator. That grows only
 * when a division needs it to, and an amount catches up when it is next read.
 */
export class ExactFlow {
  denominator = 1n;
  readonly #amounts = new Map<number, { weight: bigint; over: bigint }>([
    [0, { weight: 1n, over: 1n }],
  ]);
  #length = 1;
  #workLeft: number;

  /** `share` is how much of the usual work it may do. */
  constructor(share: number) {
    this.#workLeft = share * MOST_WORK;
  }

  /** Whether it has given up, because fractions cost too much. */
  get isSpent(): boolean {
    return this.#workLeft < 0;
  }

  /** Pays for putting fractions in lowest terms, which takes time that grows with their square. */
  payToReduce(count: number): void {
    this.#workLeft -= count * 100 * (this.#length - 1) * this.#length;
  }

  /** Removes what is at a target, and gives it over the present denominator. */
  take(target: number): bigint {
    const amount = this.#amounts.get(target);
    if (amount === undefined) return 0n;
    this.#amounts.delete(target);
    return this.#caughtUp(amount);
  }

  add(target: number, weight: bigint): void {
    const amount = this.#amounts.get(target);
    if (amount === undefined) this.#amounts.set(target, { weight, over: this.denominator });
    else {
      amount.weight = this.#caughtUp(amount) + weight;
      amount.over = this.denominator;
    }
  }

  /** Moves what is at each target from `width` on to the target that it is a copy of. */
  nextRound(width: number): void {
    for (const target of this.#amounts.keys())
      if (target >= width) this.add(target - width, this.take(target));
  }

  #caughtUp({ weight, over }: { weight: bigint; over: bigint }): bigint {
    return over === this.denominator ? weight : weight * (this.denominator / over);
  }

  /** Moves everything on to the sinks and the traps. */
  pour(chain: Chain): void {
    const { order, starts } = chain;
    this.#workLeft -= starts.length / 16;
    for (let component = starts.length - 1; component > 0 && !this.isSpent; component--) {
      const first = starts.get(component - 1);
      const end = starts.get(component);
      if (end - first === 1 && !this.#amounts.has(order.get(first))) continue;
      if (isTrap(chain, order.get(first))) continue;
      const rows = new Map<number, Row>();
      for (let at = first; at < end && !this.isSpent; at++) {
        const node = order.get(at);
        const row = this.#reduced(rowOf(chain, node), node, rows, chain);
        rows.set(node, row);
        this.#share(node, row);
      }
    }
  }

  /** A node's row once the earlier nodes of its component are eliminated, and its loop dropped. */
  #reduced(row: Row, node: number, earlier: ReadonlyMap<number, Row>, { places }: Chain): Row {
    while (earlier.size > 0 && !this.isSpent) {
      let through = -1;
      for (const target of row.keys())
        if (earlier.has(target) && (through < 0 || places.get(target) < places.get(through)))
          through = target;
      const [onward, weight] = [earlier.get(through), row.get(through)];
      if (onward === undefined || weight === undefined) break;
      row.delete(through);
      const total = totalOf(onward);
      for (const [target, own] of row) row.set(target, own * total);
      for (const [target, further] of onward) addTo(row, target, weight * further);
      this.#workLeft -= row.size * wordsIn(total);
    }
    row.delete(node);
    const total = totalOf(row);
    if (total < SHORT) return row;
    let divisor = total;
    for (const weight of row.values()) divisor = gcd(weight, divisor);
    for (const [target, weight] of row) row.set(target, weight / divisor);
    this.#workLeft -= (40 + row.size) * wordsIn(total) ** 1.5;
    return row;
  }

  #share(node: number, row: Row): void {
    const total = totalOf(row);
    let amount = this.take(node);
    if (amount === 0n || this.isSpent) return;
    const rest = amount % total;
    if (rest !== 0n) {
      const growth = total / gcd(total, rest);
      this.denominator *= growth;
      amount *= growth;
      this.#length = 1 + wordsIn(this.denominator) / 8;
    }
    const part = amount / total;
    for (const [target, weight] of row) this.add(target, part * weight);
    this.#workLeft -= (2 + row.size) * this.#length * wordsIn(total);
  }
}

function addTo(row: Row, target: number, weight: bigint): void {
  const known = row.get(target);
  row.set(target, known === undefined ? weight : known + weight);
}

function totalOf(row: Row): bigint {
  let total = 0n;
  for (const weight of row.values()) total += weight;
  return total;
}

function rowOf({ begins, ends, targets, graph }: Chain, node: number): Row {
  const row: Row = new Map();
  let common = 1n;
  for (let edge = begins.get(node); edge < ends.get(node); edge++) {
    const { weight, total } = graph.labels.withId(graph.edgeLabels.get(edge));
    if (total !== common) {
      const growth = total / gcd(total, common);
      common *= growth;
      if (growth !== 1n) for (const [target, known] of row) row.set(target, known * growth);
    }
    addTo(row, targets.get(edge), total === common ? weight : weight * (common / total));
  }
  return row;
}
