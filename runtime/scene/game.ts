import type { Dice } from "../dice.js";
import { badInput, ruleError } from "../errors.js";
import { own } from "../inputs.js";
import type { Fields } from "../value.js";
import { begin, continueMove } from "./actions.js";
import type { ActionCode, KindCode, SceneCode, Stage } from "./code.js";
import { Figure, type Values } from "./figure.js";
import { MOST_FIGURES, MOST_STEPS } from "./limits.js";
import { Move, View, type Prompt } from "./move.js";
import { watched, type Observer } from "./observer.js";
import { copyOf, defaultOrEvery, hasOpenMove, someOpenMove } from "./openness.js";
import { enter, nextStage } from "./turns.js";

const NO_CHOICES: Values = /* @__PURE__ */ Object.freeze({});

/** A scene in play. It changes in place, and stops wherever a figure must choose. */
export class Game {
  readonly code: SceneCode;
  readonly observer?: Observer;
  dice: Dice;
  readonly world: Values;
  readonly figures: Figure[] = [];
  /** Each figure's view of the scene with no target, by index. */
  readonly views: View[] = [];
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
  readonly #choosable: readonly string[];

  constructor(code: SceneCode, dice: Dice, observer?: Observer) {
    this.code = code;
    this.dice = dice;
    this.observer = observer;
    this.world = watched({}, [], observer);
    this.#choosable = Object.keys(code.actions).filter((key) => !this.action(key).unchosen);
  }

  action(key: string): ActionCode {
    const action = own(this.code.actions, key);
    if (action === undefined) throw badInput("The scene", "the action", "one of its own", key);
    return action;
  }

  kindOf({ kind }: Figure): KindCode {
    const code = own(this.code.kinds, kind);
    if (code === undefined) throw badInput("The scene", "a figure's kind", "one of its own", kind);
    return code;
  }

  /** Adds a figure with no values yet. */
  add(name: string, kind: string, stats: Fields): Figure {
    const { figures, observer } = this;
    if (figures.length >= MOST_FIGURES)
      throw ruleError("over-limit", `A scene may have at most ${MOST_FIGURES} figures.`);
    const tracks = watched<Values>({}, [name], observer);
    const figure = watched(new Figure(name, figures.length, kind, stats, tracks), [name], observer);
    for (const other of figures) {
      figure.pairs[other.index] = watched({}, [name, other.name], observer);
      other.pairs[figure.index] = watched({}, [other.name, name], observer);
    }
    figures.push(figure);
    this.views.push(new View(this, figure, figure, NO_CHOICES));
    return figure;
  }

  /** Whoever is next to choose, if the game stands at a choice. Nothing may be open to them. */
  get prompt(): Prompt | undefined {
    const top = this.stack.at(-1);
    if (this.ending !== null || top instanceof Move) return undefined;
    if (top) return top;
    const figure = this.stage === "turn" ? this.order[this.turn] : undefined;
    return (
      figure && { figure, actions: this.#choosable, given: NO_CHOICES, reason: "turn", depth: 0 }
    );
  }

  /** Does one thing that needs no choice. Gives false at a choice, and at the end. */
  step(): boolean {
    if (this.ending !== null) return false;
    const top = this.stack.at(-1);
    if (top instanceof Move) continueMove(this, top);
    else if (top) return this.#answerUnasked(top);
    else if (this.stage !== "turn") nextStage(this);
    else if (this.order[this.turn]?.out === false) return false;
    else enter(this, "turn_end");
    return true;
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
    if (prompt.reason !== "turn") this.stack.pop();
    move.chosen = prompt.reason === "turn";
    move.depth = prompt.depth;
    begin(this, move);
  }

  decline(prompt: Prompt): void {
    this.observer?.declined(prompt);
    this.pass(prompt);
  }

  /** Answers the prompt with no move: a turn ends, and an offer is declined. */
  pass(prompt: Prompt): void {
    if (prompt.reason === "turn") return enter(this, "turn_end");
    this.stack.pop();
    if (prompt.else !== undefined)
      this.stack.push({ ...prompt, actions: [prompt.else], reason: "forced", else: undefined });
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
    const moves: Move[] = [];
    someOpenMove(this, prompt, defaultOrEvery, (move) => moves.push(copyOf(move)) > 1);
    const [move, other] = moves;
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
