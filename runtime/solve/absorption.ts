import { isTrap, oneRoundOf, type Chain } from "./chain.js";
import { Floats } from "./columns.js";
import { ExactFlow } from "./exact-flow.js";
import { pour, type Bounded } from "./flow.js";
import { ROUNDING } from "./system.js";

/** A chance, with how far it can be from the truth, and its fraction if that was worked out. */
export interface Amount {
  readonly probability: number;
  readonly error: number;
  readonly exact?: { readonly weight: bigint; readonly total: bigint };
}

/** Where play ends up. */
export interface Absorption {
  /** `sink` is an index into the graph's sinks, and `rounds` how many passed, if that was asked. */
  readonly ends: readonly (Amount & { readonly sink: number; readonly rounds: number })[];
  /** Play that never ends, or that goes on past the last round that was followed. */
  readonly rest: Amount;
}

/** Rounds are followed until the chance of going on is less than this. */
const SMALLEST_CHANCE = 1e-15;
const MOST_ROUNDS = 100_000;
/** With more edges than this, fractions are not even tried. */
const MOST_EXACT_EDGES = 400_000;

function startOf({ width }: Chain, room = new Floats(2 * width)): Bounded {
  const amounts = room.lend(0, width);
  amounts.set(0, 1);
  return { amounts, errors: room.lend(width, width) };
}

/** A chain's flow from its start, and the answers that can be read from it. */
export class Flow {
  readonly #chain: Chain;
  readonly #room: Floats | undefined;
  #poured: (Bounded & { readonly labelVisits: Floats; readonly isProved: boolean }) | undefined;

  /** `room` is memory that it may write over, with two numbers for each target. */
  constructor(chain: Chain, room?: Floats) {
    this.#chain = chain;
    this.#room = room;
  }

  /** The flow in doubles. Its errors are 0 unless it `proves` them. */
  #flow(proves = false) {
    if (this.#poured && (this.#poured.isProved || !proves)) return this.#poured;
    const { amounts, errors } = startOf(this.#chain, this.#room);
    const labelVisits = new Floats(this.#chain.graph.labels.all.length);
    pour(this.#chain, { amounts, errors: proves ? errors : undefined, labelVisits });
    return (this.#poured = { amounts, errors, labelVisits, isProved: proves });
  }

  /** `share` is how much of the usual work may go on fractions. */
  absorption(share: number): Absorption {
    const chain = this.#chain;
    const exact = this.#exactFlow(chain, share);
    exact?.pour(chain);
    exact?.payToReduce(
      chain.graph.sinks.filter((_, sink) => exact.holds(chain.size + sink)).length,
    );
    const flow = this.#flow(exact === undefined || exact.isSpent);
    const ends = endsOf(chain, flow, exact, 0);
    const isEndless = (target: number): boolean => target < chain.size && isTrap(chain, target);
    return whole(ends, restOf(chain, flow, exact, isEndless), exact);
  }

  /** `absorption`, with each round apart. */
  absorptionByRound(share: number): Absorption {
    const chain = this.#chain;
    const { size, width, graph } = chain;
    const round = oneRoundOf(chain);
    const exact = this.#exactFlow(round, share);
    const ends: Absorption["ends"][number][] = [];
    const flow = startOf(round);
    for (let rounds = 0, left = 1; left >= SMALLEST_CHANCE; rounds++) {
      if (rounds > MOST_ROUNDS)
        throw graph.budget.refusal(
          `it can last more than ${MOST_ROUNDS.toLocaleString("en")} rounds`,
        );
      graph.budget.spend(4 * round.width + 2 * round.targets.length);
      pour(round, flow);
      exact?.pour(round);
      for (const end of endsOf(chain, flow, exact, rounds)) ends.push(end);
      exact?.nextRound(width);
      const { amounts, errors } = flow;
      left = 0;
      for (let at = 0; at < width; at++) {
        const stays = at < size && isTrap(chain, at);
        amounts.set(at, amounts.get(at + width) + (stays ? amounts.get(at) : 0));
        errors.set(
          at,
          errors.get(at + width) + (stays ? errors.get(at) + ROUNDING * amounts.get(at) : 0),
        );
        amounts.set(at + width, 0);
        errors.set(at + width, 0);
        if (!stays) left += amounts.get(at);
      }
    }
    exact?.payToReduce(ends.length);
    return whole(
      ends,
      restOf(chain, flow, exact, () => true),
      exact,
    );
  }

  #exactFlow({ width }: Chain, share: number): ExactFlow | undefined {
    const { order, size, targets } = this.#chain;
    const edges = (targets.length * order.length) / size;
    return share > 0 && edges <= share * MOST_EXACT_EDGES ? new ExactFlow(width, share) : undefined;
  }

  /** The mean number of times that each label's edges are taken, by the label's id. */
  labelVisits(): Floats {
    return this.#flow().labelVisits;
  }

  /** The mean number of rounds that pass, over the play that ends at a sink that `counts`. */
  meanRounds(counts: (sink: number) => boolean): number | undefined {
    const chain = this.#chain;
    const { size, width, targets, graph } = chain;
    const counted = (amounts: Floats): number =>
      graph.sinks.reduce<number>(
        (sum, _, sink) => sum + (counts(sink) ? amounts.get(size + sink) : 0),
        0,
      );
    const chance = counted(this.#flow().amounts);
    if (chance === 0) return undefined;
    if (graph.sinks.every((_, sink) => counts(sink)) && !chain.hasTraps) {
      const visits = this.labelVisits();
      return (
        graph.labels.all.reduce((sum, { id, rounds }) => sum + rounds * visits.get(id), 0) / chance
      );
    }
    // Each round that passes is poured on from where it passed, to see where it ends up.
    const passed = new Floats(width);
    this.#eachEdge((edge, flow) =>
      passed.add(targets.get(edge), flow * graph.labels.rounds.get(graph.edgeLabels.get(edge))),
    );
    pour(chain, { amounts: passed });
    return counted(passed) / chance;
  }

  #eachEdge(visit: (edge: number, flow: number) => void): void {
    const { size, begins, ends, graph } = this.#chain;
    const { edgeLabels, labels } = graph;
    const { amounts } = this.#flow();
    for (let node = 0; node < size; node++) {
      const amount = amounts.get(node);
      if (amount === 0) continue;
      for (let edge = begins.get(node), end = ends.get(node); edge < end; edge++)
        visit(edge, amount * labels.probabilities.get(edgeLabels.get(edge)));
    }
  }
}

function endsOf(
  { size, graph }: Chain,
  { amounts, errors }: Bounded,
  exact: ExactFlow | undefined,
  rounds: number,
): Absorption["ends"] {
  return graph.sinks.flatMap((_, sink) => {
    const [probability, error] = [amounts.get(size + sink), errors.get(size + sink)];
    const fraction = exact && { weight: exact.take(size + sink), total: exact.denominator };
    return probability > 0 || fraction?.weight
      ? [{ sink, rounds, probability, error, exact: fraction }]
      : [];
  });
}

function restOf(
  { width }: Chain,
  { amounts, errors }: Bounded,
  exact: ExactFlow | undefined,
  holds: (target: number) => boolean,
): Amount {
  let [probability, error, weight] = [0, 0, 0n];
  for (let target = 0; target < width; target++) {
    if (!holds(target)) continue;
    if (exact) weight += exact.take(target);
    if (amounts.get(target) === 0) continue;
    probability += amounts.get(target);
    error += errors.get(target) + ROUNDING * probability;
  }
  return { probability, error, exact: exact && { weight, total: exact.denominator } };
}

/** Puts all fractions over the last denominator, or drops them all if they were given up. */
function whole(ends: Absorption["ends"], rest: Amount, flow: ExactFlow | undefined): Absorption {
  const total = flow?.isSpent === false ? flow.denominator : undefined;
  const over = <T extends Amount>(amount: T): T => ({
    ...amount,
    exact:
      total && amount.exact
        ? { weight: amount.exact.weight * (total / amount.exact.total), total }
        : undefined,
  });
  return { ends: ends.map(over), rest: over(rest) };
}
