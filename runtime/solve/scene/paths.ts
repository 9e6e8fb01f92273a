import type { Dice } from "../../dice.js";
import { draw, enumerate } from "../../odds/chances.js";
import type { Chances, Failure } from "../../odds/tally.js";
import { branchesOf, type Branch, type Distribution } from "../branches.js";
import type { Label, Labels } from "../labels.js";

/** Unwinds a path on which a draw gave no value. */
export class Failed extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

/** The dice of a game that is being solved. A stretch of play is replayed for each way that its draws can fall. */
export class Paths implements Dice {
  /** What has happened on the path under way. */
  label: Label;
  /** How many draws it has made, and the product of their numbers of branches. */
  depth = 0;
  ways = 1;
  readonly #labels: Labels;
  readonly #distribution: Distribution;
  readonly #forks: { readonly branches: readonly Branch[]; pick: number }[] = [];
  readonly #known = new WeakMap<Chances<unknown>, readonly Branch[]>();
  #isEnumerating = false;

  constructor(labels: Labels, distribution: Distribution) {
    this.#labels = labels;
    this.#distribution = distribution;
    this.label = labels.certain;
  }

  roll(): never {
    throw new Error("A die was rolled in a game that is being solved.");
  }

  restart(label: Label): void {
    this.label = label;
    this.depth = 0;
    this.ways = 1;
  }

  /** The branches of the next draw, if an earlier path has made it. */
  get replayed(): readonly Branch[] | undefined {
    return this.depth < this.#forks.length ? this.#forks[this.depth]?.branches : undefined;
  }

  /** The value of a draw on this path. */
  choose<T>(branches: readonly Branch[]): T {
    const forks = this.#forks;
    if (this.depth === forks.length) forks.push({ branches, pick: 0 });
    const fork = forks[this.depth++];
    const branch = fork?.branches[fork.pick];
    if (branch === undefined) throw new Error("A distribution has no values.");
    this.ways *= branches.length;
    if (branch.before !== this.label) {
      branch.before = this.label;
      branch.joined = this.#labels.join(this.label, branch.label);
    }
    this.label = branch.joined;
    if (branch.failure) throw new Failed(branch.failure);
    return branch.value as T;
  }

  /** Moves on to the next path. Gives false once there is none. */
  next(): boolean {
    const forks = this.#forks;
    while (forks.length > 0) {
      const fork = forks[forks.length - 1];
      if (fork && ++fork.pick < fork.branches.length) return true;
      forks.pop();
    }
    return false;
  }

  branchesOf<T>(compute: () => Chances<T>): readonly Branch[] {
    const chances = this.#distribution(compute);
    let branches = this.#known.get(chances);
    if (branches === undefined)
      this.#known.set(chances, (branches = branchesOf(chances, this.#labels)));
    return branches;
  }

  draw<T>(compute: () => Chances<T>): T {
    if (this.#isEnumerating) return draw(compute());
    return this.choose<T>(this.replayed ?? this.branchesOf(compute));
  }

  /** The distribution of a formula that draws, apart from the path under way. */
  chancesOf<T>(formula: () => T): Chances<T> {
    this.#isEnumerating = true;
    try {
      return this.#distribution(() => enumerate(formula));
    } finally {
      this.#isEnumerating = false;
    }
  }
}

/** A roll in one of a scene's own expressions, as the compiler writes it for the solver. */
export function drawn<T>(dice: Dice, compute: () => Chances<T>): T {
  if (dice instanceof Paths) return dice.draw(compute);
  throw new Error("Only a solver can draw.");
}
