import type { Dice } from "../dice.js";
import type { Value } from "../value.js";
import type { Moment } from "./code.js";
import type { Figure, Values } from "./figure.js";
import type { Game } from "./game.js";
import { NO_ACTION, type Action } from "./link-action.js";
import type { Kind, Line } from "./link.js";

export const NO_CHOICES: Values = /* @__PURE__ */ Object.freeze({});

/**
 * An action with its actor, target and choices. Once taken, it also keeps its place as it runs.
 * Play makes very many, so it has no base class, and `declare` spares each field a second write.
 */
export class Move implements Moment {
  declare readonly game: Game;
  declare readonly action: Action;
  declare readonly actor: Figure;
  /** The actor itself where there is no target, and then no expression reads it. */
  declare readonly target: Figure;
  declare choices: Values;
  declare result: Value;
  /** Tells it from a prompt, more quickly than `instanceof` does. */
  declare readonly reason: "move";
  /** The part to run next: each `before` entry, then the rule, then each `after` entry. */
  declare part: number;
  /** Whether its rule has run, so that `result` means something. */
  declare ran: boolean;
  /** Whether it was chosen on its actor's turn. Only such an action can end the turn. */
  declare chosen: boolean;
  /** How many actions lie behind it, in a chain of reactions. */
  declare depth: number;

  constructor(game: Game, action: Action, actor: Figure, target: Figure, choices: Values) {
    this.game = game;
    this.action = action;
    this.actor = actor;
    this.target = target;
    this.choices = choices;
    this.result = null;
    this.reason = "move";
    this.part = this.depth = 0;
    this.ran = this.chosen = false;
  }

  /** Another at the same point. */
  copy(): Move {
    const copy = new Move(this.game, this.action, this.actor, this.target, this.choices);
    copy.result = this.result;
    copy.part = this.part;
    copy.ran = this.ran;
    copy.chosen = this.chosen;
    copy.depth = this.depth;
    return copy;
  }

  get key(): string {
    return this.action.key;
  }

  get name(): string {
    return this.action.name;
  }

  get world(): Values {
    return this.game.world;
  }

  get round(): number {
    return this.game.round;
  }

  get phase(): string {
    return this.game.code.phases?.[this.game.phase] ?? "";
  }

  get dice(): Dice {
    return this.game.dice;
  }

  get enemies(): Figure[] {
    return this.game.figures.filter(({ out, side }) => !out && side !== this.actor.side);
  }

  get allies(): Figure[] {
    const { actor } = this;
    return this.game.figures.filter(
      (each) => !each.out && each.side === actor.side && each !== actor,
    );
  }
}

/** A scene as one figure sees it, perhaps against another. */
export type View = Moment;

/** It is a move that does nothing, so that a scene's functions are given one shape of object. */
export function viewFrom(game: Game, actor: Figure, target = actor): View {
  return new Move(game, NO_ACTION, actor, target, NO_CHOICES);
}

/** What a game keeps at hand for each figure. */
export interface Seat {
  readonly figure: Figure;
  readonly kind: Kind;
  /** The scene as it sees it, with no target. */
  readonly view: View;
  /** The same, against each other figure. It is empty where pairs have no values. */
  readonly pairViews: View[];
  readonly turn: Prompt;
  /** The lines of the tactic that it last played. */
  plan: Plan | undefined;
}

/** The lines of a tactic that are for one kind of figure. */
export interface Plan {
  readonly tactic: string | null;
  readonly lines: readonly PlannedLine[];
  /** Those whose actions may be chosen on a turn. */
  readonly ofTurn: readonly PlannedLine[];
}

interface PlannedLine {
  readonly line: Line;
  /** A move against each other figure, or one with no target, so that trying a line makes none. */
  readonly drafts: readonly Move[];
}

/** A figure's chance to act: on its turn, by an offer, or because it is made to. */
export interface Prompt {
  readonly figure: Figure;
  readonly actions: readonly string[];
  /** Absent where each action's own `at` says who may be its target. */
  readonly targets?: readonly Figure[];
  readonly given: Values;
  readonly reason: "turn" | "offer" | "forced";
  /** The action that declining an offer leads to. */
  readonly else?: string;
  readonly depth: number;
}

/** Every prompt is made here, so that all have one shape. */
export function newPrompt(
  figure: Figure,
  reason: Prompt["reason"],
  actions: readonly string[],
  targets: readonly Figure[] | undefined,
  given: Values,
  depth: number,
  otherwise?: string,
): Prompt {
  return { figure, actions, targets, given, reason, else: otherwise, depth };
}
