import { answerOf, type Memo, type Summary } from "./memo.js";
import type { Point } from "./points.js";
import type { Slot } from "./slots.js";

/** Each summary at a point is paid for by a use of another, but for this many at first. */
const FIRST_CREDIT = 100;
/** A point whose summaries are seldom of use still keeps this share, in case that changes. */
const CREDIT_FOR_MISS = 1 / 64;

/**
 * Remembers all the edges of a state at once, in a decision tree over the slots that they read or
 * wrote. Every state that agrees on those has the same edges, as differences from itself. A test
 * that saw none of the changes is left out of the tree, and is asked again of each such state.
 */
export class Summaries {
  /** Whether the state in hand is being summarised. If so, it must be told what the edges depend on. */
  isNoting = false;
  /** Slots are marked with this number, which is new for each state that is summarised. */
  #mark = 0;
  #used: Slot[] = [];
  #written: Slot[] = [];
  readonly #tests = new Set<Memo>();

  /** The summary of the loaded state. Without one, it may start to take notes for one. */
  find(point: Point): Summary | undefined {
    const summary = summaryIn(point.summaries);
    point.credit += summary ? 1 : CREDIT_FOR_MISS;
    this.isNoting = summary === undefined && point.credit > -FIRST_CREDIT;
    if (!this.isNoting) return summary;
    this.#mark++;
    this.#used = [];
    this.#written = [];
    this.#tests.clear();
    return undefined;
  }

  noteRead(slot: Slot): void {
    if (slot.usedIn === this.#mark) return;
    slot.usedIn = this.#mark;
    this.#used.push(slot);
  }

  /** Which bits a write flips depends on what was there, so it is a read too. */
  noteWrite(slot: Slot): void {
    if (slot.changedIn === this.#mark) return;
    slot.changedIn = this.#mark;
    this.#written.push(slot);
    this.noteRead(slot);
  }

  noteTest(test: Memo): void {
    if (!this.#noteIfChanged(test)) this.#tests.add(test);
  }

  /** Notes all that a test reads, if any of that has been written. Gives whether it has. */
  #noteIfChanged(test: Memo): boolean {
    let memo: Memo | undefined = test;
    while (memo?.slot && memo.slot.changedIn !== this.#mark) memo = memo.child(memo.slot.code);
    if (memo?.slot === undefined) return false;
    for (memo = test; memo?.slot; memo = memo.child(memo.slot.code)) this.noteRead(memo.slot);
    return true;
  }

  /** Keeps the edges that were noted, once the slots are as they were. Gives how many nodes that took. */
  keep(point: Point, edges: Pick<Summary, "chooser" | "begin" | "end">): number {
    point.credit--;
    // It may have been there all along, with a test that had no answer for this state.
    if (summaryIn(point.summaries)) return 0;
    const guards: { test: Memo; answer: number }[] = [];
    for (const test of this.#tests)
      if (!this.#noteIfChanged(test)) guards.push({ test, answer: answerOf(test) });
    let size = 2 + guards.length;
    let memo = point.summaries;
    const descend = (code: number): void => {
      memo = memo.child(code) ?? (size++, memo.addChild(code));
    };
    while (memo.slot !== undefined || memo.summary !== undefined) {
      if (memo.slot) memo.slot.usedIn = 0;
      descend(memo.slot ? memo.slot.code : 0);
    }
    for (const slot of this.#used) {
      if (slot.usedIn === 0) continue;
      memo.slot = slot;
      descend(slot.code);
    }
    const { chooser, begin, end } = edges;
    const written = this.#written;
    const last = point.lastSummary;
    // Most summaries at a point have the same lists, and shared ones are quicker to fetch.
    const isAlike =
      last?.guards.length === guards.length &&
      last.written.length === written.length &&
      last.guards.every(
        ({ test, answer }, at) => test === guards[at]?.test && answer === guards[at].answer,
      ) &&
      last.written.every((slot, at) => slot === written[at]);
    memo.summary = point.lastSummary = isAlike
      ? { chooser, begin, end, guards: last.guards, written: last.written }
      : { chooser, begin, end, guards, written };
    return size;
  }
}

/** Where the guards of a summary fail, the search goes on at its child. */
function summaryIn(tree: Memo): Summary | undefined {
  for (let memo: Memo | undefined = tree; memo !== undefined;) {
    const { slot, summary }: Memo = memo;
    if (slot !== undefined) memo = memo.child(slot.code);
    else if (summary !== undefined && guardsHold(summary)) return summary;
    else memo = memo.first;
  }
  return undefined;
}

/** A guard must give its answer without reading anything that an edge changes. */
function guardsHold({ guards, written }: Summary): boolean {
  for (let at = 0; at < guards.length; at++) {
    const guard = guards[at];
    let memo = guard?.test;
    for (; memo?.slot !== undefined; memo = memo.child(memo.slot.code))
      if (written.includes(memo.slot)) return false;
    if (answerOf(memo) !== guard?.answer) return false;
  }
  return true;
}
