import { Ints } from "../columns.js";
import type { Graph } from "../graph.js";
import type { Label } from "../labels.js";
import { answerOf, CHOICE, END, JUMP, Memo, READ, ROLL, TEST, WRITE } from "./memo.js";
import {
  AFTER_MANY_USES,
  AFTER_MANY_WAYS,
  AFTER_ROLL,
  AFTER_ROUND,
  ALWAYS,
  type Point,
} from "./points.js";
import type { Recorder, SceneEnd } from "./recorder.js";
import { Change, toggle, type Slot, type SlotOfTurn } from "./slots.js";
import { States } from "./states.js";
import { Summaries } from "./summaries.js";

/** An edge is cut short past this many paths, or this many actions with no roll. */
const MOST_WAYS = 24;
const MOST_USES = 8;
/** Past this many nodes of memos, all are dropped, and made again as they are needed. */
const MOST_REMEMBERED = 1_000_000;

/** Past this many entries for one state, its memos are dropped as they are followed. */
const MANY_ENTRIES = 100_000;
const MOST_ENTRIES = 60_000_000;
/** By then, a path with this many ways shows that the list will never be finished. */
const HOPELESS_WAYS = 1e9;

// Each entry in a list of edges starts with one of these, or with a sink, which is below 0.
/** It is followed by a label and by the difference that leads to its state. A sink has only a label. */
const TO_STATE = 0;
const NEW_CHOICE = 1;

/** What is told of the edges of a state. */
export type EdgeWriter = Pick<Graph<SceneEnd>, "addNode" | "addChoice" | "addEdge">;

/**
 * Finds the edges of a state. A node is a state at which play is cut: after a roll, at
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
  readonly #summaries = new Summaries();
  /** The edges of every summary, and then those of the state in hand. */
  readonly #edges = new Ints();
  #begin = 0;
  #chooser = 0;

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

  /** Writes a node with the edges of a state. */
  expand(state: number, writer: EdgeWriter): void {
    const edges = this.#edges;
    this.states.load(state);
    const point = this.#points[this.#place.code];
    if (point === undefined) throw new Error("A state is at no point.");
    const summary = this.#summaries.find(point);
    if (summary) return this.#write(summary.chooser, summary.begin, summary.end, writer);

    const { trace } = this.#recorder;
    const begin = (this.#begin = edges.length);
    this.#chooser = 0;
    if (point.task !== "decide") edges.push(NEW_CHOICE);
    const { certain } = this.#graph.labels;
    this.#follow(point.memo, point, this.#noChange, 0, this.#noChange, 0, certain, 0);
    const chooser = this.#chooser;
    const end = edges.length;
    this.#write(chooser, begin, end, writer);
    const size = this.#summaries.isNoting
      ? this.#summaries.keep(point, { chooser, begin, end })
      : 0;
    if (size === 0) edges.length = begin;
    trace.size += size;
    this.#recorder.dropUnused();
    // A node takes as much room as about 16 of these numbers.
    if (trace.size + trace.testsSize + edges.length / 16 < MOST_REMEMBERED) return;
    this.#recorder.clear();
    edges.length = 0;
  }

  #write(chooser: number, begin: number, end: number, writer: EdgeWriter): void {
    const { states } = this;
    const edges = this.#edges;
    writer.addNode(chooser);
    for (let at = begin; at < end;) {
      const kind = edges.get(at);
      if (kind === TO_STATE) {
        writer.addEdge(states.numberOf(edges, at + 2), edges.get(at + 1));
        at += 4 + edges.get(at + 3);
      } else if (kind === NEW_CHOICE) {
        writer.addChoice();
        at++;
      } else {
        writer.addEdge(kind, edges.get(at + 1));
        at += 2;
      }
    }
    this.#graph.budget.spend(50 + 4 * (end - begin));
  }

  /**
   * Lists an edge for each path from a node of the memo of `point`. That memo was entered after the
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
    const { labels, budget } = this.#graph;
    const edges = this.#edges;
    const notes = this.#summaries.isNoting ? this.#summaries : undefined;
    let last = mark;
    let work = 0;
    for (; ; work += 4) {
      const { kind, slot } = memo;
      let next: Memo | undefined;
      if (kind === JUMP && memo.point !== undefined) {
        if (memo.label !== undefined && memo.label !== labels.certain)
          label = labels.join(label, memo.label);
        point.uses++;
        point = memo.point;
        if (point.cuts !== 0 && (point.cuts & cutsOf(label, ways)) !== 0) {
          last = this.#arrive(point, last, notes);
          edges.push(TO_STATE);
          edges.push(label.id);
          this.states.pack(last, edges);
          break;
        }
        next = point.memo;
        entry = last;
        entryDepth = depth;
      } else if (kind === READ && slot !== undefined) {
        notes?.noteRead(slot);
        next = memo.child(slot.code);
      } else if (kind === WRITE && slot !== undefined) {
        notes?.noteWrite(slot);
        last = last.set(slot, memo.code);
        next = memo.first;
      } else if (kind === TEST && memo.test !== undefined) {
        next = memo.child(answerOf(memo.test));
        if (next !== undefined) notes?.noteTest(memo.test);
      } else if (kind === END && memo.label !== undefined) {
        point.uses++;
        edges.push(memo.code);
        edges.push(labels.join(label, memo.label).id);
        break;
      } else if ((kind === ROLL || kind === CHOICE) && memo.children !== undefined) {
        const { children } = memo;
        if (kind === CHOICE) this.#chooser = memo.code;
        else ways = (ways || 1) * children.length;
        for (let pick = 0; pick < children.length; pick++) {
          const child = children[pick];
          if (kind === CHOICE) edges.push(NEW_CHOICE);
          this.#picks[depth] = pick;
          if (child) this.#follow(child, point, entry, entryDepth, last, depth + 1, label, ways);
          if (edges.length - this.#begin > MANY_ENTRIES) this.#shed(children, pick, point, ways);
        }
        break;
      }
      if (next !== undefined) memo = next;
      else this.#record(point, entry, last, this.#picks.slice(entryDepth, depth));
    }
    budget.spend(work + 20);
    toggle(mark, last);
  }

  /** Bounds the memory of a state with a great many edges, such as a start at which all roll. */
  #shed(children: (Memo | undefined)[], pick: number, { task }: Point, ways: number): void {
    if (ways > HOPELESS_WAYS || this.#edges.length > MOST_ENTRIES)
      throw this.#graph.budget.refusal("it can go too many ways");
    // The results of a rule and the choices of `best` are not found again one by one.
    if (task !== "roll" && task !== "decide") children[pick] = new Memo();
  }

  /** Has the game played from a point, with the slots as they were there. */
  #record(point: Point, entry: Change, last: Change, picks: readonly number[]): void {
    toggle(entry, last);
    this.#recorder.record(point, picks);
    toggle(entry, last);
  }

  /** Makes the slots those of the state at which an edge ends. */
  #arrive(point: Point, last: Change, notes: Summaries | undefined): Change {
    if (point.code < 0) {
      point.code = this.#points.push(point) - 1;
      point.forget(this.#forgettable);
    }
    const { forgotten } = point;
    for (let at = 0; at < forgotten.length; at++) {
      const each = forgotten[at];
      if (each === undefined) continue;
      notes?.noteWrite(each.slot);
      last = last.set(each.slot, each.code);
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
