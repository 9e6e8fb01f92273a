import type { Graph } from "../graph.js";
import type { Label } from "../labels.js";
import { answerOf, CHOICE, END, JUMP, READ, ROLL, TEST, WRITE, type Memo } from "./memo.js";
import {
  AFTER_MANY_USES,
  AFTER_MANY_WAYS,
  AFTER_ROLL,
  AFTER_ROUND,
  ALWAYS,
  type Point,
} from "./points.js";
import type { Recorder, SceneEnd } from "./recorder.js";
import { Change, type Slot, type SlotOfTurn } from "./slots.js";
import { States } from "./states.js";

/** An edge is cut short past this many paths, or this many actions with no roll. */
const MOST_WAYS = 24;
const MOST_USES = 8;

/**
 * Adds the edges of a state to a graph. A node is a state at which play is cut: after a roll, at
 * the next turn's choice or the next roll, and wherever `best` must choose. An edge is one path
 * from there to the next cut. It follows the memos, and has the game played only where they end.
 */
export class Expander {
  readonly states: States;
  readonly #graph: Graph<SceneEnd>;
  readonly #recorder: Recorder;
  /** The slot that says at which point a state is, and those points by their codes. */
  readonly #place: Slot;
  readonly #points: Point[];
  readonly #forgettable: readonly SlotOfTurn[];
  readonly #noChange: Change;
  /** The branch that the path in hand took at each roll. */
  readonly #picks: number[] = [];
  #work = 0;

  constructor(
    graph: Graph<SceneEnd>,
    recorder: Recorder,
    start: Point,
    place: Slot,
    forgettable: readonly SlotOfTurn[],
  ) {
    this.states = new States(graph.budget);
    this.#graph = graph;
    this.#recorder = recorder;
    this.#place = place;
    this.#points = [start];
    this.#forgettable = forgettable;
    this.#noChange = new Change(place);
  }

  /** Adds a node with the edges of a state. */
  expand(state: number): void {
    const graph = this.#graph;
    this.#recorder.trim();
    this.states.load(state);
    const point = this.#points[this.#place.code];
    if (point === undefined) throw new Error("A state is at no point.");
    graph.addNode(0);
    if (point.task !== "decide") graph.addChoice();
    this.#work = 0;
    this.#follow(point.memo, point, this.#noChange, 0, this.#noChange, 0, graph.labels.certain, 0);
    graph.budget.spend(this.#work);
  }

  /**
   * Adds an edge for each path from a node of the memo of `point`. That memo was entered after the
   * change `entry` and `entryDepth` rolls, and the path is now at the change `mark` and `depth`
   * rolls. `ways` is the product of the numbers of branches of those rolls, or 0 with none.
   */
  #follow(
    memo: Memo,
    point: Point,
    entry: Change,
    entryDepth: number,
    mark: Change,
    depth: number,
    label: Label,
    ways: number,
  ): void {
    const graph = this.#graph;
    const { labels } = graph;
    let last = mark;
    let work = 0;
    for (; ; work += 4) {
      const { kind, slot } = memo;
      let next: Memo | undefined;
      if (kind === JUMP && memo.point !== undefined) {
        if (memo.label !== undefined && memo.label !== labels.certain)
          label = labels.join(label, memo.label);
        point = memo.point;
        if (point.cuts !== 0 && (point.cuts & cutsOf(label, ways)) !== 0) {
          last = this.#arrive(point, last);
          graph.addEdge(this.states.numberOf(last), label);
          break;
        }
        next = point.memo;
        entry = last;
        entryDepth = depth;
      } else if (kind === READ && slot !== undefined) next = memo.child(slot.code);
      else if (kind === WRITE && slot !== undefined) {
        last = last.set(slot, memo.code);
        next = memo.first;
      } else if (kind === TEST) next = memo.child(answerOf(memo.test));
      else if (kind === END && memo.label !== undefined) {
        graph.addEdge(memo.code, labels.join(label, memo.label));
        break;
      } else if ((kind === ROLL || kind === CHOICE) && memo.children !== undefined) {
        const { children } = memo;
        if (kind === CHOICE) graph.choosers.set(graph.size - 1, memo.code);
        else ways = (ways || 1) * children.length;
        for (let pick = 0; pick < children.length; pick++) {
          const child = children[pick];
          if (kind === CHOICE) graph.addChoice();
          this.#picks[depth] = pick;
          if (child) this.#follow(child, point, entry, entryDepth, last, depth + 1, label, ways);
        }
        break;
      }
      if (next !== undefined) memo = next;
      else this.#record(point, entry, last, this.#picks.slice(entryDepth, depth));
    }
    this.#work += work + 60;
    last.toggleSince(mark);
  }

  /** Has the game played from a point, with the slots as they were there. */
  #record(point: Point, entry: Change, last: Change, picks: readonly number[]): void {
    last.toggleSince(entry);
    this.#recorder.record(point, picks);
    last.toggleSince(entry);
  }

  /** Makes the slots those of the state at which an edge ends. */
  #arrive(point: Point, last: Change): Change {
    if (point.code < 0) {
      point.code = this.#points.push(point) - 1;
      point.forget(this.#forgettable);
    }
    const { forgotten } = point;
    for (let at = 0; at < forgotten.length; at++) {
      const each = forgotten[at];
      if (each) last = last.set(each.slot, each.code);
    }
    return last.set(this.#place, point.code);
  }
}

/** The reasons that a path has to be cut. */
function cutsOf({ rounds, uses }: Label, ways: number): number {
  return (
    ALWAYS |
    (ways > 0 ? AFTER_ROLL : 0) |
    (ways > MOST_WAYS ? AFTER_MANY_WAYS : 0) |
    (uses.length >= MOST_USES ? AFTER_MANY_USES : 0) |
    (rounds > 0 ? AFTER_ROUND : 0)
  );
}
