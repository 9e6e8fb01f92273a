import { Figure } from "../../scene/figure.js";
import type { Budget } from "../budget.js";
import { Frames } from "./snapshots.js";

const MOST_REMEMBERED = 4000;

/** Gives lists, records and stacks numbers that are equal where their contents are. */
export class Interner {
  readonly #budget: Budget;
  readonly #byText = new Map<string, number>();
  /** Emptied now and then, since most objects are seen once. A `WeakMap` would slow the collector. */
  readonly #byIdentity = new Map<object, number>();

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  idOf(value: object): number {
    if (value instanceof Frames) return this.#idOfText(this.#stackText(value));
    if (this.#byIdentity.size > MOST_REMEMBERED) this.#byIdentity.clear();
    let id = this.#byIdentity.get(value);
    if (id === undefined) this.#byIdentity.set(value, (id = this.#idOfText(JSON.stringify(value))));
    return id;
  }

  #idOfText(text: string): number {
    let id = this.#byText.get(text);
    this.#budget.spend(100 + 2 * text.length);
    if (id === undefined) {
      this.#budget.keep(300 + 6 * text.length);
      this.#byText.set(text, (id = this.#byText.size));
    }
    return id;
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
    const isWhole = typeof value === "object" && value !== null && !(value instanceof Figure);
    return isWhole ? `#${this.idOf(value)}` : JSON.stringify(value);
  }
}
