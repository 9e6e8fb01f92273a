import type { Budget } from "./budget.js";
import { Floats, Ints } from "./columns.js";

/** The most that one operation on doubles can be out by, as a share of its result, with a margin. */
export const ROUNDING = 1.01 * 2 ** -53;
/** More than underflow can lose in one operation. */
export const UNDERFLOW = 1e-290;

/** A sparse matrix, by rows. */
class Rows {
  readonly starts = new Ints(1);
  readonly columns = new Ints();
  readonly values = new Floats();

  clear(): void {
    this.starts.length = 1;
    this.columns.length = this.values.length = 0;
  }

  add(column: number, value: number): void {
    this.columns.push(column);
    this.values.push(value);
  }

  endRow(): void {
    this.starts.push(this.columns.length);
  }

  dot(row: number, vector: Floats): number {
    let sum = 0;
    for (let at = this.starts.get(row), end = this.starts.get(row + 1); at < end; at++)
      sum += this.values.get(at) * vector.get(this.columns.get(at));
    return sum;
  }

  /** Adds a multiple of a row to a vector. */
  spread(row: number, factor: number, vector: Floats): void {
    for (let at = this.starts.get(row), end = this.starts.get(row + 1); at < end; at++)
      vector.add(this.columns.get(at), factor * this.values.get(at));
  }
}

/** Elimination gives way to iteration past this much work for each entry, or this many entries. */
const WORK_PER_ENTRY = 400;
const MOST_FILL = 6_000_000;
const SETTLED = 2 ** -56;

/**
 * The linear equations of a part of a Markov chain that every state can leave. They are solved by
 * elimination where that stays sparse, and else by Gauss–Seidel. As in the method of Grassmann,
 * Taksar and Heyman, nothing is subtracted, so the smallest chances keep all their digits.
 */
export class System {
  readonly #budget: Budget;
  /** The chances of moving to another state within, and of leaving. Staying put is left out. */
  readonly #moves = new Rows();
  readonly #exits = new Floats();
  readonly #lower = new Rows();
  readonly #upper = new Rows();
  readonly #pivots = new Floats();
  readonly #reducedExits = new Floats();
  #isFactored = false;
  readonly #row = new Floats();
  /** The columns in use in `#row`, highest first. */
  readonly #used = new Ints();
  /** For a proof, by state: what flows in, and how far that is from what flows out. */
  readonly #inflows = new Floats();
  readonly #residuals = new Floats();

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  clear(): void {
    this.#moves.clear();
    this.#exits.length = 0;
  }

  addMove(to: number, chance: number): void {
    if (to !== this.#exits.length) this.#moves.add(to, chance);
  }

  endState(exit: number): void {
    this.#moves.endRow();
    this.#exits.push(exit);
  }

  /** Called once all the states are in. */
  prepare(): void {
    this.#isFactored = this.#factor();
    if (this.#isFactored) return;
    this.#pivots.clear(0);
    for (let state = 0; state < this.#exits.length; state++)
      this.#pivots.push(this.#chanceToMove(state));
  }

  #chanceToMove(state: number): number {
    const { starts, values } = this.#moves;
    let sum = this.#exits.get(state);
    for (let at = starts.get(state), end = starts.get(state + 1); at < end; at++)
      sum += values.get(at);
    return sum;
  }

  #factor(): boolean {
    const moves = this.#moves;
    const lower = this.#lower;
    const upper = this.#upper;
    const row = this.#row;
    const used = this.#used;
    const size = this.#exits.length;
    const mostWork = WORK_PER_ENTRY * moves.columns.length + size * Math.min(size, 300) ** 2;
    lower.clear();
    upper.clear();
    row.clear(size);
    this.#pivots.length = this.#reducedExits.length = used.length = 0;
    let work = 0;
    let state = 0;
    for (; state < size && work <= mostWork; state++) {
      if (lower.columns.length + upper.columns.length > MOST_FILL) break;
      let exit = this.#exits.get(state);
      work += this.#gather(moves, state, 1, state);
      while (used.length > 0 && used.get(used.length - 1) < state) {
        const earlier = used.pop();
        const factor = row.get(earlier) / this.#pivots.get(earlier);
        row.set(earlier, 0);
        lower.add(earlier, factor);
        exit += factor * this.#reducedExits.get(earlier);
        work += this.#gather(upper, earlier, factor, state);
      }
      let pivot = exit;
      while (used.length > 0) {
        const later = used.pop();
        upper.add(later, row.get(later));
        pivot += row.get(later);
        row.set(later, 0);
      }
      lower.endRow();
      upper.endRow();
      this.#pivots.push(pivot);
      this.#reducedExits.push(exit);
    }
    this.#budget.spend(work);
    return state === size;
  }

  /** Adds a multiple of a row to the row of `state`, and gives the work that it took. */
  #gather({ starts, columns, values }: Rows, from: number, factor: number, state: number): number {
    const row = this.#row;
    const used = this.#used;
    let work = 1;
    for (let at = starts.get(from), end = starts.get(from + 1); at < end; at++, work++) {
      const column = columns.get(at);
      const value = factor * values.get(at);
      if (column === state || value === 0) continue;
      if (row.get(column) === 0) {
        let place = used.length;
        used.push(column);
        for (; place > 0 && used.get(place - 1) < column; place--, work++)
          used.set(place, used.get(place - 1));
        used.set(place, column);
      }
      row.add(column, value);
    }
    return work;
  }

  /** Turns what flows into each state from outside into its mean number of visits. */
  solveVisits(vector: Floats): void {
    const size = this.#exits.length;
    if (!this.#isFactored) return this.#iterateVisits(vector);
    for (let state = 0; state < size; state++) {
      vector.set(state, vector.get(state) / this.#pivots.get(state));
      this.#upper.spread(state, vector.get(state), vector);
    }
    for (let state = size - 1; state > 0; state--)
      this.#lower.spread(state, vector.get(state), vector);
  }

  /**
   * `solveVisits`, with a proof that does not rest on how it was done. `errors` bounds those of the
   * inflows, and then those of the visits. No state was given more than `mostEdges` chances.
   *
   * The true visits solve xA = b, where A has each state's chance to move on its diagonal, less the
   * moves. If ours miss that by at most r, they are out by at most any z for which zA ≥ r. So we
   * find such a z by solving for r, and then test it. Every rounding is counted in r and in the test.
   */
  proveVisits(visits: Floats, errors: Floats, mostEdges: number): void {
    const size = this.#exits.length;
    const { starts, columns, values } = this.#moves;
    const inflows = this.#inflows;
    const residuals = this.#residuals;
    inflows.length = residuals.length = 0;
    for (let state = 0; state < size; state++) inflows.push(visits.get(state));
    this.solveVisits(visits);
    for (let state = 0; state < size; state++) {
      for (let at = starts.get(state), end = starts.get(state + 1); at < end; at++) {
        const to = columns.get(at);
        const flow = visits.get(state) * values.get(at);
        inflows.add(to, flow);
        errors.add(to, ROUNDING * (inflows.get(to) + 5 * flow));
      }
    }
    const outError = ROUNDING * (mostEdges + 5);
    for (let state = 0; state < size; state++) {
      const outflow = visits.get(state) * this.#chanceToMove(state);
      errors.add(state, Math.abs(outflow - inflows.get(state)) + outError * outflow + UNDERFLOW);
      residuals.push(errors.get(state));
      inflows.set(state, 0);
    }
    this.solveVisits(errors);
    for (let state = 0; state < size; state++)
      this.#moves.spread(state, errors.get(state), inflows);
    const roundedUp = 1 + (columns.length + 8) * ROUNDING;
    let scale = 1;
    for (let state = 0; state < size; state++) {
      const outflow = errors.get(state) * this.#chanceToMove(state) * (1 - 2 * outError);
      const slack = outflow - inflows.get(state) * roundedUp;
      scale = Math.max(scale, slack > 0 ? residuals.get(state) / slack : Infinity);
    }
    for (let state = 0; state < size; state++) errors.set(state, errors.get(state) * scale);
  }

  /** Turns what each state gains in one step into all that it gains before it leaves. */
  solveValues(vector: Floats): void {
    const size = this.#exits.length;
    if (!this.#isFactored) return this.#iterateValues(vector);
    for (let state = 1; state < size; state++) vector.add(state, this.#lower.dot(state, vector));
    for (let state = size - 1; state >= 0; state--) {
      const sum = vector.get(state) + this.#upper.dot(state, vector);
      vector.set(state, sum / this.#pivots.get(state));
    }
  }

  #iterateVisits(visits: Floats): void {
    const waiting = visits.copy();
    visits.clear(waiting.length);
    for (let isSettled = false; !isSettled;) {
      this.#budget.spend(this.#moves.columns.length + waiting.length);
      isSettled = true;
      for (let state = waiting.length - 1; state >= 0; state--) {
        const more = waiting.get(state) / this.#pivots.get(state);
        if (more <= SETTLED * visits.get(state)) continue;
        isSettled = false;
        waiting.set(state, 0);
        visits.add(state, more);
        this.#moves.spread(state, more, waiting);
      }
    }
  }

  /** From zero the values only rise, even when rounded, so they come to rest. */
  #iterateValues(values: Floats): void {
    const gains = values.copy();
    values.clear(gains.length);
    for (let isSettled = false; !isSettled;) {
      this.#budget.spend(this.#moves.columns.length + gains.length);
      isSettled = true;
      for (let state = 0; state < gains.length; state++) {
        const value = (gains.get(state) + this.#moves.dot(state, values)) / this.#pivots.get(state);
        if (value > values.get(state)) isSettled = false;
        values.set(state, value);
      }
    }
  }
}
