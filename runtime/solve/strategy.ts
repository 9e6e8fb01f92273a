import { Floats, Ints, Shorts } from "./columns.js";
import { componentsOf, type Components } from "./components.js";
import type { Graph } from "./graph.js";
import { Values } from "./values.js";

/** Values that differ by less than this share of their size are equal. Rounding is far below it. */
const TIE = 1e-12;
/** Near underflow, a value has too few digits left to compare. */
const TINY = 1e-280;
/** How many times both sides may change their minds at once, which is quick but may go in circles. */
const HASTY_ROUNDS = 8;
/** Sweeps of value iteration give a first policy, at a third of the cost of solving for one. */
const MOST_GUESSES = 6;

/** A choice for each node of a graph, with what was learnt in finding them. */
export interface Strategy {
  readonly graph: Graph<unknown>;
  readonly components: Components;
  readonly policy: Ints;
  /** By choice: 1 where it is as good as the one that is made. */
  readonly ties: Shorts;
  readonly values: Values;
}

/**
 * The best choice at each node. `scoreOf` is 1 where the first side has won, 0 where the second
 * has, and a half for a draw, which is also what play that never ends is worth.
 */
export function bestStrategy<Sink>(graph: Graph<Sink>, scoreOf: (sink: Sink) => number): Strategy {
  const { size, firstChoices, firstEdges, targets, sinks } = graph;
  const [begins, ends] = [new Ints(size), new Ints(size)];
  for (let node = 0; node < size; node++) {
    begins.set(node, firstEdges.get(firstChoices.get(node)));
    ends.set(node, firstEdges.get(firstChoices.get(node + 1)));
  }
  const components = componentsOf(
    { size, begins, ends, targets },
    size + sinks.length,
    new Ints(1),
  );
  const iteration = new StrategyIteration(graph, components, sinks.map(scoreOf));
  const { starts } = components;
  for (let component = 1; component < starts.length; component++)
    iteration.solve(starts.get(component - 1), starts.get(component));
  const { policy, ties, values } = iteration;
  return { graph, components, policy, ties, values };
}

/**
 * Hoffman and Karp's strategy iteration, one component at a time. Each policy is valued by solving
 * its equations. Iterating on values would not do, since a side may gain by going round for ever.
 */
class StrategyIteration {
  readonly policy: Ints;
  readonly ties: Shorts;
  readonly values: Values;
  readonly #graph: Graph<unknown>;
  readonly #order: Ints;
  /** The component in hand, as a range of the order. */
  #first = 0;
  #end = 0;
  #hasTies = false;
  readonly #durations = new Floats();

  constructor(graph: Graph<unknown>, components: Components, scores: readonly number[]) {
    this.#graph = graph;
    this.#order = components.order;
    this.policy = new Ints(graph.size);
    this.ties = new Shorts(graph.firstEdges.length);
    this.values = new Values(graph, components, this.policy, scores);
  }

  solve(first: number, end: number): void {
    this.#first = first;
    this.#end = end;
    for (let at = first; at < end; at++) {
      const node = this.#order.get(at);
      this.policy.set(node, this.#graph.firstChoices.get(node));
    }
    this.values.guess(first, end);
    let guesses = end - first > 1 ? MOST_GUESSES : 1;
    while (guesses > 0 && this.#improve(0, true)) guesses--;
    for (let round = 0; ; round++) {
      this.values.evaluate(first, end);
      if (round < HASTY_ROUNDS) {
        if (this.#improve(0, true)) continue;
        if (!this.#hasTies) return;
      }
      // The second side replies as well as it can before the first changes anything.
      if (this.#improve(-1, false) || this.#stall(-1)) continue;
      if (!this.#improve(1, false) && !this.#stall(1)) break;
    }
    while (this.#hasten(false)) this.values.evaluate(first, end);
    this.#hasten(true);
  }

  /**
   * Makes a better choice wherever `side` has one, or either side if that is 0, and notes the ties.
   * With `atOnce`, later nodes see the gain.
   */
  #improve(side: number, atOnce: boolean): boolean {
    const { choosers, firstChoices } = this.#graph;
    const { values } = this;
    let isChanged = false;
    this.#hasTies = false;
    for (let at = this.#first; at < this.#end; at++) {
      const node = this.#order.get(at);
      const chooser = choosers.get(node);
      const made = this.policy.get(node);
      let best = made;
      values.weigh(made);
      let { score, shortfall } = values;
      for (let choice = firstChoices.get(node); choice < firstChoices.get(node + 1); choice++) {
        if (choice === made) {
          this.ties.set(choice, 1);
          continue;
        }
        values.weigh(choice);
        const gain = chooser * lead(values.score, values.shortfall, score, shortfall);
        const isTie = Math.abs(gain) <= TIE;
        this.ties.set(choice, isTie ? 1 : 0);
        this.#hasTies ||= isTie;
        if (gain <= TIE || side === -chooser) continue;
        best = choice;
        ({ score, shortfall } = values);
      }
      isChanged ||= best !== made;
      this.policy.set(node, best);
      if (atOnce) values.set(node, score, shortfall);
    }
    return isChanged;
  }

  /**
   * A side that is behind gains by never letting play end, though each step of that looks like a
   * tie. This finds the largest set of nodes that it can keep play within, and has it do so.
   */
  #stall(side: number): boolean {
    if (!this.#hasTies) return false;
    const { choosers } = this.#graph;
    const within = new Set<number>();
    for (let at = this.#first; at < this.#end; at++) {
      const node = this.#order.get(at);
      if (side * this.values.leadAt(node) < -TIE) within.add(node);
    }
    // The second side stalls against the first's policy, and the first against every best reply.
    const mayTake = (node: number, choice: number): boolean =>
      side === -1 && choosers.get(node) === 1
        ? choice === this.policy.get(node)
        : this.ties.get(choice) === 1;
    for (const [node, choice] of shrinkToClosed(this.#graph, within, side, mayTake))
      this.policy.set(node, choice);
    return within.size > 0;
  }

  /** Among ties, changes to what ends sooner. At `last`, takes the first written of the soonest. */
  #hasten(last: boolean): boolean {
    const { firstChoices } = this.#graph;
    const durations = this.#durations;
    let isChanged = false;
    for (let at = this.#first; at < this.#end && this.#hasTies; at++) {
      const node = this.#order.get(at);
      const first = firstChoices.get(node);
      let least = Infinity;
      durations.length = 0;
      for (let choice = first; choice < firstChoices.get(node + 1); choice++) {
        durations.push(this.ties.get(choice) === 1 ? this.values.durationOf(choice) : Infinity);
        least = Math.min(least, durations.get(choice - first));
      }
      const enough = least * (1 + TIE);
      if (!last && durations.get(this.policy.get(node) - first) <= enough) continue;
      let soonest = 0;
      while (durations.get(soonest) > enough) soonest++;
      this.policy.set(node, first + soonest);
      isChanged = true;
    }
    return isChanged;
  }
}

/**
 * Leaves in `within` the largest set of nodes that `side` can keep play in, with only the choices
 * that `mayTake` allows to either side. Gives a choice that does so for each of that side's nodes.
 */
export function shrinkToClosed(
  { choosers, firstChoices, firstEdges, targets, budget }: Graph<unknown>,
  within: Set<number>,
  side: number,
  mayTake: (node: number, choice: number) => boolean,
): Map<number, number> {
  const kept = new Map<number, number>();
  const stays = (choice: number): boolean => {
    for (let edge = firstEdges.get(choice); edge < firstEdges.get(choice + 1); edge++)
      if (!within.has(targets.get(edge))) return false;
    return true;
  };
  const canKeep = (node: number): boolean => {
    const isOwn = choosers.get(node) === side;
    for (let choice = firstChoices.get(node); choice < firstChoices.get(node + 1); choice++) {
      if (!mayTake(node, choice) || stays(choice) !== isOwn) continue;
      if (isOwn) kept.set(node, choice);
      return isOwn;
    }
    return !isOwn;
  };
  for (let before = Infinity; within.size < before;) {
    before = within.size;
    budget.spend(40 * before);
    kept.clear();
    for (const node of within) if (!canKeep(node)) within.delete(node);
  }
  return kept;
}

/** How far one score is above another, as a share of whichever is smaller: they, or what they lack of 1. */
function lead(
  score: number,
  shortfall: number,
  otherScore: number,
  otherShortfall: number,
): number {
  return score + otherScore < 1
    ? (score - otherScore) / (score + otherScore + TINY)
    : (otherShortfall - shortfall) / (shortfall + otherShortfall + TINY);
}
