import { between, type Figure } from "../../scene/figure.js";
import type { Game } from "../../scene/game.js";
import type { Budget } from "../budget.js";
import type { SolvingCode } from "./code.js";
import type { Interner } from "./interner.js";

const MOST_LISTED = 2 ** 24 - 1;

/** One value of a scene's state. Each thing that it has held has a code, counted from 0. */
export class Slot {
  /** The code of what it holds in the state in hand. */
  code = 0;
  readonly values: unknown[] = [];
  /** Where each bit of its code lies in a packed state. */
  readonly bits: (number | undefined)[] = [];
  /** The last play and the last test that read it, the last play that wrote it, and the code written. */
  readIn = 0;
  testedIn = 0;
  writtenIn = 0;
  written = 0;
  /** The last summary whose edges used it, and the last whose edges changed it. */
  usedIn = 0;
  changedIn = 0;
  readonly #codes = new Map<unknown, number>();
  readonly #listedCodes: (number | undefined)[] = [];
  readonly #interner: Interner;
  readonly #budget: Budget;

  constructor(interner: Interner, budget: Budget) {
    this.#interner = interner;
    this.#budget = budget;
  }

  codeOf(value: unknown): number {
    // A list is far quicker than a map, for the commonest values.
    if (typeof value === "number" && value === (value & MOST_LISTED))
      return (this.#listedCodes[value] ??= this.#newCode(value));
    const key = this.#interner.keyOf(value);
    let code = this.#codes.get(key);
    if (code === undefined) this.#codes.set(key, (code = this.#newCode(value)));
    return code;
  }

  #newCode(value: unknown): number {
    this.#budget.keep(50);
    return this.values.push(value) - 1;
  }
}

/** What a game's values are read from and written to, once they are slots. */
export interface Access {
  /** `isBlank` is set where the slot had no value at the start. */
  read(slot: Slot, isBlank: boolean): unknown;
  write(slot: Slot, value: unknown): void;
}

/** A slot that means nothing outside its figure's turn. */
export interface SlotOfTurn {
  readonly figure: Figure;
  readonly key: string;
  readonly slot: Slot;
}

/** How many values the world, the figures and their pairs have. */
export function valueCount({ world, figures }: Game): number {
  const holders = [
    world,
    ...figures.flatMap(({ tracks, pairs }) => [tracks, ...Object.values(pairs)]),
  ];
  return holders.reduce((sum, holder) => sum + Object.keys(holder).length, 0);
}

/**
 * V8 keeps accessors among its old objects, and with them all that they reach, until its next full
 * collection. So they reach a scene only through this, which lets go of it. A sweep solves thousands.
 */
export class Binding {
  #access: Access | undefined;
  readonly #slots: Slot[] = [];

  constructor(access: Access) {
    this.#access = access;
  }

  accessorOf(slot: Slot, isBlank: boolean): PropertyDescriptor {
    const at = this.#slots.push(slot) - 1;
    return {
      get: () => this.#access?.read(this.#slots[at] ?? released(), isBlank),
      set: (value) => this.#access?.write(this.#slots[at] ?? released(), value),
    };
  }

  release(): void {
    this.#access = undefined;
    this.#slots.length = 0;
  }
}

function released(): never {
  throw new Error("A solved game has no values.");
}

/** Turns each value that play can change into an accessor of a slot. */
export function bindSlots(
  game: Game,
  { ofTurn, changesFigures }: SolvingCode,
  newSlot: () => Slot,
  binding: Binding,
): SlotOfTurn[] {
  const slotsOfTurn: SlotOfTurn[] = [];
  const bind = (holder: object, key: string): Slot => {
    const slot = newSlot();
    const first: unknown = Reflect.get(holder, key);
    // A blank is filled as the game opens. It takes no code, so a constant takes no bit.
    if (first !== undefined) slot.codeOf(first);
    Object.defineProperty(holder, key, binding.accessorOf(slot, first === undefined));
    return slot;
  };
  for (const key of Object.keys(game.world)) bind(game.world, key);
  for (const figure of game.figures) {
    if (changesFigures) for (const key of ["stats", "side"]) bind(figure, key);
    for (const key of Object.keys(figure.tracks)) {
      const slot = bind(figure.tracks, key);
      if (ofTurn?.includes(key)) slotsOfTurn.push({ figure, key, slot });
    }
    for (const other of game.figures) {
      const pair = other === figure ? {} : between(figure, other);
      for (const key of Object.keys(pair)) bind(pair, key);
    }
  }
  return slotsOfTurn;
}

/** One change to a slot, in a list whose links are used again and again. */
export class Change {
  slot: Slot;
  /** The bits of the slot's code that it flipped. */
  flipped = 0;
  /** The first link stands for no change, and is its own `earlier`. */
  readonly earlier: Change;
  later: Change | undefined = undefined;

  constructor(slot: Slot, earlier?: Change) {
    this.slot = slot;
    this.earlier = earlier ?? this;
  }

  /** Sets a slot, and gives the last change after that. */
  set(slot: Slot, code: number): Change {
    if (slot.code === code) return this;
    const change = (this.later ??= new Change(slot, this));
    change.slot = slot;
    change.flipped = slot.code ^ code;
    slot.code = code;
    return change;
  }
}

/** Undoes the changes after `mark`, up to `last`. A second call makes them again. */
export function toggle(mark: Change, last: Change): void {
  for (let change = last; change !== mark; change = change.earlier)
    change.slot.code ^= change.flipped;
}
