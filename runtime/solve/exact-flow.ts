import { isTrap, type Chain } from "./chain.js";
import { hasLoop } from "./flow.js";
import type { Label } from "./labels.js";

/** About a tenth of a second, in operations on short whole numbers. */
const MOST_WORK = 1_500_000;
const SHORT = 2n ** 64n;
/** In a component of up to this many nodes, each node's ways out are eliminated as one. */
const SMALL_COMPONENT = 6;

export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

/** The weight of each target that a node leads to, and their sum. */
interface Row {
  readonly weights: Map<number, bigint>;
  total: bigint;
}

/** A denominator that was once the flow's, with what it must be multiplied by to be the latest. */
interface Denominator {
  readonly value: bigint;
  factor: bigint;
  factorFor: Denominator | undefined;
}

interface Amount {
  weight: bigint;
  over: Denominator;
}

function wordsIn(number: bigint): number {
  return number < SHORT ? 1 : number.toString(16).length / 16;
}

/**
 * Exact chances at the targets of a chain, as whole numbers over one denominator. That grows only
 * when a division needs it to, and an amount catches up when it is next read.
 */
export class ExactFlow {
  #over: Denominator = { value: 1n, factor: 1n, factorFor: undefined };
  /** By target. Those from `width` on stand for the ways out of the nodes of a small component. */
  readonly #amounts: (Amount | undefined)[];
  readonly #width: number;
  #length = 1;
  #workLeft: number;

  /** `width` counts the targets, and `share` is how much of the usual work it may do. */
  constructor(width: number, share: number) {
    this.#width = width;
    this.#amounts = Array<undefined>(width + SMALL_COMPONENT).fill(undefined);
    this.#workLeft = share * MOST_WORK;
    this.#add(0, 1n);
  }

  get denominator(): bigint {
    return this.#over.value;
  }

  /** Whether it has given up, because fractions cost too much. */
  get isSpent(): boolean {
    return this.#workLeft < 0;
  }

  /** Pays for putting fractions in lowest terms, which takes time that grows with their square. */
  payToReduce(count: number): void {
    this.#workLeft -= count * 100 * (this.#length - 1) * this.#length;
  }

  holds(target: number): boolean {
    return this.#amounts[target] !== undefined;
  }

  /** Removes what is at a target, and gives it over the present denominator. */
  take(target: number): bigint {
    const amount = this.#amounts[target];
    if (amount === undefined) return 0n;
    this.#amounts[target] = undefined;
    return amount.over === this.#over ? amount.weight : this.#caughtUp(amount);
  }

  #add(target: number, weight: bigint): void {
    const over = this.#over;
    const amount = this.#amounts[target];
    if (amount === undefined) this.#amounts[target] = { weight, over };
    else {
      amount.weight = (amount.over === over ? amount.weight : this.#caughtUp(amount)) + weight;
      amount.over = over;
    }
  }

  /** Moves what is at each target from `width` on to the target that it is a copy of. */
  nextRound(width: number): void {
    for (let target = 0; target < width; target++)
      if (this.holds(target + width)) this.#add(target, this.take(target + width));
  }

  #caughtUp({ weight, over }: Amount): bigint {
    if (over.factorFor !== this.#over) {
      over.factor = this.#over.value / over.value;
      over.factorFor = this.#over;
    }
    return weight * over.factor;
  }

  /** Moves everything on to the sinks and the traps. */
  pour(chain: Chain): void {
    const { order, starts } = chain;
    this.#workLeft -= starts.length / 16;
    for (let component = starts.length - 1; component > 0 && !this.isSpent; component--) {
      const first = starts.get(component - 1);
      const end = starts.get(component);
      const node = order.get(first);
      if ((end - first === 1 && !this.holds(node)) || isTrap(chain, node)) continue;
      if (end - first === 2) this.#pourPair(chain, first);
      else if (end - first > 1 || hasLoop(chain, node)) this.#pourCycle(chain, first, end);
      else {
        const common = commonTotal(chain, node);
        this.#spread(chain, node, first, this.#partOf(node, common), common);
      }
    }
  }

  /** Two nodes that lead to each other are the commonest cycle, and Cramer's rule needs no rows. */
  #pourPair(chain: Chain, first: number): void {
    const a = chain.order.get(first);
    const b = chain.order.get(first + 1);
    const ofA = weightsInPair(chain, a, b);
    const ofB = weightsInPair(chain, b, a);
    const determinant = ofA.moving * ofB.moving - ofA.across * ofB.across;
    const intoA = this.take(a);
    const intoB = this.take(b);
    this.#add(a, intoA * ofB.moving + intoB * ofB.across);
    this.#add(b, intoB * ofA.moving + intoA * ofA.across);
    this.#workLeft -= 4 * this.#length * wordsIn(determinant);
    this.#spread(chain, a, first, this.#partOf(a, determinant), ofA.common);
    this.#spread(chain, b, first, this.#partOf(b, determinant), ofB.common);
  }

  #pourCycle(chain: Chain, first: number, end: number): void {
    const { order } = chain;
    const isSmall = end - first <= SMALL_COMPONENT;
    const rows = new Map<number, Row>();
    const exits: { node: number; exit: number; weight: bigint; common: bigint }[] = [];
    for (let at = first; at < end && !this.isSpent; at++) {
      const node = order.get(at);
      const exit = isSmall ? this.#width + at - first : -1;
      const row = rowOf(chain, node, first, exit);
      const weight = row.weights.get(exit);
      if (weight !== undefined) exits.push({ node, exit, weight, common: row.total });
      this.#reduce(row, node, rows, chain);
      rows.set(node, row);
      const part = this.#partOf(node, row.total);
      if (part === 0n) continue;
      row.weights.forEach((share, target) => this.#add(target, part * share));
      this.#workLeft -= row.weights.size * this.#length * wordsIn(row.total);
    }
    exits.forEach(({ node, exit, weight, common }) =>
      this.#spread(chain, node, first, this.#partOf(exit, weight), common),
    );
  }

  /** Eliminates the earlier nodes of its component from a node's row, and drops its loop. */
  #reduce(row: Row, node: number, earlier: ReadonlyMap<number, Row>, { places }: Chain): void {
    const { weights } = row;
    while (earlier.size > 0 && !this.isSpent) {
      let through = -1;
      for (const target of weights.keys())
        if (earlier.has(target) && (through < 0 || places.get(target) < places.get(through)))
          through = target;
      const onward = earlier.get(through);
      const weight = weights.get(through);
      if (onward === undefined || weight === undefined) break;
      weights.delete(through);
      weights.forEach((own, target) => weights.set(target, own * onward.total));
      onward.weights.forEach((further, target) => addTo(weights, target, weight * further));
      row.total *= onward.total;
      this.#workLeft -= weights.size * wordsIn(onward.total);
    }
    row.total -= weights.get(node) ?? 0n;
    weights.delete(node);
    if (row.total < SHORT) return;
    let divisor = row.total;
    for (const weight of weights.values()) divisor = gcd(weight, divisor);
    for (const [target, weight] of weights) weights.set(target, weight / divisor);
    this.#workLeft -= (40 + weights.size) * wordsIn(row.total) ** 1.5;
    row.total /= divisor;
  }

  /** Takes what is at a target, and gives one of `count` equal parts of it. */
  #partOf(target: number, count: bigint): bigint {
    const amount = this.take(target);
    if (amount === 0n || this.isSpent) return 0n;
    this.#workLeft -= this.#length * wordsIn(count);
    const rest = amount % count;
    if (rest === 0n) return amount / count;
    const divisor = gcd(count, rest);
    const value = this.#over.value * (count / divisor);
    this.#over = { value, factor: 1n, factorFor: undefined };
    this.#length = 1 + wordsIn(value) / 8;
    return amount / divisor;
  }

  /** Sends `part` along each edge out of a node's component, once for each of its ways in `common`. */
  #spread(chain: Chain, node: number, first: number, part: bigint, common: bigint): void {
    if (part === 0n) return;
    const { places, begins, ends, targets, graph } = chain;
    const { edgeLabels, labels } = graph;
    const begin = begins.get(node);
    const end = ends.get(node);
    for (let edge = begin; edge < end; edge++) {
      const target = targets.get(edge);
      if (places.get(target) >= first) continue;
      this.#add(target, part * waysOf(labels.withId(edgeLabels.get(edge)), common));
    }
    this.#workLeft -= ((end - begin) * this.#length * wordsIn(common)) / 2;
  }
}

function addTo(weights: Row["weights"], target: number, weight: bigint): void {
  const known = weights.get(target);
  weights.set(target, known === undefined ? weight : known + weight);
}

/** The least denominator for all of a node's edges. */
function commonTotal({ begins, ends, graph }: Chain, node: number): bigint {
  const { edgeLabels, labels } = graph;
  let common = labels.withId(edgeLabels.get(begins.get(node))).total;
  for (let edge = begins.get(node) + 1, end = ends.get(node); edge < end; edge++) {
    const { total } = labels.withId(edgeLabels.get(edge));
    if (total !== common && common % total !== 0n) common *= total / gcd(total, common);
  }
  return common;
}

/** Of a node's `common` ways, how many lead to `other`, and how many to anywhere but itself. */
function weightsInPair(
  chain: Chain,
  node: number,
  other: number,
): Record<"common" | "across" | "moving", bigint> {
  const { begins, ends, targets, graph } = chain;
  const common = commonTotal(chain, node);
  let across = 0n;
  let moving = common;
  for (let edge = begins.get(node), end = ends.get(node); edge < end; edge++) {
    const target = targets.get(edge);
    if (target !== node && target !== other) continue;
    const ways = waysOf(graph.labels.withId(graph.edgeLabels.get(edge)), common);
    if (target === other) across += ways;
    else moving -= ways;
  }
  return { common, across, moving };
}

function waysOf({ weight, total }: Label, common: bigint): bigint {
  return total === common ? weight : weight * (common / total);
}

/** Unless `exit` is −1, it stands for every target outside the component that starts at `first`. */
function rowOf(chain: Chain, node: number, first: number, exit: number): Row {
  const { places, begins, ends, targets, graph } = chain;
  const weights: Row["weights"] = new Map();
  const common = commonTotal(chain, node);
  let rest = common;
  for (let edge = begins.get(node), end = ends.get(node); edge < end; edge++) {
    const target = targets.get(edge);
    if (exit >= 0 && places.get(target) < first) continue;
    const share = waysOf(graph.labels.withId(graph.edgeLabels.get(edge)), common);
    addTo(weights, target, share);
    rest -= share;
  }
  if (rest > 0n) weights.set(exit, rest);
  return { weights, total: common };
}
