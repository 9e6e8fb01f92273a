import { Ints } from "./columns.js";
import { componentsOf, type Components, type Edges } from "./components.js";
import type { Graph } from "./graph.js";

/** The Markov chain that a graph becomes once every choice is made. */
export interface Chain extends Edges, Components {
  readonly graph: Graph<unknown>;
  /** How many targets there are: the nodes, and then the places where flow stops. */
  readonly width: number;
  readonly hasTraps: boolean;
}

/** `policy` has a choice for each node. A node that play can never get out of is left with no edges. */
export function chainOf(graph: Graph<unknown>, policy: Ints): Chain {
  const { size, firstEdges, targets } = graph;
  const [begins, ends] = [new Ints(size), new Ints(size)];
  for (let node = 0; node < size; node++) {
    begins.set(node, firstEdges.get(policy.get(node)));
    ends.set(node, firstEdges.get(policy.get(node) + 1));
  }
  const edges = { size, begins, ends, targets };
  const width = size + graph.sinks.length;
  const chain = {
    ...edges,
    ...componentsOf(edges, width, new Ints(1)),
    graph,
    width,
    hasTraps: false,
  };
  const { order, starts } = chain;
  for (let component = 1; component < starts.length; component++) {
    const first = starts.get(component - 1);
    const end = starts.get(component);
    if (hasExit(chain, first, end)) continue;
    chain.hasTraps = true;
    for (let at = first; at < end; at++) ends.set(order.get(at), begins.get(order.get(at)));
  }
  return chain;
}

function hasExit(
  { order, places, begins, ends, targets }: Chain,
  first: number,
  end: number,
): boolean {
  for (let at = first; at < end; at++) {
    const node = order.get(at);
    for (let edge = begins.get(node); edge < ends.get(node); edge++)
      if (places.get(targets.get(edge)) < first) return true;
  }
  return false;
}

/** Whether play never ends from a node. */
export function isTrap({ begins, ends }: Chain, node: number): boolean {
  return begins.get(node) === ends.get(node);
}

/** One round of a chain. An edge into the next round stops at a copy of its target, `width` further on. */
export function oneRoundOf(chain: Chain): Chain {
  const { graph, size, begins, ends, width, order } = chain;
  const targets = new Ints(chain.targets.length);
  graph.budget.keep(4 * targets.length + 60 * size);
  for (let edge = 0; edge < targets.length; edge++) {
    const rounds = graph.labels.rounds.get(graph.edgeLabels.get(edge));
    targets.set(edge, chain.targets.get(edge) + rounds * width);
  }
  const edges = { size, begins, ends, targets };
  return { ...chain, ...edges, ...componentsOf(edges, 2 * width, order), width: 2 * width };
}
