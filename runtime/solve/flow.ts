import { isTrap, type Chain } from "./chain.js";
import { Floats } from "./columns.js";
import { System } from "./system.js";

/** The most that one operation on doubles can be out by, as a share of its result, with a margin. */
export const ROUNDING = 1.01 * 2 ** -53;
/** More than underflow can lose at one target. */
const UNDERFLOW = 1e-290;

/** An amount at each target of a chain, and how far each can be from the truth. */
export interface Bounded {
  readonly amounts: Floats;
  readonly errors: Floats;
}

/** Turns what enters at each target into each node's mean number of visits, and each sink's chance. */
export function pour(chain: Chain, amounts: Floats): void {
  const { order, starts, graph } = chain;
  const system = new System(graph.budget);
  const local = new Floats();
  graph.budget.spend(chain.targets.length);
  for (let component = starts.length - 1; component > 0; component--) {
    const first = starts.get(component - 1);
    const end = starts.get(component);
    if (end - first === 1) pourNode(chain, order.get(first), amounts);
    else if (!isTrap(chain, order.get(first))) pourCycle(chain, first, end, amounts, system, local);
  }
}

function pourNode({ begins, ends, targets, graph }: Chain, node: number, amounts: Floats): void {
  const { edgeLabels } = graph;
  const { probabilities } = graph.labels;
  const begin = begins.get(node);
  const end = ends.get(node);
  if (amounts.get(node) === 0 || begin === end) return;
  let exit = 0;
  for (let edge = begin; edge < end; edge++)
    if (targets.get(edge) !== node) exit += probabilities.get(edgeLabels.get(edge));
  const visits = amounts.get(node) / exit;
  for (let edge = begin; edge < end; edge++)
    amounts.add(targets.get(edge), visits * probabilities.get(edgeLabels.get(edge)));
  amounts.set(node, visits);
}

function pourCycle(
  { order, places, begins, ends, targets, graph }: Chain,
  first: number,
  end: number,
  amounts: Floats,
  system: System,
  visits: Floats,
): void {
  const { edgeLabels } = graph;
  const { probabilities } = graph.labels;
  system.clear();
  visits.length = 0;
  for (let at = first; at < end; at++) {
    const node = order.get(at);
    let exit = 0;
    for (let edge = begins.get(node), last = ends.get(node); edge < last; edge++) {
      const place = places.get(targets.get(edge));
      const chance = probabilities.get(edgeLabels.get(edge));
      if (place < first) exit += chance;
      else system.addMove(place - first, chance);
    }
    system.endState(exit);
    visits.push(amounts.get(node));
  }
  system.prepare();
  system.solveVisits(visits);
  for (let at = first; at < end; at++) {
    const node = order.get(at);
    const amount = visits.get(at - first);
    for (let edge = begins.get(node), last = ends.get(node); edge < last; edge++)
      amounts.add(targets.get(edge), amount * probabilities.get(edgeLabels.get(edge)));
  }
  for (let at = first; at < end; at++) amounts.set(order.get(at), visits.get(at - first));
}

/** Adds one step's flow from `amounts` to `sums`, and the most that rounding cost to `errors`. */
function step(chain: Chain, amounts: Floats, sums: Floats, errors?: Floats): void {
  const { size, places, begins, ends, targets, graph } = chain;
  const { edgeLabels } = graph;
  const { probabilities } = graph.labels;
  for (let node = 0; node < size; node++) {
    const amount = amounts.get(node);
    if (amount === 0 || places.get(node) < 0) continue;
    for (let edge = begins.get(node), end = ends.get(node); edge < end; edge++) {
      const target = targets.get(edge);
      const flow = amount * probabilities.get(edgeLabels.get(edge));
      const sum = sums.get(target) + flow;
      sums.set(target, sum);
      errors?.add(target, ROUNDING * (sum + 5 * flow));
    }
  }
}

/**
 * `pour`, with a proof that does not rest on how it was done. It uses up `inflow`.
 *
 * The true amounts solve x = b + xP. If ours miss that equation by at most r at each target, they
 * are out by at most r(I − P)⁻¹. That is at most any z for which z − zP ≥ r, so we find such a z by
 * pouring r, and then test it. Every rounding is counted in r and in the test.
 */
export function provedPour(chain: Chain, inflow: Bounded): Bounded {
  const { width } = chain;
  const { amounts: sums, errors: residuals } = inflow;
  const amounts = sums.copy();
  pour(chain, amounts);
  step(chain, amounts, sums, residuals);
  for (let at = 0; at < width; at++)
    residuals.add(at, Math.abs(sums.get(at) - amounts.get(at)) + UNDERFLOW);
  const errors = residuals.copy();
  pour(chain, errors);
  sums.clear(width);
  step(chain, errors, sums);
  const roundedUp = 1 + (chain.targets.length + 8) * ROUNDING;
  let scale = 1;
  for (let at = 0; at < width; at++) {
    const slack = errors.get(at) - sums.get(at) * roundedUp;
    scale = Math.max(scale, slack > 0 ? residuals.get(at) / slack : Infinity);
  }
  // The last factor covers the rounding of the bounds themselves.
  for (let at = 0; at < width; at++) errors.set(at, errors.get(at) * scale * (1 + 1e-6));
  return { amounts, errors };
}
