import type { Dice } from "../../dice.js";
import { draw, enumerate } from "../../odds/chances.js";
import type { Chances, Failure } from "../../odds/tally.js";
import type { Formula, Moment } from "../../scene/code.js";
import type { Game } from "../../scene/game.js";
import { branchesOf, type Branch, type Distribution } from "../branches.js";
import type { Label, Labels } from "../labels.js";
import { ANSWER, Memo, READ, ROLL, TEST, UNKNOWN, WRITE } from "./memo.js";
import type { Access, Slot } from "./slots.js";

/** Unwinds a play in which a draw gave no value. */
export class Failed extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

/** The answer of a test that throws, beside 0 and 1. */
const THROWS = 2;

/** The dice and the values of a game that is being solved. It adds all that play does with them to a memo. */
export class Trace implements Dice, Access {
  /** The node that is to say what play does next. */
  cursor = new Memo();
  /** The chance of the play so far, and its actions. */
  label: Label;
  /** How many nodes it has made. */
  size = 0;
  /** The same for the trees of tests, which belong to no one play. */
  testsSize = 0;
  readonly #game: Game;
  readonly #labels: Labels;
  readonly #distribution: Distribution;
  readonly #known = new WeakMap<Chances<unknown>, readonly Branch[]>();
  readonly #tests = new Map<Formula<boolean>, Map<number | string, Memo>>();
  /** The branch to take at each draw, and the next one's place among those. */
  #picks: readonly number[] = [];
  #depth = 0;
  /** Plays and tests are numbered, so that each notes a read once. Outside a test, `#test` is 0. */
  #count = 0;
  #play = 0;
  #test = 0;
  #isOpening = false;
  #isEnumerating = false;

  constructor(game: Game, labels: Labels, distribution: Distribution) {
    this.#game = game;
    this.#labels = labels;
    this.#distribution = distribution;
    this.label = labels.certain;
  }

  start(memo: Memo, picks: readonly number[], isOpening: boolean): void {
    this.cursor = memo;
    this.label = this.#labels.certain;
    this.#picks = picks;
    this.#depth = 0;
    this.#play = ++this.#count;
    this.#isOpening = isOpening;
  }

  read(slot: Slot, isBlank: boolean): unknown {
    const isWritten = slot.writtenIn === this.#play;
    if (isBlank && this.#isOpening && !isWritten) return undefined;
    const code = isWritten ? slot.written : slot.code;
    const test = this.#test;
    if (test > 0 ? slot.testedIn !== test : !isWritten && slot.readIn !== this.#play) {
      if (test > 0) slot.testedIn = test;
      else slot.readIn = this.#play;
      this.cursor.slot = slot;
      this.#follow(READ, code);
    }
    return slot.values[code];
  }

  write(slot: Slot, value: unknown): void {
    slot.writtenIn = this.#play;
    slot.written = slot.codeOf(value);
    this.cursor.slot = slot;
    this.#follow(WRITE, slot.written);
  }

  #follow(kind: number, code: number): void {
    const { cursor } = this;
    cursor.kind = kind;
    let child = cursor.child(code);
    if (child === undefined) {
      child = cursor.addChild(code);
      if (this.#test > 0) this.testsSize++;
      else this.size++;
    }
    this.cursor = child;
  }

  /**
   * Runs a test of a figure, such as `out`, with a tree of its own. Play then depends only on its
   * answer, so a blow to one figure is remembered once for all the hit points of the others.
   */
  test(test: Formula<boolean>, view: Moment): boolean {
    const { cursor } = this;
    this.cursor = cursor.test ??= this.#treeOf(test, view);
    this.#test = ++this.#count;
    let answer = THROWS;
    try {
      answer = test(view) ? 1 : 0;
    } catch {
      // It is run again below, so that play depends on all that its error does.
    }
    this.cursor.kind = ANSWER;
    this.cursor.code = answer;
    this.#test = 0;
    this.cursor = cursor;
    this.#follow(TEST, answer);
    return answer === THROWS ? test(view) : answer === 1;
  }

  /** A test has a tree for each case of what it can read outside the slots. */
  #treeOf(test: Formula<boolean>, { actor }: Moment): Memo {
    const { round, phase, figures, code } = this.#game;
    let key: number | string =
      (round * (code.phases?.length ?? 1) + phase) * figures.length + actor.index;
    for (let at = 0; at < figures.length; at++) if (figures[at]?.out) key = `${key} ${at}`;
    let trees = this.#tests.get(test);
    if (trees === undefined) this.#tests.set(test, (trees = new Map()));
    let tree = trees.get(key);
    if (tree === undefined) trees.set(key, (tree = new Memo()));
    return tree;
  }

  clearTests(): void {
    this.#tests.clear();
    this.size = this.testsSize = 0;
  }

  roll(): never {
    throw new Error("A die was rolled in a game that is being solved.");
  }

  /** The value of a draw in this play. */
  choose<T>(branches: readonly Branch<T>[]): T {
    const { cursor } = this;
    if (cursor.kind === UNKNOWN) {
      cursor.kind = ROLL;
      cursor.children = branches.map(() => new Memo());
      this.size += branches.length;
    }
    const pick = this.#picks[this.#depth++] ?? 0;
    const [branch, child] = [branches[pick], cursor.children?.[pick]];
    if (branch === undefined || child === undefined) throw new Error("A draw has no values.");
    this.cursor = child;
    this.label = this.#labels.join(this.label, branch.label);
    if (branch.failure) throw new Failed(branch.failure);
    return branch.value;
  }

  branchesOf<T>(compute: () => Chances<T>): readonly Branch<T>[] {
    const chances = this.#distribution(compute);
    let branches = this.#known.get(chances);
    if (branches === undefined)
      this.#known.set(chances, (branches = branchesOf(chances, this.#labels)));
    return branches as readonly Branch<T>[];
  }

  draw<T>(compute: () => Chances<T>): T {
    return this.#isEnumerating ? draw(compute()) : this.choose(this.branchesOf(compute));
  }

  /** The distribution of a formula that draws, apart from the play under way. */
  chancesOf<T>(formula: () => T): Chances<T> {
    this.#isEnumerating = true;
    try {
      return this.#distribution(() => enumerate(formula));
    } finally {
      this.#isEnumerating = false;
    }
  }
}

/** A roll in one of a scene's own expressions, as the compiler writes it for the solver. */
export function drawn<T>(dice: Dice, compute: () => Chances<T>): T {
  if (dice instanceof Trace) return dice.draw(compute);
  throw new Error("Only a solver can draw.");
}

/** A test that a solver remembers apart from the play that makes it. */
export function traced(test: Formula<boolean>): Formula<boolean> {
  return (view) => (view.dice instanceof Trace ? view.dice.test(test, view) : test(view));
}
