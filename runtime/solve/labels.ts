import { ratioOver } from "../odds/fractions.js";
import type { Budget } from "./budget.js";
import { Floats } from "./columns.js";

/** What happens along an edge: its chance, whether a round passes, and which actions are taken. */
export interface Label {
  readonly id: number;
  readonly weight: bigint;
  readonly total: bigint;
  /** 0 or 1. */
  readonly rounds: number;
  /** A number for each action, which the graph's maker gives it. */
  readonly uses: readonly number[];
  /** By the id of the label that follows it. */
  readonly joined: Map<number, Label>;
  /** The label that it last followed, and the two joined. The next time is likely to be the same. */
  before: Label | undefined;
  after: Label | undefined;
  /** Itself with a round passed, which is asked for most often. */
  later: Label | undefined;
}

const BYTES_EACH = 400;
/** Of two plays that end in the same round, the one with fewer actions ends sooner. */
const ACTION_DURATION = 2 ** -10;

/** Millions of edges share a few labels, so each edge holds only the id of one. */
export class Labels {
  readonly all: Label[] = [];
  /** By id. Each is within four roundings of the truth. */
  readonly probabilities = new Floats();
  readonly rounds = new Floats();
  readonly durations = new Floats();
  readonly #known = new Map<string, Label>();
  readonly #budget: Budget;
  readonly certain: Label;
  readonly #round: Label;

  constructor(budget: Budget) {
    this.#budget = budget;
    this.certain = this.#label(1n, 1n, 0, []);
    this.#round = this.#label(1n, 1n, 1, []);
  }

  chance(weight: bigint, total: bigint): Label {
    return this.#label(weight, total, 0, []);
  }

  use(action: number): Label {
    return this.#label(1n, 1n, 0, [action]);
  }

  withId(id: number): Label {
    const label = this.all[id];
    if (label === undefined) throw new Error(`No label has the id ${id}.`);
    return label;
  }

  /** One thing, and then another. */
  join(first: Label, second: Label): Label {
    if (first === this.certain) return second;
    if (second.before === first && second.after) return second.after;
    second.before = first;
    return (second.after = first.joined.get(second.id) ?? this.#joinAnew(first, second));
  }

  later(label: Label): Label {
    return (label.later ??= this.join(label, this.#round));
  }

  #joinAnew(first: Label, second: Label): Label {
    const label = this.#label(
      first.weight * second.weight,
      first.total * second.total,
      first.rounds + second.rounds,
      [...first.uses, ...second.uses],
    );
    this.#budget.keep(40);
    first.joined.set(second.id, label);
    return label;
  }

  #label(weight: bigint, total: bigint, rounds: number, uses: readonly number[]): Label {
    const key = `${weight.toString(32)} ${total.toString(32)} ${rounds} ${uses.join()}`;
    const known = this.#known.get(key);
    if (known) return known;
    this.#budget.keep(BYTES_EACH + 3 * key.length);
    const label = {
      id: this.all.length,
      weight,
      total,
      rounds,
      uses,
      joined: new Map(),
      before: undefined,
      after: undefined,
      later: undefined,
    };
    this.all.push(label);
    this.probabilities.push(ratioOver(total)(weight));
    this.rounds.push(rounds);
    this.durations.push(rounds + uses.length * ACTION_DURATION);
    this.#known.set(key, label);
    return label;
  }
}
