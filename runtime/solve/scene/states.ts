import type { Budget } from "../budget.js";
import { Ints } from "../columns.js";
import type { Change, Slot } from "./slots.js";

const GOLDEN = 0x9e3779b1;

/**
 * Numbers the states that are met, and packs each into a few words. No bounds are needed in
 * advance: a slot is given one more bit whenever its codes outgrow those that it has, and in all
 * earlier states that bit is 0.
 *
 * A state is named by its difference from the one that is loaded: a hash, a count of words, and the
 * bits to flip in each. Hashes combine by exclusive or, so one difference serves from any state.
 */
export class States {
  /** State 0 is the start. It has a number of its own, even if play comes back to it. */
  count = 1;
  readonly #budget: Budget;
  /** By bit of a key: its slot, and what it stands for in that slot's code. */
  readonly #owners: { slot: Slot; mask: number }[] = [];
  /** How many words a key has. */
  #width = 1;
  #keys = new Ints(1);
  readonly #loaded = new Ints(1);
  #loadedHash = 0;
  /** Open addressing. Each entry is the number of a state, or 0 where it is empty, and its hash. */
  #table = new Ints(2 << 10);
  #shift = 32 - 10;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** Gives each slot its code in a state. */
  load(state: number): void {
    for (let word = 0; word < this.#width; word++) {
      const bits = this.#keys.get(state * this.#width + word);
      for (let changed = bits ^ this.#loaded.get(word); changed !== 0; changed &= changed - 1) {
        const bit = 32 * word + 31 - Math.clz32(changed & -changed);
        const owner = this.#owners[bit];
        if (owner) owner.slot.code ^= owner.mask;
        this.#loadedHash ^= hashOf(bit);
      }
      this.#loaded.set(word, bits);
    }
  }

  /** Writes the difference that the changes up to `last` make. */
  pack(last: Change, into: Ints): void {
    const start = into.length;
    let hash = 0;
    into.push(0);
    into.push(0);
    for (let change = last; change !== change.earlier; change = change.earlier) {
      const { slot } = change;
      for (let flipped = change.flipped; flipped !== 0; flipped &= flipped - 1) {
        const place = 31 - Math.clz32(flipped & -flipped);
        const bit = slot.bits[place] ?? this.#newBit(slot, place);
        const at = start + 2 + (bit >> 5);
        while (into.length <= at) into.push(0);
        into.set(at, into.get(at) ^ (1 << bit));
        hash ^= hashOf(bit);
      }
    }
    into.set(start, hash);
    into.set(start + 1, into.length - start - 2);
  }

  /** The number of the state whose difference is written at `at`. */
  numberOf(differences: Ints, at: number): number {
    const table = this.#table;
    const hash = this.#loadedHash ^ differences.get(at);
    let place = (Math.imul(hash, GOLDEN) >>> this.#shift) << 1;
    for (let state = table.get(place); state !== 0; state = table.get(place)) {
      if (table.get(place + 1) === hash && (this.#width === 1 || this.#is(state, differences, at)))
        return state;
      place = (place + 2) & (table.length - 1);
    }
    table.set(place, this.count);
    table.set(place + 1, hash);
    return this.#add(differences, at);
  }

  #wordOf(word: number, differences: Ints, at: number): number {
    const flipped = word < differences.get(at + 1) ? differences.get(at + 2 + word) : 0;
    return this.#loaded.get(word) ^ flipped;
  }

  /** The first word needs no test, since the hash and the other words decide it. */
  #is(state: number, differences: Ints, at: number): boolean {
    for (let word = 1; word < this.#width; word++)
      if (this.#keys.get(state * this.#width + word) !== this.#wordOf(word, differences, at))
        return false;
    return true;
  }

  #add(differences: Ints, at: number): number {
    const state = this.count++;
    this.#budget.allowStates(this.count);
    this.#budget.keep(4 * this.#width);
    for (let word = 0; word < this.#width; word++)
      this.#keys.push(this.#wordOf(word, differences, at));
    if (8 * this.count > 3 * this.#table.length) this.#rehash();
    return state;
  }

  #newBit(slot: Slot, place: number): number {
    if (this.#owners.length === 32 * this.#width) this.#widen();
    return (slot.bits[place] = this.#owners.push({ slot, mask: 1 << place }) - 1);
  }

  #widen(): void {
    const keys = new Ints();
    for (let at = 0; at < this.#keys.length; at++) {
      keys.push(this.#keys.get(at));
      if ((at + 1) % this.#width === 0) keys.push(0);
    }
    this.#budget.keep(4 * this.count);
    this.#keys = keys;
    this.#width++;
    this.#loaded.push(0);
  }

  #rehash(): void {
    const old = this.#table;
    // While the table is small it grows fast, since each growth moves every state.
    const growth = old.length < 2 ** 20 ? 2 : 1;
    const table = new Ints(old.length << growth);
    const shift = (this.#shift -= growth);
    for (let at = 0; at < old.length; at += 2) {
      if (old.get(at) === 0) continue;
      let place = (Math.imul(old.get(at + 1), GOLDEN) >>> shift) << 1;
      while (table.get(place) !== 0) place = (place + 2) & (table.length - 1);
      table.set(place, old.get(at));
      table.set(place + 1, old.get(at + 1));
    }
    this.#table = table;
  }
}

/** A bit of the first word stands for itself, so no two keys of one word have the same hash. */
function hashOf(bit: number): number {
  if (bit < 32) return 1 << bit;
  const mixed = Math.imul(bit, GOLDEN);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}
