// Growable typed arrays. There is a class for each kind, so that every access is monomorphic.
// Room that is never written to costs no memory, so they grow in large steps.

const GROWTH = 4;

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
    const items = new Int32Array(this.length * GROWTH);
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

  copy(): Floats {
    const copy = new Floats(this.length);
    copy.#items.set(this.#items.subarray(0, this.length));
    return copy;
  }

  #grow(): void {
    const items = new Float64Array(this.length * GROWTH);
    items.set(this.#items);
    this.#items = items;
  }
}
