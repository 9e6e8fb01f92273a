import type { Label } from "../labels.js";
import type { Point } from "./points.js";
import type { Slot } from "./slots.js";

/** Play has not yet come this way. */
export const UNKNOWN = 0;
/** Goes on by the code of `slot`. */
export const READ = 1;
/** Sets `slot` to `code`. */
export const WRITE = 2;
/** Goes on by the answer of the tree `test`. */
export const TEST = 3;
/** Goes on to every child: by chance, or as a choice. */
export const ROLL = 4;
export const CHOICE = 5;
/** Ends a play with `label`: at `point`, or at the sink `code`. */
export const JUMP = 6;
export const END = 7;
/** Ends a test with the answer `code`. */
export const ANSWER = 8;

/** Children with higher codes go in a map, since a list of them would be mostly gaps. */
const MOST_LISTED = 256;

/** All the edges of a state, as a range of the expander's list. */
export interface Summary {
  /** As in a graph: 1 or −1 where a side chooses, and otherwise 0. */
  readonly chooser: number;
  readonly begin: number;
  readonly end: number;
  /** The tests that must give these answers for it to hold, and the slots that its edges write. */
  readonly guards: readonly { readonly test: Memo; readonly answer: number }[];
  readonly written: readonly Slot[];
}

/**
 * A node of a decision tree that remembers what play does from one point, by the values that it
 * reads. Every kind has the same fields, so that the loop which follows them sees one shape.
 */
export class Memo {
  kind = UNKNOWN;
  slot: Slot | undefined = undefined;
  /** Most nodes have one child, so the first is kept here, with the code that leads to it. */
  code = 0;
  first: Memo | undefined = undefined;
  children: (Memo | undefined)[] | undefined = undefined;
  others: Map<number, Memo> | undefined = undefined;
  test: Memo | undefined = undefined;
  point: Point | undefined = undefined;
  label: Label | undefined = undefined;
  summary: Summary | undefined = undefined;

  child(code: number): Memo | undefined {
    if (code === this.code) return this.first;
    return code < MOST_LISTED ? this.children?.[code] : this.others?.get(code);
  }

  addChild(code: number): Memo {
    const child = new Memo();
    if (this.first === undefined) {
      this.code = code;
      this.first = child;
    } else if (code < MOST_LISTED) (this.children ??= [])[code] = child;
    else (this.others ??= new Map()).set(code, child);
    return child;
  }
}

/** The answer of a test's tree for the state in hand, or −1 if it has none yet. */
export function answerOf(test: Memo | undefined): number {
  let memo = test;
  while (memo?.slot !== undefined) memo = memo.child(memo.slot.code);
  return memo?.kind === ANSWER ? memo.code : -1;
}
