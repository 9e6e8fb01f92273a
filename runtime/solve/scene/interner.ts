import { Figure } from "../../scene/figure.js";
import type { Budget } from "../budget.js";
import { Frames } from "./snapshots.js";

const MOST_REMEMBERED = 4000;
/** No record has this key. */
const FIGURE = ["#"];

/** A list or a record, with each one within it replaced by its own `Content`. */
interface Content {
  readonly id: number;
  readonly keys: readonly string[];
  readonly parts: readonly unknown[];
}

/** Gives lists, records and stacks numbers that are equal where their contents are. */
export class Interner {
  readonly #budget: Budget;
  readonly #stacks = new Map<string, number>();
  readonly #byHash = new Map<number, Content[]>();
  /** Emptied now and then, since most objects are seen once. A `WeakMap` would slow the collector. */
  readonly #byIdentity = new Map<object, Content>();
  #count = 0;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  idOf(value: object): number {
    if (this.#byIdentity.size > MOST_REMEMBERED) this.#byIdentity.clear();
    if (!(value instanceof Frames)) return this.#contentOf(value).id;
    const text = this.#stackText(value);
    let id = this.#stacks.get(text);
    this.#budget.spend(200 + 4 * text.length);
    if (id === undefined) {
      this.#budget.keep(300 + 6 * text.length);
      this.#stacks.set(text, (id = this.#count++));
    }
    return id;
  }

  #contentOf(value: object): Content {
    const known = this.#byIdentity.get(value);
    if (known) return known;
    const isFigure = value instanceof Figure;
    const keys = isFigure ? FIGURE : Object.keys(value);
    const parts: unknown[] = isFigure ? [value.index] : Object.values(value);
    let hash = parts.length;
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at];
      const inner = typeof part === "object" && part !== null ? this.#contentOf(part) : undefined;
      if (inner) parts[at] = inner;
      hash = (Math.imul(hash, 1_000_003) + (inner ? inner.id : hashOf(part))) & 0x3fffffff;
    }
    let bucket = this.#byHash.get(hash);
    if (bucket === undefined) this.#byHash.set(hash, (bucket = []));
    this.#budget.spend(40 + 6 * parts.length + 4 * bucket.length);
    let content = bucket.find((each) => areEqual(each.parts, parts) && areEqual(each.keys, keys));
    if (content === undefined) {
      this.#budget.keep(300 + 24 * parts.length);
      bucket.push((content = { id: this.#count++, keys, parts }));
    }
    this.#byIdentity.set(value, content);
    return content;
  }

  #stackText({ all }: Frames): string {
    let text = "";
    for (const { frame, part, ran, result } of all) {
      if (frame.reason === "move") {
        const { action, actor, target, choices, chosen, depth } = frame;
        text += `${action.index} ${actor.index} ${target.index} ${part} ${+ran}${+chosen} ${depth} `;
        text += `${this.#textOf(choices)} ${this.#textOf(result)}\n`;
      } else {
        const { figure, reason, actions, targets, given, depth } = frame;
        text += `${reason} ${figure.index} ${this.idOf(actions)} ${frame.else} ${depth} `;
        text += `${targets?.map(({ index }) => index).join()} ${this.#textOf(given)}\n`;
      }
    }
    return text;
  }

  #textOf(value: unknown): string {
    const isWhole = typeof value === "object" && value !== null;
    return isWhole ? `#${this.#contentOf(value).id}` : JSON.stringify(value);
  }
}

function hashOf(part: unknown): number {
  if (typeof part === "number") return (part * 1021) | 0;
  if (typeof part === "string") return part.length * 128 + (part.charCodeAt(0) | 0);
  return part === true ? 1 : 0;
}

function areEqual(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
