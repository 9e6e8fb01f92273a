import { ruleDue } from "../../scene/actions.js";
import type { Stage } from "../../scene/code.js";
import type { Figure } from "../../scene/figure.js";
import type { Game } from "../../scene/game.js";
import type { Move, Prompt } from "../../scene/move.js";
import type { Value } from "../../value.js";
import type { Interner } from "./interner.js";
import { Memo, type Summary } from "./memo.js";
import type { Rolls } from "./rolls.js";
import type { Slot, SlotOfTurn } from "./slots.js";

/**
 * What play does first from a point: open the game, take a step, roll the rule that is due, go on
 * from its result, answer by a tactic, list the choices for `best`, or take one of those.
 */
export type Task = "open" | "step" | "roll" | "result" | "answer" | "decide" | "take";

// When an edge ends at a point, which makes the state there a node of the graph.
export const NEVER = 0;
export const ALWAYS = 1;
export const AFTER_ROLL = 2;
export const AFTER_MANY_WAYS = 4;
export const AFTER_MANY_USES = 8;
export const AFTER_ROUND = 16;

/** A frame of the stack. A move changes as it runs, so its place is kept beside it. */
interface Frame {
  readonly frame: Move | Prompt;
  readonly part: number;
  readonly ran: boolean;
  readonly result: Value;
}

/** Where a game stands: all of its state but the values in slots. */
export class Point {
  readonly task: Task;
  /** The move to take, where that is the task. Without one, the prompt is passed. */
  readonly move: Move | undefined;
  readonly cuts: number;
  /** What one play does from here, and all the edges of each state that is here. */
  memo = new Memo();
  summaries = new Memo();
  lastSummary: Summary | undefined = undefined;
  /** Since its memo was last weighed: the paths through it, and the plays that made it. */
  uses = 0;
  plays = 0;
  /** How many nodes its memo has. */
  size = 0;
  /** How much more use its summaries have had than they have cost. */
  credit = 0;
  /** Where the last play from here stopped. The next is likely to stop there too. */
  lastStop: Point | undefined = undefined;
  /** Its code in a packed state, or −1 until an edge ends here. */
  code = -1;
  /** The slots that play from here restores before it reads them, with their codes for none. */
  forgotten: readonly { readonly slot: Slot; readonly code: number }[] = [];
  readonly round: number;
  readonly #phase: number;
  readonly #stage: Stage;
  readonly #order: Figure[];
  readonly #turn: number;
  readonly #acted: boolean;
  readonly #ending: string | null;
  readonly #winner: string | null;
  readonly #outs: readonly boolean[];
  readonly #frames: readonly Frame[];

  constructor(game: Game, round: number, task: Task, move: Move | undefined, cuts: number) {
    this.task = task;
    this.move = move;
    this.cuts = cuts;
    this.round = round;
    this.#phase = game.phase;
    this.#stage = game.stage;
    this.#order = game.order;
    this.#turn = game.turn;
    this.#acted = game.acted;
    this.#ending = game.ending;
    this.#winner = game.winner;
    this.#outs = game.figures.map(({ out }) => out);
    this.#frames = game.stack.map((frame) =>
      frame.reason === "move"
        ? { frame, part: frame.part, ran: frame.ran, result: frame.result }
        : { frame, part: 0, ran: false, result: null },
    );
  }

  restore(game: Game): void {
    game.round = this.round;
    game.phase = this.#phase;
    game.stage = this.#stage;
    game.order = this.#order;
    game.turn = this.#turn;
    game.acted = this.#acted;
    game.ending = this.#ending;
    game.winner = this.#winner;
    for (const figure of game.figures) figure.out = this.#outs[figure.index] === true;
    while (game.stack.length > 0) game.stack.pop();
    for (const { frame, part, ran, result } of this.#frames) {
      game.stack.push(frame);
      if (frame.reason !== "move") continue;
      frame.part = part;
      frame.ran = ran;
      frame.result = result;
    }
  }

  /** Whether the game stands here with the very same frames, which is quicker to test than equal ones. */
  holds(game: Game, round: number): boolean {
    const { stack, figures } = game;
    const frames = this.#frames;
    if (round !== this.round || game.stage !== this.#stage || game.turn !== this.#turn)
      return false;
    if (game.phase !== this.#phase || game.acted !== this.#acted) return false;
    if (game.order !== this.#order || stack.length !== frames.length) return false;
    for (let at = 0; at < figures.length; at++)
      if (figures[at]?.out !== this.#outs[at]) return false;
    for (let at = 0; at < stack.length; at++) {
      const now = stack[at];
      const was = frames[at];
      if (was === undefined || now !== was.frame) return false;
      if (now.reason !== "move") continue;
      if (now.part !== was.part || now.ran !== was.ran || now.result !== was.result) return false;
    }
    return true;
  }

  /** Notes which of these slots belong to a figure whose turn it is not. */
  forget(slots: readonly SlotOfTurn[]): void {
    const current = this.#stage.startsWith("turn") ? this.#order[this.#turn] : undefined;
    this.forgotten = slots
      .filter(({ figure }) => figure !== current)
      .map(({ slot }) => ({ slot, code: slot.codeOf(null) }));
  }
}

/** Gives the same `Point` whenever a game stands in the same place. */
export class Points {
  readonly #game: Game;
  readonly #rolls: Rolls;
  readonly #interner: Interner;
  readonly #lastRound: number;
  readonly #rollsOrder: boolean;
  readonly #known = new Map<unknown, Point>();

  /** Rounds after `lastRound` are taken for that one. */
  constructor(
    game: Game,
    rolls: Rolls,
    interner: Interner,
    { lastRound, rollsOrder = false }: { lastRound: number; rollsOrder?: boolean },
  ) {
    this.#game = game;
    this.#rolls = rolls;
    this.#interner = interner;
    this.#lastRound = lastRound;
    this.#rollsOrder = rollsOrder;
  }

  /** Where the game stands at first. No edge leads back to it. */
  start(task: Task): Point {
    const point = new Point(this.#game, this.#game.round, task, undefined, NEVER);
    this.#known.set(undefined, point);
    return point;
  }

  /** `here`, at the end of a play from `from`. */
  after(from: Point, task: Task, cuts: number): Point {
    const { lastStop } = from;
    const round = Math.min(this.#game.round, this.#lastRound);
    if (lastStop?.task === task && lastStop.holds(this.#game, round)) return lastStop;
    return (from.lastStop = this.here(task, cuts));
  }

  here(task: Task, cuts: number, move?: Move): Point {
    const game = this.#game;
    const round = Math.min(game.round, this.#lastRound);
    const parts: unknown[] = [task, round, game.phase, game.stage, game.order, game.turn];
    parts.push(game.acted);
    for (const { out } of game.figures) parts.push(out);
    for (const frame of game.stack) describe(frame, parts);
    if (move) describe(move, parts);
    const key = this.#interner.keyOfList(parts);
    let point = this.#known.get(key);
    if (point === undefined)
      this.#known.set(key, (point = new Point(game, round, task, move, cuts)));
    return point;
  }

  /** When an edge ends before the game's next step. Only `AFTER_ROLL` in a move means a rule rolls. */
  cutsBeforeStep(): number {
    const { top, stage, code } = this.#game;
    if (top?.reason === "move") {
      const rolls = this.#rolls.actions[top.action.index];
      const rule = ruleDue(top);
      // A rule that runs again may do so for ever.
      const again = rule && top.ran ? ALWAYS : NEVER;
      if (rule && rolls?.rule) return again | AFTER_ROLL;
      return rolls?.drawsItself ? again | AFTER_MANY_WAYS : again;
    }
    if (top !== undefined || (stage !== "round_end" && stage !== "start")) return NEVER;
    // An edge passes at most one round, and draws an order only before any other roll.
    const drawsOrder = this.#rollsOrder && (stage === "start" || code.reorders === true);
    return AFTER_ROUND | AFTER_MANY_WAYS | (drawsOrder ? AFTER_ROLL : NEVER);
  }

  /** Drops all that is remembered of play from each point. */
  clearMemos(): void {
    for (const point of this.#known.values()) {
      point.memo = new Memo();
      point.summaries = new Memo();
      point.lastSummary = undefined;
      point.size = 0;
    }
  }
}

function describe(frame: Move | Prompt, parts: unknown[]): void {
  if (frame.reason === "move") {
    const { action, actor, target, choices, part, ran, result, chosen, depth } = frame;
    parts.push(action.index, actor.index, target.index, choices, part, ran, result, chosen, depth);
  } else {
    const { reason, figure, actions, targets, given, depth } = frame;
    parts.push(reason, figure.index, actions, targets, given, frame.else, depth);
  }
}
