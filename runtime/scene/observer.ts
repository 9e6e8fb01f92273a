import type { Fields } from "../value.js";
import type { Figure, Held } from "./figure.js";
import type { Move, Prompt } from "./move.js";

/** Is told what happens in a game. A game without one, as in a simulation, pays nothing for it. */
export interface Observer {
  staged(stage: "round_start" | "turn_start"): void;
  began(move: Move): void;
  ran(move: Move, rule: string, inputs: Fields): void;
  declined(prompt: Prompt): void;
  /** `owner` is empty for the world, one figure for its own values, and two for a pair. */
  changed(owner: readonly string[], key: string, was: Held | undefined, now: Held): void;
}

/** Emitted code writes values directly, so an observed game hands it proxies that report each write. */
export function watched<T extends Figure | Record<string, Held>>(
  values: T,
  owner: readonly string[],
  observer: Observer | undefined,
): T {
  if (observer === undefined) return values;
  return new Proxy(values, {
    set(held, key: string, now: Held) {
      observer.changed(owner, key, Reflect.get(held, key) as Held | undefined, now);
      return Reflect.set(held, key, now);
    },
  });
}
