import type { Meta } from "../meta.js";
import { badSave, SAVE_FORMAT, type Difference, type Save, type Undoable } from "./format.js";
import { patchBetween, patched } from "./patch.js";

/** What a history needs to know of one kind of play. */
export interface Play<State, Entry> {
  readonly meta: Pick<Meta, "id" | "version">;
  /** Any text that changes whenever the rules do. Without it, a review is not saved. */
  readonly fingerprint?: string;
  isState(value: unknown): value is State;
  /** Runs the log again under today's rules. */
  review(history: History<State, Entry>): Difference[];
}

/** A state and the log that led to it. Taking a step or undoing one never reads the rest of the log. */
export class History<State, Entry> {
  readonly #play: Play<State, Entry>;
  /** The save as it was opened, for the keys that other programs keep in it. */
  readonly #opened: Partial<Save>;
  readonly #log: (Entry & Undoable)[];
  readonly #undone: { readonly entry: Entry & Undoable; readonly state: State }[] = [];
  #state: State;
  #differences?: readonly Difference[];

  constructor(
    play: Play<State, Entry>,
    state: unknown,
    log: (Entry & Undoable)[] = [],
    opened: Partial<Save> = {},
  ) {
    if (!play.isState(state)) throw badSave("Its state is damaged.");
    this.#play = play;
    this.#state = state;
    this.#log = log;
    this.#opened = opened;
    const { review } = opened;
    if (review && review.fingerprint === play.fingerprint) this.#differences = review.differences;
  }

  get state(): State {
    return this.#state;
  }

  get log(): readonly (Entry & Undoable)[] {
    return this.#log;
  }

  get mayRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** The steps that today's rules would not repeat. It is worked out when first asked for. */
  get differences(): readonly Difference[] {
    this.#differences ??= this.#play.review(this);
    return this.#differences.filter(({ step }) => step <= this.#log.length);
  }

  record(entry: Entry, state: State): Entry & Undoable {
    // A step that takes the place of an undone one was made under today's rules.
    this.#differences &&= this.differences;
    this.#undone.length = 0;
    const logged = { ...entry, undo: patchBetween(Object(this.#state), Object(state)) };
    this.#log.push(logged);
    this.#state = state;
    return logged;
  }

  undo(): Entry | undefined {
    const entry = this.#log.at(-1);
    if (entry === undefined) return undefined;
    const earlier = this.#before(this.#state, entry, this.#log.length);
    this.#undone.push({ entry, state: this.#state });
    this.#log.pop();
    this.#state = earlier;
    return entry;
  }

  redo(): Entry | undefined {
    const last = this.#undone.pop();
    if (last === undefined) return undefined;
    this.#log.push(last.entry);
    this.#state = last.state;
    this.#differences = undefined;
    return last.entry;
  }

  /** Each entry with its number and the state before it, from the last to the first. */
  *backwards(): Generator<{ step: number; entry: Entry; before: State }> {
    let before = this.#state;
    for (const [index, entry] of [...this.#log.entries()].reverse()) {
      before = this.#before(before, entry, index + 1);
      yield { step: index + 1, entry, before };
    }
  }

  #before(state: State, { undo }: Undoable, step: number): State {
    const earlier = patched(state, undo);
    if (this.#play.isState(earlier)) return earlier;
    throw badSave(`Step ${step} is damaged: it does not lead back to a state.`);
  }

  toJSON(): Save<State, Entry & Undoable> {
    const { meta, fingerprint } = this.#play;
    const {
      format: _,
      version: _was,
      review: _old,
      state: _then,
      log: _all,
      ...kept
    } = this.#opened;
    return {
      format: SAVE_FORMAT,
      ruleset: meta.id,
      ...(meta.version !== undefined && { version: meta.version }),
      ...Object.fromEntries(Object.entries(kept).filter(([, value]) => value !== undefined)),
      ...(fingerprint !== undefined && { review: { fingerprint, differences: this.differences } }),
      state: this.#state,
      log: [...this.#log],
    };
  }
}
