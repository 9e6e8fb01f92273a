import type { Dice } from "../../../../runtime/dice.js";
import { openEncounter, type Encounter, type Engine } from "../../../../runtime/encounter.js";
import type { Fields, Value } from "../../../../runtime/value.js";

interface Snapshot {
  /** It is never changed once it is here. */
  readonly encounter: Encounter;
  readonly pending: Fields;
  /** The key that was being typed, so that one value is one thing to undo. */
  readonly typing?: string;
}

/** Play with no turns: an encounter, and the values that have been entered since its last step. */
export class FreeTable {
  readonly kind = "free";
  readonly #engine: Engine;
  readonly #past: Snapshot[] = [];
  readonly #undone: Snapshot[] = [];
  #now: Snapshot;

  constructor(engine: Engine, saved?: unknown, pending: Fields = {}) {
    this.#engine = engine;
    this.#now = { encounter: openEncounter(engine, saved), pending };
  }

  get encounter(): Encounter {
    return this.#now.encounter;
  }

  get pending(): Fields {
    return this.#now.pending;
  }

  get mayUndo(): boolean {
    return this.#past.length + Object.keys(this.pending).length + this.encounter.log.length > 0;
  }

  get mayRedo(): boolean {
    return this.#undone.length > 0;
  }

  enter(key: string, value: Value): void {
    const { encounter, pending, typing } = this.#now;
    if (typing !== key) this.#past.push(this.#now);
    this.#undone.length = 0;
    this.#now = { encounter, pending: { ...pending, [key]: value }, typing: key };
  }

  /** What the rule was given, or has set, is no longer pending: the encounter carries it. */
  apply(rule: string, given: Fields, dice?: Dice): void {
    const encounter = this.#copy();
    const { result } = encounter.apply(rule, given, dice);
    const set: Fields = Object(result);
    const pending = Object.entries(this.pending).filter(
      ([key]) => !Object.hasOwn(given, key) && (set[key] ?? null) === null,
    );
    this.#past.push(this.#now);
    this.#undone.length = 0;
    this.#now = { encounter, pending: Object.fromEntries(pending) };
  }

  undo(): void {
    this.#undone.push(this.#now);
    this.#now = { ...(this.#past.pop() ?? this.#earlier()), typing: undefined };
  }

  redo(): void {
    const next = this.#undone.pop();
    if (next === undefined) return;
    this.#past.push(this.#now);
    this.#now = next;
  }

  /** Past what was done since the game was opened: the last value entered, or else the last step. */
  #earlier(): Snapshot {
    const entered = Object.entries(this.pending);
    if (entered.length > 0)
      return { encounter: this.encounter, pending: Object.fromEntries(entered.slice(0, -1)) };
    const encounter = this.#copy();
    encounter.undo();
    return { encounter, pending: {} };
  }

  #copy(): Encounter {
    return openEncounter(this.#engine, this.encounter.toJSON());
  }

  toJSON(): object {
    return { ...this.encounter.toJSON(), pending: this.pending };
  }
}
