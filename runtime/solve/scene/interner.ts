import { Figure } from "../../scene/figure.js";
import type { Budget } from "../budget.js";

const MOST_REMEMBERED = 4000;
const LIST: readonly string[] = [];

/** A list or a record, with each one within it replaced by its own `Content`. */
class Content {
  readonly id: number;
  readonly keys: readonly string[];
  readonly parts: readonly unknown[];
  /** Another with the same hash. */
  readonly next: Content | undefined;

  constructor(id: number, keys: readonly string[], parts: readonly unknown[], next?: Content) {
    this.id = id;
    this.keys = keys;
    this.parts = parts;
    this.next = next;
  }
}

/** Gives values keys for a `Map` that are the same where their contents are. */
export class Interner {
  readonly #budget: Budget;
  readonly #byHash = new Map<number, Content>();
  /** Emptied now and then, since most objects are seen once. A `WeakMap` would slow the collector. */
  readonly #byIdentity = new Map<object, Content>();
  #count = 0;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  keyOf(value: unknown): unknown {
    if (typeof value !== "object" || value === null || value instanceof Figure) return value;
    let content = this.#byIdentity.get(value);
    if (content === undefined) {
      content = this.#contentOf(
        Array.isArray(value) ? LIST : Object.keys(value),
        Object.values(value),
      );
      if (this.#byIdentity.size > MOST_REMEMBERED) this.#byIdentity.clear();
      this.#byIdentity.set(value, content);
    }
    return content;
  }

  /** The key of a list that was made for this call, which may change it and keep it. */
  keyOfList(parts: unknown[]): unknown {
    return this.#contentOf(LIST, parts);
  }

  #contentOf(keys: readonly string[], parts: unknown[]): Content {
    let hash = parts.length;
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at];
      const key = typeof part === "object" ? (parts[at] = this.keyOf(part)) : part;
      hash = (Math.imul(hash, 1_000_003) + hashOf(key)) & 0x3fffffff;
    }
    this.#budget.spend(40 + 10 * parts.length);
    const first = this.#byHash.get(hash);
    for (let known = first; known; known = known.next) {
      if (areEqual(known.parts, parts) && areEqual(known.keys, keys)) return known;
      this.#budget.spend(10);
    }
    this.#budget.keep(300 + 24 * parts.length);
    const content = new Content(this.#count++, keys, parts, first);
    this.#byHash.set(hash, content);
    return content;
  }
}

function hashOf(key: unknown): number {
  if (typeof key === "number") return (key * 1021) | 0;
  if (typeof key === "boolean") return key ? 1 : 0;
  if (typeof key === "string") return key.length * 128 + (key.charCodeAt(0) | 0);
  return key instanceof Content ? key.id : key instanceof Figure ? key.index : 0;
}

function areEqual(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
