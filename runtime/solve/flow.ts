import { isTrap, type Chain } from "./chain.js";
import { Floats } from "./columns.js";
import { ROUNDING, System, UNDERFLOW } from "./system.js";

/** An amount at each target of a chain, and how far each can be from the truth. */
export interface Bounded {
  readonly amounts: Floats;
  readonly errors: Floats;
}

export interface Pouring {
  /** What enters at each target. It becomes each node's mean number of visits, and each sink's chance. */
  readonly amounts: Floats;
  /** How far those can be from the truth, before and after. Without it, nothing is proved. */
  readonly errors?: Floats;
  /** By the id of a label, it is given the mean number of times that its edges are taken. */
  readonly labelVisits?: Floats;
}

/** Moves chance through the components of a chain, each after all that lead to it. */
export function pour(chain: Chain, pouring: Pouring): void {
  const { order, starts, graph, width } = chain;
  const pourer = new Pourer(chain, pouring);
  graph.budget.spend(2 * chain.targets.length);
  for (let component = starts.length - 1; component > 0; component--) {
    const first = starts.get(component - 1);
    const end = starts.get(component);
    const node = order.get(first);
    if (isTrap(chain, node)) continue;
    const isSolved = end - first === 2 && pourer.solvePair(first);
    if (!isSolved && (end - first > 1 || hasLoop(chain, node))) pourer.solve(first, end);
    for (let at = first; at < end; at++) pourer.spread(order.get(at), first);
  }
  pourer.settleSinks();
  const { errors } = pouring;
  // This covers the rounding of the bounds themselves.
  if (errors) for (let at = 0; at < width; at++) errors.set(at, errors.get(at) * (1 + 1e-6));
}

export function hasLoop({ begins, ends, targets }: Chain, node: number): boolean {
  for (let edge = begins.get(node), end = ends.get(node); edge < end; edge++)
    if (targets.get(edge) === node) return true;
  return false;
}

/** A pair that is left more seldom than this would magnify an underflow too much. */
const LEAST_DETERMINANT = 1e-20;

class Pourer {
  readonly #chain: Chain;
  readonly #amounts: Floats;
  readonly #errors: Floats | undefined;
  readonly #labelVisits: Floats | undefined;
  readonly #system: System;
  readonly #visits = new Floats();
  readonly #bounds = new Floats();
  /** What rounding has dropped from each sink. Millions of flows meet there, so it is added back. */
  readonly #dropped: Floats;

  constructor(chain: Chain, { amounts, errors, labelVisits }: Pouring) {
    this.#chain = chain;
    this.#amounts = amounts;
    this.#errors = errors;
    this.#labelVisits = labelVisits;
    this.#system = new System(chain.graph.budget);
    this.#dropped = new Floats(chain.graph.sinks.length);
  }

  /**
   * `solve` by Cramer's rule, for two nodes that lead to each other, as when both sides miss. Nothing
   * is subtracted, so counting the roundings bounds the error. Gives false where it cannot.
   */
  solvePair(first: number): boolean {
    const { order, begins, ends } = this.#chain;
    const amounts = this.#amounts;
    const errors = this.#errors;
    const a = order.get(first);
    const b = order.get(first + 1);
    const [toB, outOfA] = this.#waysFrom(a, b);
    const [toA, outOfB] = this.#waysFrom(b, a);
    const determinant = outOfA * (toA + outOfB) + toB * outOfB;
    if (determinant < LEAST_DETERMINANT) return false;
    const solve = (vector: Floats): void => {
      const intoA = vector.get(a);
      const intoB = vector.get(b);
      vector.set(a, (intoA * (toA + outOfB) + intoB * toA) / determinant);
      vector.set(b, (intoB * (toB + outOfA) + intoA * toB) / determinant);
    };
    solve(amounts);
    if (errors === undefined) return true;
    solve(errors);
    // A sum of n chances is within n + 4 roundings. A visit rests on three such sums, and eight steps more.
    const mostEdges = Math.max(ends.get(a) - begins.get(a), ends.get(b) - begins.get(b));
    const share = ROUNDING * (3 * (mostEdges + 4) + 8);
    errors.add(a, share * (amounts.get(a) + errors.get(a)) + UNDERFLOW);
    errors.add(b, share * (amounts.get(b) + errors.get(b)) + UNDERFLOW);
    return true;
  }

  /** The chances that one of a pair leads to the other, and out of the pair. */
  #waysFrom(node: number, other: number): [across: number, out: number] {
    const { begins, ends, targets, graph } = this.#chain;
    const { edgeLabels } = graph;
    const { probabilities } = graph.labels;
    let across = 0;
    let out = 0;
    for (let edge = begins.get(node), end = ends.get(node); edge < end; edge++) {
      const target = targets.get(edge);
      if (target === other) across += probabilities.get(edgeLabels.get(edge));
      else if (target !== node) out += probabilities.get(edgeLabels.get(edge));
    }
    return [across, out];
  }

  /** Turns what enters the nodes of a component into their visits. */
  solve(first: number, end: number): void {
    const { order, places, begins, ends, targets, graph } = this.#chain;
    const { edgeLabels } = graph;
    const { probabilities } = graph.labels;
    const amounts = this.#amounts;
    const errors = this.#errors;
    const system = this.#system;
    const visits = this.#visits;
    const bounds = this.#bounds;
    let mostEdges = 0;
    system.clear();
    visits.length = bounds.length = 0;
    for (let at = first; at < end; at++) {
      const node = order.get(at);
      const begin = begins.get(node);
      const last = ends.get(node);
      let exit = 0;
      for (let edge = begin; edge < last; edge++) {
        const place = places.get(targets.get(edge));
        const chance = probabilities.get(edgeLabels.get(edge));
        if (place < first) exit += chance;
        else system.addMove(place - first, chance);
      }
      system.endState(exit);
      visits.push(amounts.get(node));
      if (errors) bounds.push(errors.get(node));
      mostEdges = Math.max(mostEdges, last - begin);
    }
    system.prepare();
    if (errors) system.proveVisits(visits, bounds, mostEdges);
    else system.solveVisits(visits);
    for (let at = first; at < end; at++) {
      amounts.set(order.get(at), visits.get(at - first));
      errors?.set(order.get(at), bounds.get(at - first));
    }
  }

  /** Sends a node's visits along the edges that leave its component, which starts at `first`. */
  spread(node: number, first: number): void {
    const { size, places, begins, ends, targets, graph } = this.#chain;
    const { edgeLabels } = graph;
    const { probabilities } = graph.labels;
    const amounts = this.#amounts;
    const errors = this.#errors;
    const labelVisits = this.#labelVisits;
    const amount = amounts.get(node);
    const error = errors === undefined ? 0 : errors.get(node);
    if (amount === 0 && error === 0) return;
    const sinksEnd = size + this.#dropped.length;
    for (let edge = begins.get(node), end = ends.get(node); edge < end; edge++) {
      const label = edgeLabels.get(edge);
      const chance = probabilities.get(label);
      const flow = amount * chance;
      const target = targets.get(edge);
      labelVisits?.add(label, flow);
      if (places.get(target) >= first) continue;
      const before = amounts.get(target);
      const sum = before + flow;
      amounts.set(target, sum);
      const rounded =
        target >= size && target < sinksEnd ? this.#drop(target - size, before, flow) : sum;
      // A chance is within four roundings of the truth, and the product adds one.
      errors?.add(target, error * chance + ROUNDING * (rounded + 5 * flow) + UNDERFLOW);
    }
  }

  /** Keeps what a sum dropped, which is found exactly. Gives the size of what is rounded in its place. */
  #drop(sink: number, a: number, b: number): number {
    this.#dropped.add(sink, Math.min(a, b) - (a + b - Math.max(a, b)));
    return Math.abs(this.#dropped.get(sink));
  }

  settleSinks(): void {
    const { size } = this.#chain;
    for (let sink = 0; sink < this.#dropped.length; sink++) {
      this.#amounts.add(size + sink, this.#dropped.get(sink));
      this.#errors?.add(size + sink, ROUNDING * this.#amounts.get(size + sink));
    }
  }
}
