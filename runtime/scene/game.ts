import type { Dice } from "../dice.js";
import { badInput, ruleError } from "../errors.js";
import type { Fields } from "../value.js";
import { begin, continueMove, pay } from "./actions.js";
import type { SceneCode, Stage } from "./code.js";
import { copied, Figure, type Values } from "./figure.js";
import { MOST_FIGURES, MOST_STEPS } from "./limits.js";
import type { Action } from "./link-action.js";
import { link, type LinkedScene } from "./link.js";
import {
  newPrompt,
  NO_CHOICES,
  viewFrom,
  type View,
  type Move,
  type Prompt,
  type Seat,
} from "./move.js";
import { watched, type Observer } from "./observer.js";
import { defaultOrEvery, hasOpenMove, openMoves } from "./openness.js";
import type { SceneRules } from "./state.js";
import { endTurn, nextStages } from "./turns.js";

/** What a solver or a simulator adds to a game. Unlike an observer, it does not slow play down. */
export interface Hooks {
  began(move: Move): void;
  /** Stands in for working out the order of turns, so that a solver can draw a whole order at once. */
  readonly reorder: (() => void) | undefined;
}

/** A scene in play. It changes in place, and stops wherever a figure must choose. */
export class Game {
  readonly code: SceneCode;
  readonly scene: LinkedScene;
  readonly observer?: Observer;
  dice: Dice;
  hooks: Hooks | undefined = undefined;
  readonly world: Values;
  readonly figures: Figure[] = [];
  /** By the figure's index. */
  readonly seats: Seat[] = [];
  round = 1;
  /** An index into the scene's phases. */
  phase = 0;
  stage: Stage = "start";
  order: Figure[] = [];
  /** An index into `order`. */
  turn = 0;
  /** Whether any action has been taken this round. */
  acted = false;
  /** What is under way or waiting, with the next thing to happen last. */
  readonly stack: (Move | Prompt)[] = [];
  ending: string | null = null;
  winner: string | null = null;

  constructor(rules: SceneRules, dice: Dice, observer?: Observer) {
    this.code = rules.code;
    this.scene = link(rules);
    this.dice = dice;
    this.observer = observer;
    this.world = watched(copied(this.scene.world.blank), [], observer);
  }

  action(key: string): Action {
    return this.scene.action(key);
  }

  /** Adds a figure with no values yet. */
  add(name: string, kindName: string, stats: Fields): Figure {
    const { figures, seats, scene, observer } = this;
    if (figures.length >= MOST_FIGURES)
      throw ruleError("over-limit", `A scene may have at most ${MOST_FIGURES} figures.`);
    const kind = scene.kinds.get(kindName);
    if (kind === undefined)
      throw badInput("The scene", "a figure's kind", "one of its own", kindName);
    const tracks = watched(copied(kind.tracks.blank), [name], observer);
    const figure = watched(
      new Figure(name, figures.length, kindName, stats, tracks),
      [name],
      observer,
    );
    const pairViews: View[] = [];
    for (const seat of seats) {
      const { figure: other, pairViews: otherViews } = seat;
      seat.plan = undefined;
      figure.pairs[other.index] = watched(
        copied(scene.between.blank),
        [name, other.name],
        observer,
      );
      other.pairs[figure.index] = watched(
        copied(scene.between.blank),
        [other.name, name],
        observer,
      );
      if (scene.between.all.length === 0) continue;
      pairViews.push(viewFrom(this, figure, other));
      otherViews.push(viewFrom(this, other, figure));
    }
    const turn = newPrompt(figure, "turn", scene.choosable, undefined, NO_CHOICES, 0);
    const view = viewFrom(this, figure);
    seats.push({ figure, kind, view, pairViews, turn, plan: undefined });
    figures.push(figure);
    return figure;
  }

  /** The next thing to happen, if anything is under way or waiting. */
  get top(): Move | Prompt | undefined {
    const { stack } = this;
    return stack.length === 0 ? undefined : stack[stack.length - 1];
  }

  /** Turns over the top of the stack, so that what was pushed first happens first. */
  reverseFrom(bottom: number): void {
    const { stack } = this;
    for (let low = bottom, high = stack.length - 1; low < high; low++, high--) {
      const [lower, higher] = [stack[low], stack[high]];
      if (lower && higher) [stack[low], stack[high]] = [higher, lower];
    }
  }

  /** Whoever is next to choose, if the game stands at a choice. Nothing may be open to them. */
  get prompt(): Prompt | undefined {
    const { top } = this;
    if (this.ending !== null || top?.reason === "move") return undefined;
    return top ?? (this.stage === "turn" ? this.#seatInTurn?.turn : undefined);
  }

  get #seatInTurn(): Seat | undefined {
    const figure = this.order[this.turn];
    return figure === undefined ? undefined : this.seats[figure.index];
  }

  /** Does one thing that needs no choice. Gives false at a choice, and at the end. */
  step(): boolean {
    return this.ending === null && this.stepOrAsk() === undefined;
  }

  /** The same in a game that is not over, but at a choice it gives the prompt. */
  stepOrAsk(): Prompt | undefined {
    if (this.stack.length > 0) return this.#stepStack();
    if (this.stage !== "turn") nextStages(this);
    else {
      const seat = this.#seatInTurn;
      if (seat !== undefined && seat.figure.out === false) return seat.turn;
      endTurn(this);
    }
    return undefined;
  }

  #stepStack(): Prompt | undefined {
    const { top } = this;
    if (top?.reason === "move") continueMove(this, top);
    else if (top && !this.#answerUnasked(top)) return top;
    return undefined;
  }

  /** Plays on until a figure has something to choose, or the scene ends. */
  advance(): Prompt | undefined {
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      if (this.step()) continue;
      const { prompt } = this;
      if (prompt === undefined || hasOpenMove(this, prompt)) return prompt;
      this.pass(prompt);
    }
    throw endless();
  }

  /** Answers the prompt with a move that is open. */
  take(prompt: Prompt, move: Move): void {
    begin(this, prompt, move);
    this.stack.push(move);
    pay(this, move);
  }

  decline(prompt: Prompt): void {
    this.observer?.declined(prompt);
    this.pass(prompt);
  }

  /** Answers the prompt with no move: a turn ends, and an offer is declined. */
  pass(prompt: Prompt): void {
    if (prompt.reason === "turn") return endTurn(this);
    this.stack.pop();
    const { figure, targets, given, depth } = prompt;
    if (prompt.else !== undefined)
      this.stack.push(newPrompt(figure, "forced", [prompt.else], targets, given, depth));
  }

  /** A figure that is made to act is asked only where it has more than one way to do so. */
  #answerUnasked(prompt: Prompt): boolean {
    if (
      prompt.figure.out ||
      (prompt.reason === "offer" && prompt.targets?.every(({ out }) => out))
    ) {
      this.stack.pop();
      return true;
    }
    if (prompt.reason === "offer") return false;
    const [move, other] = openMoves(this, prompt, defaultOrEvery, 2);
    if (other) return false;
    if (move) this.take(prompt, move);
    else this.stack.pop();
    return true;
  }
}

export function endless(): Error {
  const problem = `The scene went on for ${MOST_STEPS} steps with nothing for anyone to choose. It may never end.`;
  return ruleError("over-limit", problem);
}
