import { ruleError } from "../errors.js";

// Work is counted and never timed, so that a question is refused on every machine or on none.

const MOST_STATES = 4_000_000;
/** States take longer to find in a scene with more values, so it may have only this many in all. */
const MOST_VALUES = 80_000_000;
/** Of states, transitions and what is remembered about them. */
const MOST_BYTES = 700_000_000;
/** One unit is about one multiplication in a sparse matrix. */
const MOST_WORK = 6_000_000_000;

/** A forecast must pass the limit by this much, since it is only an estimate. */
const MARGIN = 1.1;

const STATES_A_REPORT = 50_000;

/** The most states that a scene with this many values may have, unless another limit is given. */
export function mostStatesWith(values: number): number {
  return Math.min(MOST_STATES, Number((MOST_VALUES / Math.max(values, 1)).toPrecision(2)));
}

/** What one question may still use. */
export class Budget {
  readonly subject: string;
  readonly #mostStates: number;
  readonly #onStates: ((count: number) => void) | undefined;
  #nextReport = STATES_A_REPORT;
  #bytes = 0;
  #work = 0;

  /** `subject` is what a refusal names. */
  constructor(subject: string, mostStates = MOST_STATES, onStates?: (count: number) => void) {
    this.#onStates = onStates;
    this.subject = subject;
    this.#mostStates = mostStates;
  }

  get work(): number {
    return this.#work;
  }

  /** Refuses now, if there will be too many states in all, or the work to come is too much. */
  expect(states: number, work: number): void {
    if (states > this.#mostStates * MARGIN)
      throw this.refusal(
        `a sample shows that it has more than ${this.#mostStates.toLocaleString("en")} states`,
      );
    if (this.#work + work > MOST_WORK)
      throw this.refusal("a sample shows that it can go too many ways");
  }

  allowStates(count: number): void {
    if (count > this.#mostStates)
      throw this.refusal(`it has more than ${this.#mostStates.toLocaleString("en")} states`);
    if (count < this.#nextReport) return;
    this.#onStates?.(this.#nextReport);
    this.#nextReport += STATES_A_REPORT;
  }

  keep(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes > MOST_BYTES)
      throw this.refusal(`its states need more than ${MOST_BYTES / 1e6} MB`);
  }

  spend(work: number): void {
    this.#work += work;
    if (this.#work > MOST_WORK) throw this.refusal("it can go too many ways");
  }

  refusal(reason: string): Error {
    return ruleError("odds-too-costly", `${this.subject} is too large to solve: ${reason}.`);
  }
}
