import { Ints, type Floats } from "./columns.js";
import { shrinkToClosed, type Strategy } from "./strategy.js";
import { ROUNDING, UNDERFLOW } from "./system.js";
import { CELLS, SCORE, SHORTFALL } from "./values.js";

/** A bound is raised by this share more than it needs, which covers its own rounding. */
const STRIDE = 2 ** -50;
/** What a component's bounds start with beyond those that it leads to, as a share of their size. */
const HEADROOM = 2 ** -44;
/** A component whose bounds have not settled after this many sweeps is given the widest ones. */
const MOST_SWEEPS = 200_000;
/** Below this, a score is too near underflow for its bound to be a share of it. */
const LEAST_BOUNDED = 1e-250;

/**
 * Proves how far a strategy's score can be from that of perfect play, however it was found, as a
 * share of the smaller side's score. It does so after each of some choices at the start, where
 * undefined stands for the best of them. The strategy's durations are lost.
 *
 * Say that no choice of one side, and none of the other's tied choices, leads to a mean bound above
 * that of its node. Then the one cannot score above the bound, unless it can stall where the bound
 * is below a draw. The bounds are the strategy's own values, raised until both tests hold.
 */
export function regretsOf(strategy: Strategy, choices: readonly (number | undefined)[]): number[] {
  const { values, policy } = strategy;
  const regrets = choices.map(() => Infinity);
  for (const part of [SCORE, SHORTFALL]) {
    let bounds: Bounds | undefined;
    for (const [index, choice] of choices.entries()) {
      values.weigh(choice ?? policy.get(0));
      const value = Math.min(values.score, values.shortfall);
      if (part !== (value === values.score ? SCORE : SHORTFALL)) continue;
      bounds ??= new Bounds(strategy, part);
      const high =
        choice === undefined ? bounds.at(0, UPPER) : bounds.after(choice, UPPER, 0, value);
      const low =
        choice === undefined ? bounds.at(0, LOWER) : bounds.after(choice, LOWER, 0, -value);
      regrets[index] = (high + low) / Math.max(-low, LEAST_BOUNDED);
    }
  }
  return regrets;
}

/** The cells of a target's bounds. The lower is kept negated, so that both are raised in one way. */
const UPPER = 2;
const LOWER = 3;

class Bounds {
  readonly #strategy: Strategy;
  /** The cell that is bounded. */
  readonly #part: number;
  readonly #all: Floats;
  /** The component in hand, as a range of the order. */
  #first = 0;
  #end = 0;
  /** By place in it: 1 where a sweep reads the node's bound before it has set it. */
  readonly #isReadEarly = new Ints();
  /** Whether a choice stays within it at its highest bound. Only then can play go on for ever. */
  #mayStall = false;

  constructor(strategy: Strategy, part: number) {
    const { graph, components } = strategy;
    const { size, sinks } = graph;
    const { starts, order } = components;
    this.#strategy = strategy;
    this.#part = part;
    this.#all = strategy.values.cells;
    for (let sink = 0; sink < sinks.length; sink++) this.#start(size + sink, 0);
    for (let component = 1; component < starts.length; component++) {
      this.#first = starts.get(component - 1);
      this.#end = starts.get(component);
      const margin = this.#survey();
      for (let at = this.#first; at < this.#end; at++) this.#start(order.get(at), margin);
      if (!this.#settle(UPPER)) this.#giveUp(UPPER, 1);
      if (!this.#settle(LOWER)) this.#giveUp(LOWER, 0);
    }
  }

  at(target: number, end: number): number {
    return this.#all.get(CELLS * target + end);
  }

  #start(target: number, margin: number): void {
    const value = this.at(target, this.#part);
    this.#all.set(CELLS * target + UPPER, value * (1 + margin));
    this.#all.set(CELLS * target + LOWER, -value * (1 - margin));
  }

  /** Marks the nodes that are read early. Gives a margin for them: a little more than any beyond. */
  #survey(): number {
    const { graph, components } = this.#strategy;
    const { firstChoices, firstEdges, targets } = graph;
    const { order, places } = components;
    const first = this.#first;
    let margin = 0;
    this.#isReadEarly.clear(this.#end - first);
    for (let at = first; at < this.#end; at++) {
      const node = order.get(at);
      const last = firstEdges.get(firstChoices.get(node + 1));
      for (let edge = firstEdges.get(firstChoices.get(node)); edge < last; edge++) {
        const target = targets.get(edge);
        const place = places.get(target);
        if (place > at) this.#isReadEarly.set(place - first, 1);
        if (place >= first) continue;
        const value = this.at(target, this.#part);
        const width = Math.max(this.at(target, UPPER) - value, this.at(target, LOWER) + value);
        if (width > margin * value && value > LEAST_BOUNDED) margin = width / value;
      }
    }
    // Wider bounds than this are left to spread by their chances.
    return Math.min(margin, 1e-10) + HEADROOM;
  }

  /**
   * Gives each node the bound that its choices need, until none that was read early has had to rise.
   * After the first sweep, bounds only rise. Gives whether they hold.
   */
  #settle(end: number): boolean {
    const { graph, components, ties } = this.#strategy;
    const { choosers, firstChoices } = graph;
    const side = (end === UPPER) === (this.#part === SCORE) ? 1 : -1;
    this.#mayStall = false;
    for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      let holds = true;
      for (let at = this.#first; at < this.#end; at++) {
        const node = components.order.get(at);
        const bound = this.at(node, end);
        const isFree = choosers.get(node) === side;
        const isReadEarly = this.#isReadEarly.get(at - this.#first) === 1;
        const last = firstChoices.get(node + 1);
        let needed = sweep > 0 || isReadEarly ? bound : -Infinity;
        for (let choice = firstChoices.get(node); choice < last; choice++)
          if (isFree || ties.get(choice) === 1)
            needed = Math.max(needed, this.after(choice, end, node, bound));
        if (isReadEarly && needed > bound) holds = false;
        this.#all.set(CELLS * node + end, needed);
      }
      if (holds) return !this.#mayStall || !this.#canStall(side, end);
      graph.budget.spend(40 * (this.#end - this.#first));
    }
    return false;
  }

  /** A bound on the mean after a choice. Differences from a `bound` near it round less than sums do. */
  after(choice: number, end: number, node: number, bound: number): number {
    const { firstEdges, targets, edgeLabels, labels } = this.#strategy.graph;
    const { probabilities } = labels;
    const all = this.#all;
    const begin = firstEdges.get(choice);
    const last = firstEdges.get(choice + 1);
    let gain = 0;
    let size = 0;
    let moving = 0;
    let highest = -Infinity;
    for (let edge = begin; edge < last; edge++) {
      const target = targets.get(edge);
      if (target === node) continue;
      const chance = probabilities.get(edgeLabels.get(edge));
      const after = all.get(CELLS * target + end);
      gain += chance * (after - bound);
      size += chance * Math.abs(after - bound);
      moving += chance;
      if (after > highest) highest = after;
    }
    if (moving === 0) {
      this.#mayStall = true;
      return bound;
    }
    const rise = (gain + 2 * ROUNDING * (last - begin + 6) * size + UNDERFLOW) / moving;
    const mean = bound + rise + STRIDE * Math.abs(bound + rise);
    const result = Math.min(highest, rise <= 0 ? Math.min(mean, bound) : mean);
    if (
      result === highest &&
      this.#strategy.components.places.get(targets.get(begin)) >= this.#first
    )
      this.#mayStall = true;
    return result;
  }

  /** Whether a side can keep play for ever among the nodes whose bounds are below a draw. */
  #canStall(side: number, end: number): boolean {
    const { graph, components, ties } = this.#strategy;
    const within = new Set<number>();
    for (let at = this.#first; at < this.#end; at++) {
      const node = components.order.get(at);
      if (this.at(node, end) < (end === UPPER ? 0.5 : -0.5)) within.add(node);
    }
    const mayTake = (node: number, choice: number): boolean =>
      graph.choosers.get(node) === side || ties.get(choice) === 1;
    shrinkToClosed(graph, within, side, mayTake);
    return within.size > 0;
  }

  #giveUp(end: number, bound: number): void {
    const { order } = this.#strategy.components;
    for (let at = this.#first; at < this.#end; at++)
      this.#all.set(CELLS * order.get(at) + end, bound);
  }
}
