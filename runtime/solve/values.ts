import { Floats, Ints } from "./columns.js";
import type { Components } from "./components.js";
import type { Graph } from "./graph.js";
import { System } from "./system.js";

/** The rounds that play is said to last where it never ends, so that any end comes sooner. */
const FOR_EVER = 1e6;

/** A target's values lie side by side, since it is slow to fetch them. A proof reuses the last two cells. */
export const CELLS = 4;
export const SCORE = 0;
export const SHORTFALL = 1;
const DURATION = 2;

/**
 * What each target of a graph is worth under a policy: the first side's mean score, and how long
 * play lasts. What the score lacks of 1 is summed apart, so that a sure loser still tells its
 * slim chances apart.
 */
export class Values {
  /** Of the choice that was last weighed. */
  score = 0.5;
  shortfall = 0.5;
  readonly cells: Floats;
  readonly #graph: Graph<unknown>;
  readonly #components: Components;
  readonly #policy: Ints;
  readonly #system: System;
  readonly #local = [new Floats(), new Floats(), new Floats()] as const;
  readonly #canLeave = new Ints();

  constructor(
    graph: Graph<unknown>,
    components: Components,
    policy: Ints,
    scores: readonly number[],
  ) {
    this.#graph = graph;
    this.#components = components;
    this.#policy = policy;
    this.#system = new System(graph.budget);
    this.cells = new Floats(CELLS * (graph.size + scores.length));
    scores.forEach((score, sink) => this.set(graph.size + sink, score, 1 - score));
  }

  set(target: number, score: number, shortfall: number): void {
    this.cells.set(CELLS * target, score);
    this.cells.set(CELLS * target + SHORTFALL, shortfall);
  }

  /** How far the first side is ahead. */
  leadAt(node: number): number {
    return this.cells.get(CELLS * node) - this.cells.get(CELLS * node + SHORTFALL);
  }

  /** Gives a component values to start from: those of the last node before it, which is often alike. */
  guess(first: number, end: number): void {
    const { order } = this.#components;
    const score = first > 0 ? this.cells.get(CELLS * order.get(first - 1) + SCORE) : 0.5;
    for (let at = first; at < end; at++) this.set(order.get(at), score, 1 - score);
  }

  weigh(choice: number): void {
    const { firstEdges, targets, edgeLabels, labels } = this.#graph;
    const { cells } = this;
    let score = 0;
    let shortfall = 0;
    for (let edge = firstEdges.get(choice), end = firstEdges.get(choice + 1); edge < end; edge++) {
      const chance = labels.probabilities.get(edgeLabels.get(edge));
      const at = CELLS * targets.get(edge);
      score += chance * cells.get(at);
      shortfall += chance * cells.get(at + SHORTFALL);
    }
    this.score = score;
    this.shortfall = shortfall;
  }

  durationOf(choice: number): number {
    const { firstEdges, targets, edgeLabels, labels } = this.#graph;
    let duration = 0;
    for (let edge = firstEdges.get(choice), end = firstEdges.get(choice + 1); edge < end; edge++) {
      const label = edgeLabels.get(edge);
      const after = this.cells.get(CELLS * targets.get(edge) + DURATION);
      duration += labels.probabilities.get(label) * (labels.durations.get(label) + after);
    }
    return duration;
  }

  /** Values a component, given the values of all that it leads to. */
  evaluate(first: number, end: number): void {
    const { order } = this.#components;
    const system = this.#system;
    const [scores, shortfalls, durations] = this.#local;
    this.#findWaysOut(first, end);
    system.clear();
    scores.length = shortfalls.length = durations.length = 0;
    for (let at = first; at < end; at++) {
      if (this.#canLeave.get(at - first) === 1)
        this.#addState(this.#policy.get(order.get(at)), first);
      else this.#endState(1, 0.5, 0.5, FOR_EVER);
    }
    system.prepare();
    for (const vector of this.#local) system.solveValues(vector);
    for (let at = first; at < end; at++) {
      this.set(order.get(at), scores.get(at - first), shortfalls.get(at - first));
      this.cells.set(CELLS * order.get(at) + DURATION, durations.get(at - first));
    }
  }

  #addState(choice: number, first: number): void {
    const { firstEdges, targets, edgeLabels, labels } = this.#graph;
    const { places } = this.#components;
    const { cells } = this;
    let exit = 0;
    let score = 0;
    let shortfall = 0;
    let duration = 0;
    for (let edge = firstEdges.get(choice), end = firstEdges.get(choice + 1); edge < end; edge++) {
      const label = edgeLabels.get(edge);
      const chance = labels.probabilities.get(label);
      const target = targets.get(edge);
      duration += chance * labels.durations.get(label);
      if (places.get(target) >= first) this.#system.addMove(places.get(target) - first, chance);
      else {
        exit += chance;
        score += chance * cells.get(CELLS * target);
        shortfall += chance * cells.get(CELLS * target + SHORTFALL);
        duration += chance * cells.get(CELLS * target + DURATION);
      }
    }
    this.#endState(exit, score, shortfall, duration);
  }

  #endState(exit: number, score: number, shortfall: number, duration: number): void {
    this.#system.endState(exit);
    this.#local[0].push(score);
    this.#local[1].push(shortfall);
    this.#local[2].push(duration);
  }

  /** Marks the nodes from which the policy can lead out of the component. */
  #findWaysOut(first: number, end: number): void {
    const { firstEdges, targets, budget } = this.#graph;
    const { order, places } = this.#components;
    const canLeave = this.#canLeave;
    canLeave.clear(end - first);
    for (let left = end - first, before = Infinity; left > 0 && left < before;) {
      before = left;
      budget.spend(20 * left);
      for (let at = first; at < end; at++) {
        if (canLeave.get(at - first) === 1) continue;
        const choice = this.#policy.get(order.get(at));
        for (let edge = firstEdges.get(choice); edge < firstEdges.get(choice + 1); edge++) {
          const place = places.get(targets.get(edge)) - first;
          if (place >= 0 && canLeave.get(place) === 0) continue;
          canLeave.set(at - first, 1);
          left--;
          break;
        }
      }
    }
  }
}
