// Growable typed arrays. There is a class for each kind, so that every access is monomorphic.
// Room that is never written to costs no memory, so they grow in large steps.

const grown = (length: number): number => length * (length >= 2 ** 16 && length < 2 ** 21 ? 16 : 4);

export class Ints {
  length: number;
  #items: Int32Array;

  /** It starts with `length` zeros. */
  constructor(length = 0) {
    this.length = length;
    this.#items = new Int32Array(Math.max(length, 16));
  }

  get(index: number): number {
    return this.#items[index]!;
  }

  set(index: number, value: number): void {
    this.#items[index] = value;
  }

  push(value: number): void {
    if (this.length === this.#items.length) this.#grow();
    this.#items[this.length++] = value;
  }

  pop(): number {
    return this.get(--this.length);
  }

  /** Makes it `length` zeros. */
  clear(length: number): void {
    if (length > this.#items.length) this.#items = new Int32Array(length);
    else for (let index = 0; index < length; index++) this.#items[index] = 0;
    this.length = length;
  }

  #grow(): void {
    const items = new Int32Array(grown(this.length));
    items.set(this.#items);
    this.#items = items;
  }
}

export class Floats {
  length: number;
  #items: Float64Array;

  /** It starts with `length` zeros. */
  constructor(length = 0) {
    this.length = length;
    this.#items = new Float64Array(Math.max(length, 16));
  }

  get(index: number): number {
    return this.#items[index]!;
  }

  set(index: number, value: number): void {
    this.#items[index] = value;
  }

  add(index: number, value: number): void {
    this.set(index, this.get(index) + value);
  }

  push(value: number): void {
    if (this.length === this.#items.length) this.#grow();
    this.#items[this.length++] = value;
  }

  /** Makes it `length` zeros. */
  clear(length: number): void {
    if (length > this.#items.length) this.#items = new Float64Array(length);
    else for (let index = 0; index < length; index++) this.#items[index] = 0;
    this.length = length;
  }

  /** Makes a range of it zeros, and gives that as a column which shares its memory. */
  lend(start: number, length: number): Floats {
    const part = new Floats();
    part.#items = this.#items.subarray(start, start + length).fill(0);
    part.length = length;
    return part;
  }

  copy(): Floats {
    const copy = new Floats(this.length);
    copy.#items.set(this.#items.subarray(0, this.length));
    return copy;
  }

  #grow(): void {
    const items = new Float64Array(grown(this.length));
    items.set(this.#items);
    this.#items = items;
  }
}

/** Whole numbers that take two bytes each, until one needs more. */
export class Shorts {
  length: number;
  #items: Int16Array | Int32Array;
  #most = 2 ** 15 - 1;

  /** It starts with `length` zeros. */
  constructor(length = 0) {
    this.length = length;
    this.#items = new Int16Array(Math.max(length, 16));
  }

  get(index: number): number {
    return this.#items[index]!;
  }

  /** `value` must be no greater than one that was pushed, or than 32,767. */
  set(index: number, value: number): void {
    this.#items[index] = value;
  }

  push(value: number): void {
    if (this.length === this.#items.length || value > this.#most) this.#grow(value);
    this.#items[this.length++] = value;
  }

  #grow(value: number): void {
    if (value > this.#most) this.#most = 2 ** 30 - 1;
    const room = this.length < this.#items.length ? this.#items.length : grown(this.length);
    const items = this.#most < 2 ** 15 ? new Int16Array(room) : new Int32Array(room);
    items.set(this.#items.subarray(0, this.length));
    this.#items = items;
  }
}
