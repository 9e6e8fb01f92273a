import { Ints } from "./columns.js";

/** The edges that lead from each node. A target of `size` or more is no node. */
export interface Edges {
  readonly size: number;
  readonly begins: Ints;
  readonly ends: Ints;
  readonly targets: Ints;
}

/** Strongly connected components, each after all that it leads to. */
export interface Components {
  /** The nodes, one component after another, and in postorder within each. */
  readonly order: Ints;
  /** Where each component starts in `order`, and where the last ends. */
  readonly starts: Ints;
  /** By target: its place in `order`, or −1. */
  readonly places: Ints;
}

const DONE = 2 ** 30;

/** Pearce's form of Tarjan's algorithm, with its own stack. `width` counts nodes and sinks. */
export function componentsOf(edges: Edges, width: number, roots: Ints): Components {
  const { size, begins, ends, targets } = edges;
  const [order, starts, waiting, path] = [new Ints(size), new Ints(1), new Ints(), new Ints()];
  const lows = new Ints(width);
  order.length = 0;
  let visits = 0;

  function search(root: number): void {
    let node = root;
    let edge = begins.get(node);
    let visit = ++visits;
    lows.set(node, visit);
    for (;;) {
      if (edge < ends.get(node)) {
        const target = targets.get(edge);
        const low = target < size ? lows.get(target) : DONE;
        if (low !== 0) {
          if (low < lows.get(node)) lows.set(node, low);
          edge++;
          continue;
        }
        path.push(node);
        path.push(edge);
        path.push(visit);
        node = target;
        edge = begins.get(node);
        lows.set(node, (visit = ++visits));
        continue;
      }
      waiting.push(node);
      if (lows.get(node) === visit) finishComponent(visit);
      if (path.length === 0) return;
      visit = path.pop();
      edge = path.pop();
      node = path.pop();
    }
  }

  function finishComponent(visit: number): void {
    let first = waiting.length - 1;
    while (first > 0 && lows.get(waiting.get(first - 1)) >= visit) first--;
    for (let at = first; at < waiting.length; at++) {
      order.push(waiting.get(at));
      lows.set(waiting.get(at), DONE);
    }
    waiting.length = first;
    starts.push(order.length);
  }

  for (let at = 0; at < roots.length; at++)
    if (lows.get(roots.get(at)) === 0) search(roots.get(at));
  const places = lows;
  for (let target = 0; target < width; target++) places.set(target, -1);
  for (let at = 0; at < order.length; at++) places.set(order.get(at), at);
  return { order, starts, places };
}
