import { isRuleError, ruleError } from "../../errors.js";
import { failureOf } from "../../odds/chances.js";
import type { Failure } from "../../odds/tally.js";
import { ruleDue, useResult } from "../../scene/actions.js";
import type { Game } from "../../scene/game.js";
import type { Move, Prompt } from "../../scene/move.js";
import { open } from "../../scene/play.js";
import { answerByTactic, BEST } from "../../scene/tactics.js";
import type { Value } from "../../value.js";
import { distributions, type Branch } from "../branches.js";
import type { Graph } from "../graph.js";
import type { Label } from "../labels.js";
import type { End } from "../report.js";
import type { SolvingCode } from "./code.js";
import type { Interner } from "./interner.js";
import { CHOICE, END, JUMP, Memo, ROLL } from "./memo.js";
import {
  AFTER_MANY_USES,
  AFTER_ROLL,
  ALWAYS,
  NEVER,
  Points,
  type Point,
  type Task,
} from "./points.js";
import { sidesOf, type SceneQuestion } from "./question.js";
import { Rolls } from "./rolls.js";
import { answersTo, FAULTS, useOf } from "./start.js";
import { Failed, Trace } from "./trace.js";

export type SceneEnd = End & { readonly winner?: string | null };

/** After this many plays from a point, its memo is kept only if each served this many paths. */
const PLAYS_TO_WEIGH = 512;
const LEAST_USES = 1.02;

/**
 * Plays a scene with the engine that plays it at the table, and writes what happens into memos. A
 * play is short, so that it reads few values: it stops after the first step that reads any.
 */
export class Recorder {
  readonly trace: Trace;
  readonly points: Points;
  readonly sides: readonly string[];
  readonly #game: Game;
  readonly #graph: Graph<SceneEnd>;
  readonly #question: SceneQuestion;
  readonly #rolls: Rolls;
  readonly #toWeigh: Point[] = [];
  /** The children of a roll, by the point at which it is made. */
  readonly #results = new Map<Point, Map<readonly Branch<Value>[], Memo[]>>();

  constructor(
    game: Game,
    code: SolvingCode,
    graph: Graph<SceneEnd>,
    question: SceneQuestion,
    interner: Interner,
  ) {
    const { labels, budget } = graph;
    const distribution = distributions(budget.subject, code.comparesLists === true, (work) =>
      budget.spend(work),
    );
    const trace = (game.dice = this.trace = new Trace(game, labels, distribution));
    this.sides = sidesOf(game);
    this.#game = game;
    this.#graph = graph;
    this.#question = question;
    this.#rolls = new Rolls(game, code, trace, interner, budget);
    this.points = new Points(game, this.#rolls, interner, code);
    const uses: Label[] = [];
    game.hooks = {
      began: (move) => {
        trace.label = labels.join(trace.label, (uses[useOf(move)] ??= labels.use(useOf(move))));
      },
      reorder: code.rollsOrder ? () => void (game.order = this.#rolls.order()) : undefined,
    };
  }

  /** Plays on from a point, with the slots as they are, and with these branches of its draws. */
  record(point: Point, picks: readonly number[]): void {
    const { trace } = this;
    const { size } = trace;
    if (++point.plays === PLAYS_TO_WEIGH) this.#toWeigh.push(point);
    point.restore(this.#game);
    trace.start(point.memo, picks, point.task === "open");
    this.#graph.budget.spend(250);
    try {
      this.#play(point);
    } catch (error) {
      if (isRuleError(error) && FAULTS.includes(error.code)) throw error;
      this.#graph.budget.spend(3000);
      this.#fail(trace.cursor, error instanceof Failed ? error.failure : failureOf(error));
      trace.cursor.label = this.#labelSince(point);
    }
    point.size += trace.size - size;
  }

  /** Drops the memos that are made and never used again, before they cost much. Nothing may be following one. */
  dropUnused(): void {
    for (let point = this.#toWeigh.pop(); point; point = this.#toWeigh.pop()) {
      if (point.uses < LEAST_USES * point.plays) {
        point.memo = new Memo();
        this.trace.size -= point.size;
        point.size = 0;
      }
      point.uses = point.plays = 0;
    }
  }

  /** Drops every memo. Nothing may be following one. */
  clear(): void {
    this.trace.clearTests();
    this.points.clearMemos();
  }

  #play(from: Point): void {
    const game = this.#game;
    const { task, move } = from;
    const { top, prompt } = game;
    if (task === "open") open(game);
    else if (task === "step") {
      if (this.#stepStops(from)) return;
    } else if (prompt) {
      if (task === "decide") return this.#decide(prompt);
      if (task === "answer") this.#answer(prompt);
      else if (move) game.take(prompt, restarted(move));
      else game.pass(prompt);
    } else if (top?.reason === "move") {
      const rule = ruleDue(top);
      if (task === "roll") return this.#roll(from, top);
      if (rule) useResult(game, top, rule);
    }
    while (game.ending === null) {
      const cuts = this.points.cutsBeforeStep();
      const isRoll = game.top !== undefined && (cuts & AFTER_ROLL) !== 0;
      // The step that only finds whose turn it is would be a play that reads nothing.
      const isSpent = this.trace.cursor !== from.memo && game.prompt?.reason !== "turn";
      if (cuts !== NEVER || isSpent) return this.#jump(from, isRoll ? "roll" : "step", cuts);
      if (this.#stepStops(from)) return;
    }
    this.#end(from);
  }

  /** Takes a step, and gives whether that led to a choice at which the play stops. */
  #stepStops(from: Point): boolean {
    const game = this.#game;
    this.#graph.budget.spend(50);
    const prompt = game.step() ? undefined : game.prompt;
    if (prompt === undefined) return false;
    if (prompt.figure.tactic === BEST) this.#jump(from, "decide", ALWAYS);
    else if (prompt.reason === "turn") this.#jump(from, "answer", AFTER_ROLL | AFTER_MANY_USES);
    else {
      this.#answer(prompt);
      return false;
    }
    return true;
  }

  #answer(prompt: Prompt): void {
    this.#graph.budget.spend(100 * this.#game.scene.actions.size);
    answerByTactic(this.#game, prompt);
  }

  #decide(prompt: Prompt): void {
    const { sides, trace, points } = this;
    const { figure } = prompt;
    if (figure.tactic === BEST && sides.length > 2) {
      const problem = `${figure.name} plays ${BEST}, which is for one or two sides, and there are ${sides.length}. Give it another tactic, or put figures on one side.`;
      throw ruleError("bad-input", problem);
    }
    const moves = answersTo(this.#game, prompt);
    const chooser = figure.side === sides[0] ? 1 : -1;
    this.#graph.budget.spend(600 * (this.#game.scene.actions.size + moves.length));
    trace.size += moves.length;
    trace.cursor.kind = CHOICE;
    trace.cursor.code = chooser;
    trace.cursor.children = moves.map((move) =>
      jumping(new Memo(), points.here("take", NEVER, move), trace.label),
    );
  }

  /** Every result of a rule is a point of its own, so all are found in one play. */
  #roll(from: Point, move: Move): void {
    const { trace } = this;
    const { labels } = this.#graph;
    const branches = this.#rolls.branches(move);
    const childOf = (branch: Branch<Value>): Memo => {
      const memo = new Memo();
      memo.label = labels.join(trace.label, branch.label);
      if (branch.failure) return this.#fail(memo, branch.failure);
      move.result = branch.value;
      return jumping(memo, this.points.here("result", NEVER), memo.label);
    };
    trace.cursor.kind = ROLL;
    // Inputs that draw have put their own chances in the label.
    if (trace.label !== labels.certain) {
      trace.cursor.children = branches.map(childOf);
      trace.size += branches.length;
      return;
    }
    let known = this.#results.get(from);
    if (known === undefined) this.#results.set(from, (known = new Map()));
    let children = known.get(branches);
    if (children === undefined) {
      this.#graph.budget.keep(100 * branches.length);
      known.set(branches, (children = branches.map(childOf)));
    }
    trace.cursor.children = children;
  }

  #jump(from: Point, task: Task, cuts: number): void {
    jumping(this.trace.cursor, this.points.after(from, task, cuts), this.#labelSince(from));
  }

  #end(from: Point): void {
    const { winner } = this.#game;
    const value = this.#question.answer();
    const key = value === winner ? winner : `\n${JSON.stringify([winner, value])}`;
    const { cursor } = this.trace;
    cursor.kind = END;
    cursor.code = this.#graph.sink(key, { value, winner });
    cursor.label = this.#labelSince(from);
  }

  #fail(memo: Memo, failure: Failure): Memo {
    memo.kind = END;
    memo.code = this.#graph.sink(`\n${failure.message}`, { failure });
    return memo;
  }

  #labelSince({ round }: Point): Label {
    const { label } = this.trace;
    return this.#game.round > round ? this.#graph.labels.later(label) : label;
  }
}

function jumping(memo: Memo, point: Point, label: Label): Memo {
  memo.kind = JUMP;
  memo.point = point;
  memo.label = label;
  return memo;
}

/** A move as it was before an earlier play ran it. */
function restarted(move: Move): Move {
  move.part = 0;
  move.ran = false;
  move.result = null;
  return move;
}
