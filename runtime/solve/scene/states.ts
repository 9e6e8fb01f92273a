import type { Budget } from "../budget.js";
import { Ints } from "../columns.js";
import type { Interner } from "./interner.js";

const SMALL = 1023;

/** The values that one slot has held, each with a code. */
class Slot {
  readonly values: unknown[] = [];
  /** Where each bit of its code lies in a key. */
  readonly bits = new Ints();
  /** The code of its value in the state that is loaded. */
  loaded = 0;
  readonly codes = new Map<unknown, number>();
  /** Quicker than a map, for the commonest values. Each is one more than the code. */
  readonly smallCodes = new Ints(SMALL + 1);
  /** By the interner's number. */
  readonly objectCodes = new Map<unknown, number>();
}

/**
 * Numbers the states that are met, and packs each into a few words. No bounds are needed in
 * advance: a slot is given one more bit whenever its values outgrow those that it has, and in
 * all earlier states that bit is 0. Only the slots that differ from the loaded state are looked up.
 */
export class States {
  /** State 0 is the start. It has a number of its own, even if play comes back to it. */
  count = 1;
  readonly #budget: Budget;
  readonly #interner: Interner;
  readonly #slots: Slot[];
  /** The slots of the state that is loaded. */
  readonly #values: unknown[];
  /** By bit of a key: its slot, and what it stands for in that slot's code. */
  readonly #owners: { slot: Slot; mask: number }[] = [];
  /** How many words a key has. */
  #width = 1;
  #keys = new Ints(1);
  readonly #loaded = new Ints(1);
  readonly #key = new Ints(1);
  /** Open addressing. Each entry is the number of a state, or 0 where it is empty, and its hash. */
  #table = new Ints(2048);

  /** `values` holds the slots of the start, and is given those of each state that is loaded. */
  constructor(values: unknown[], interner: Interner, budget: Budget) {
    this.#values = values;
    this.#interner = interner;
    this.#budget = budget;
    this.#slots = values.map((value) => {
      const slot = new Slot();
      this.#codeOf(slot, value);
      return slot;
    });
  }

  load(state: number): void {
    for (let word = 0; word < this.#width; word++) {
      const bits = this.#keys.get(state * this.#width + word);
      for (let changed = bits ^ this.#loaded.get(word); changed !== 0; changed &= changed - 1) {
        const owner = this.#owners[32 * word + lowestBit(changed)];
        if (owner) owner.slot.loaded ^= owner.mask;
      }
      this.#loaded.set(word, bits);
    }
    let index = 0;
    for (const { values, loaded } of this.#slots) this.#values[index++] = values[loaded];
  }

  /** The number of the state that has these slots. */
  numberOf(values: readonly unknown[]): number {
    const key = this.#key;
    const loaded = this.#values;
    for (let word = 0; word < this.#width; word++) key.set(word, this.#loaded.get(word));
    for (let index = 0; index < values.length; index++) {
      const slot = values[index] === loaded[index] ? undefined : this.#slots[index];
      if (slot === undefined) continue;
      let changed = this.#codeOf(slot, values[index]) ^ slot.loaded;
      for (; changed !== 0; changed &= changed - 1) {
        const bit = slot.bits.get(lowestBit(changed));
        key.set(bit >> 5, key.get(bit >> 5) ^ (1 << bit));
      }
    }
    return this.#find();
  }

  #codeOf(slot: Slot, value: unknown): number {
    if (typeof value === "number" && (value & SMALL) === value) {
      const known = slot.smallCodes.get(value);
      if (known !== 0) return known - 1;
      const code = this.#newCode(slot, slot.codes, value, value);
      slot.smallCodes.set(value, code + 1);
      return code;
    }
    if (typeof value !== "object" || value === null)
      return slot.codes.get(value) ?? this.#newCode(slot, slot.codes, value, value);
    const id = this.#interner.idOf(value);
    return slot.objectCodes.get(id) ?? this.#newCode(slot, slot.objectCodes, id, value);
  }

  #newCode(slot: Slot, codes: Slot["codes"], key: unknown, value: unknown): number {
    const code = slot.values.push(value) - 1;
    codes.set(key, code);
    this.#budget.keep(50);
    if (code >> slot.bits.length === 0) return code;
    if (this.#owners.length === 32 * this.#width) this.#widen();
    slot.bits.push(this.#owners.length);
    this.#owners.push({ slot, mask: code });
    return code;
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
