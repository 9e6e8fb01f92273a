import { seeded } from "../../dice.js";
import type { Budget } from "../budget.js";
import { Ints } from "../columns.js";
import type { EdgeWriter, Expander } from "./expander.js";

/** The first forecast comes after this much work, and the next each time that has grown by half. */
const FIRST_WORK = 50_000_000;
const LATER = 1.5;
/** A forecast may add this share to the work that has been done. */
const SHARE = 0.15;
const LONGEST_WALK = 200;
/** States are met in clumps, the successors of one state. Walks stop once this many are met again. */
const ENOUGH_CLUMPS = 300;
/** It reckons on this many more clumps met twice than there were, in case it was lucky. */
const SPARE_CLUMPS = 4;

/**
 * Refuses a scene as soon as it can be seen not to fit its budget. Seeded random walks go on from
 * the states that are still to be expanded. If they meet f₁ new states once and f₂ twice, then
 * about f₁² / 2f₂ more are unmet, or more if some are likelier than others. That is Chao's estimator,
 * which errs on the low side, so a scene that fits is left to be solved.
 */
export class Forecaster implements EdgeWriter {
  readonly #expander: Expander;
  readonly #budget: Budget;
  #due = FIRST_WORK;
  /** How many states had been expanded at the last forecast, and the work by then. */
  #lastDone = 0;
  #lastWork = 0;
  /** The states from `#firstNew` on are new. By each of those: how many walks met it, and the last. */
  #firstNew = 0;
  #meetings = new Ints();
  #lastWalks = new Ints();
  #walk = 0;
  #once = 0;
  #twice = 0;
  #nodes = 0;
  /** The successors of the state in hand that the walk had not met. */
  readonly #unmet = new Ints();
  #met = 0;

  constructor(expander: Expander, budget: Budget) {
    this.#expander = expander;
    this.#budget = budget;
  }

  /** `done` is how many states have been expanded. It does nothing until a forecast is due. */
  check(done: number): void {
    const budget = this.#budget;
    const { work } = budget;
    if (work < this.#due) return;
    const { states } = this.#expander;
    const unmet = this.#sample(done, work * (1 + SHARE));
    // States get cheaper as the memos fill, so the lower of two recent costs is taken.
    const cost = Math.min(
      (work - this.#lastWork) / (done - this.#lastDone),
      (budget.work - work) / this.#nodes,
    );
    budget.expect(states.count + unmet, (states.count + unmet - done) * cost);
    this.#lastDone = done;
    this.#lastWork = budget.work;
    this.#due = budget.work * LATER;
  }

  /** Walks until the estimate is steady, or the work reaches `mostWork`. Gives the states still unmet. */
  #sample(done: number, mostWork: number): number {
    const dice = seeded(done);
    const waiting = (this.#firstNew = this.#expander.states.count) - done;
    this.#meetings = new Ints();
    this.#lastWalks = new Ints();
    this.#once = this.#twice = this.#nodes = this.#met = 0;
    const hasTime = (): boolean => this.#budget.work < mostWork;
    const clump = (): number => 1 + this.#met / this.#nodes;
    // Walks that meet little or nothing new count too, since they show that the end is near.
    for (let walks = 0; hasTime() && walks < 2000; walks++) {
      let state = done - 1 + dice.roll(waiting);
      this.#walk++;
      for (let steps = 0; steps < LONGEST_WALK && hasTime(); steps++) {
        this.#expander.expand(state, this);
        if (this.#unmet.length === 0) break;
        state = this.#unmet.get(dice.roll(this.#unmet.length) - 1);
      }
      if (this.#met - this.#meetings.length > ENOUGH_CLUMPS * clump()) break;
    }
    return this.#once ** 2 / (2 * (this.#twice + SPARE_CLUMPS * clump()));
  }

  addNode(): void {
    this.#nodes++;
    this.#unmet.length = 0;
  }

  addChoice(): void {}

  addEdge(target: number): void {
    const at = target - this.#firstNew;
    if (at < 0) return;
    if (at === this.#meetings.length) {
      this.#meetings.push(0);
      this.#lastWalks.push(0);
    }
    if (this.#lastWalks.get(at) === this.#walk) return;
    const before = this.#meetings.get(at);
    this.#lastWalks.set(at, this.#walk);
    this.#meetings.set(at, before + 1);
    this.#once += before === 0 ? 1 : before === 1 ? -1 : 0;
    this.#twice += before === 1 ? 1 : before === 2 ? -1 : 0;
    this.#unmet.push(target);
    this.#met++;
  }
}
