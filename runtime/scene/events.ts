import type { Dice, RolledDie } from "../dice.js";
import { isObject } from "../inputs.js";
import type { Fields, Value } from "../value.js";
import type { Stage } from "./code.js";
import { isSameHeld, type Held } from "./figure.js";
import type { Game } from "./game.js";
import { Move, type Prompt } from "./move.js";
import type { Observer } from "./observer.js";
import { plain, plainValues } from "./state.js";

/** One thing that happened in a scene, as plain JSON. */
export type SceneEvent =
  | { readonly kind: "round"; readonly round: number }
  | { readonly kind: "turn"; readonly figure: string; readonly phase: string | null }
  | {
      readonly kind: "action";
      readonly action: string;
      readonly actor: string;
      readonly target: string | null;
      readonly choices: Fields;
      /** 0 for an action that nothing led to, and one more for each reaction behind it. */
      readonly depth: number;
    }
  /** An action's rule ran. Its dice come just before. */
  | {
      readonly kind: "rule";
      readonly action: string;
      readonly actor: string;
      readonly rule: string;
      readonly inputs: Fields;
      readonly result: Value;
      readonly depth: number;
    }
  | ({ readonly kind: "die" } & RolledDie)
  | { readonly kind: "declined"; readonly figure: string; readonly actions: readonly string[] }
  /** `was` is absent where the value is new. */
  | { readonly kind: "change"; readonly path: string; readonly was?: Value; readonly now: Value }
  | { readonly kind: "end"; readonly ending: string; readonly winner: string | null };

/** `during` is the action under way as a die is rolled or a value changes, if there is one. */
export type Listener = (event: SceneEvent, during?: During) => void;

interface During {
  readonly figure: string;
  readonly depth: number;
}

/** Turns what a game does into events. It says nothing until it is given the game to follow. */
export class Reporter implements Observer, Dice {
  readonly #dice: Dice;
  readonly #listener: Listener;
  #game?: Game;

  constructor(dice: Dice, listener: Listener) {
    this.#dice = dice;
    this.#listener = listener;
  }

  follow(game: Game): void {
    this.#game = game;
  }

  roll(sides: number): number {
    const face = this.#dice.roll(sides);
    this.#listener({ kind: "die", sides, face }, this.#during());
    return face;
  }

  #during(): During | undefined {
    const move = this.#game?.stack.findLast((each) => each instanceof Move);
    return move && { figure: move.actor.name, depth: move.depth };
  }

  staged(stage: Stage): void {
    if (this.#game === undefined) return;
    const { round, order, turn, phase, code } = this.#game;
    const figure = order[turn]?.name;
    if (stage === "round_start") this.#listener({ kind: "round", round });
    if (stage === "turn_start" && figure !== undefined)
      this.#listener({ kind: "turn", figure, phase: code.phases?.[phase] ?? null });
  }

  began({ key, action, actor, target, choices, depth }: Move): void {
    this.#listener({
      kind: "action",
      action: key,
      actor: actor.name,
      target: action.at ? target.name : null,
      choices: plainValues(choices),
      depth,
    });
  }

  ran({ key, actor, result, depth }: Move, rule: string, inputs: Fields): void {
    this.#listener({ kind: "rule", action: key, actor: actor.name, rule, inputs, result, depth });
  }

  declined({ figure, actions }: Prompt): void {
    this.#listener({ kind: "declined", figure: figure.name, actions });
  }

  changed(owner: readonly string[], key: string, was: Held | undefined, now: Held): void {
    if (this.#game === undefined || isSameHeld(was, now) || this.#isMirror(owner, key)) return;
    // A record is replaced whole, but only the fields that differ are news.
    if (key === "stats" && owner.length === 1 && isObject(was) && isObject(now)) {
      for (const [field, value] of Object.entries(now as Fields))
        this.#tell([...owner, field], (was as Fields)[field], value);
    } else this.#tell([...owner, key], was, now);
  }

  #tell(path: readonly string[], was: Held | undefined, now: Held): void {
    if (isSameHeld(was, now)) return;
    const before = was === undefined ? {} : { was: plain(was) };
    this.#listener(
      { kind: "change", path: path.join("."), ...before, now: plain(now) },
      this.#during(),
    );
  }

  /** A mutual value is written in both directions, and told in one. */
  #isMirror([from, to]: readonly string[], key: string): boolean {
    if (to === undefined || this.#game === undefined) return false;
    const { code, figures } = this.#game;
    const first = figures.find(({ name }) => name === from || name === to);
    return first?.name === to && code.between.some((value) => value.mutual && value.key === key);
  }
}
