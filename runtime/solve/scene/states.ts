import type { Budget } from "../budget.js";
import { Ints } from "../columns.js";
import type { Change, Slot } from "./slots.js";

/**
 * Numbers the states that are met, and packs each into a few words. No bounds are needed in
 * advance: a slot is given one more bit whenever its codes outgrow those that it has, and in all
 * earlier states that bit is 0. A state is packed from its changes to the one that is loaded.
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
  readonly #key = new Ints(1);
  /** Open addressing. Each entry is the number of a state, or 0 where it is empty, and its hash. */
  #table = new Ints(2048);

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** Gives each slot its code in a state. */
  load(state: number): void {
    for (let word = 0; word < this.#width; word++) {
      const bits = this.#keys.get(state * this.#width + word);
      for (let changed = bits ^ this.#loaded.get(word); changed !== 0; changed &= changed - 1) {
        const owner = this.#owners[32 * word + lowestBit(changed)];
        if (owner) owner.slot.code ^= owner.mask;
      }
      this.#loaded.set(word, bits);
    }
  }

  /** The number of the loaded state once it has had the changes up to `last`. */
  numberOf(last: Change): number {
    const key = this.#key;
    for (let word = 0; word < this.#width; word++) key.set(word, this.#loaded.get(word));
    for (let change = last; change !== change.earlier; change = change.earlier) {
      const { slot } = change;
      for (let flipped = change.flipped; flipped !== 0; flipped &= flipped - 1) {
        const place = lowestBit(flipped);
        const bit = slot.bits[place] ?? this.#newBit(slot, place);
        key.set(bit >> 5, key.get(bit >> 5) ^ (1 << bit));
      }
    }
    return this.#find();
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
    this.#key.push(0);
  }

  #find(): number {
    const table = this.#table;
    const hash = hashOf(this.#key);
    const mask = table.length - 2;
    let place = hash & mask;
    for (let state = table.get(place); state !== 0; state = table.get(place)) {
      // No two keys of one word have the same hash.
      if (table.get(place + 1) === hash && (this.#width === 1 || this.#hasKey(state))) return state;
      place = (place + 2) & mask;
    }
    table.set(place, this.count);
    table.set(place + 1, hash);
    return this.#add();
  }

  #hasKey(state: number): boolean {
    for (let word = 0; word < this.#width; word++)
      if (this.#keys.get(state * this.#width + word) !== this.#key.get(word)) return false;
    return true;
  }

  #add(): number {
    const state = this.count++;
    this.#budget.allowStates(this.count);
    this.#budget.keep(4 * this.#width);
    for (let word = 0; word < this.#width; word++) this.#keys.push(this.#key.get(word));
    if (8 * this.count > 3 * this.#table.length) this.#rehash();
    return state;
  }

  #rehash(): void {
    const old = this.#table;
    const table = new Ints(2 * old.length);
    const mask = table.length - 2;
    for (let at = 0; at < old.length; at += 2) {
      if (old.get(at) === 0) continue;
      let place = old.get(at + 1) & mask;
      while (table.get(place) !== 0) place = (place + 2) & mask;
      table.set(place, old.get(at));
      table.set(place + 1, old.get(at + 1));
    }
    this.#table = table;
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Words of 0 at the end change nothing, so a key keeps its hash as it is widened. */
function hashOf(words: Ints): number {
  let hash = 0;
  for (let word = words.length - 1; word >= 0; word--) {
    hash = Math.imul(hash ^ words.get(word), 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash ^= hash >>> 15;
  }
  return hash;
}
