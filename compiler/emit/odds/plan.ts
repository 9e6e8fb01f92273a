import { FUNCTIONS } from "../../model/builtins.js";
import type { Expression, ExpressionOf, Local } from "../../model/expression.js";
import type { Step } from "../../model/ruleset.js";
import { partsOf, rolls, within } from "../../model/walk.js";

/** Deeper than this, a step is drawn at the top, so that a long chain stays flat. */
const DEEPEST = 120;

interface Place {
  readonly parent?: Expression;
  readonly depth: number;
  /** The step whose formula this is part of. */
  readonly step?: Step;
  /** The outermost expression above that may skip this one, and that may repeat it. */
  readonly skippedBy?: Expression;
  readonly repeatedBy?: Expression;
}

/**
 * Where each step of a rule is drawn when its odds are worked out. The order of dice does not
 * change their odds, so a step is drawn at the smallest expression that holds all its uses, and
 * its value is forgotten beyond that.
 */
export class Plan {
  /** Steps that no die touches, which are worked out once, up front. */
  readonly certain: Step[] = [];
  /** Steps that may fail and may go unread. Whether they fail is drawn up front. */
  readonly survivors: Step[] = [];
  readonly #random = new Set<Local>();
  readonly #places = new Map<Expression, Place>();
  readonly #uses = new Map<Local, Expression[]>();
  readonly #bound = new Map<Expression, Step[]>();
  readonly #free = new Map<Expression, Local[]>();
  readonly #draws = new Map<Expression, boolean>();

  readonly #mayFail: (e: Expression) => boolean;

  /** The steps of `line` are all drawn at one expression, and not each at its uses. */
  constructor(
    steps: readonly Step[],
    root: Expression,
    mayFail: (e: Expression) => boolean,
    line?: { readonly steps: ReadonlySet<Step>; readonly at: Expression },
  ) {
    this.#mayFail = mayFail;
    const selfContained = this.#classify(steps, root);
    this.#attach(root, { depth: 0 });
    for (const step of steps.toReversed()) {
      if (!this.#random.has(step)) continue;
      const uses = this.usesOf(step);
      const fails =
        mayFail(step.formula) ||
        (selfContained.get(step)?.some(({ formula }) => mayFail(formula)) ?? false);
      if (uses.length === 0 && !fails) continue;
      let at = uses.reduce((a, b) => this.#commonAncestor(a, b), uses[0] ?? root);
      if (line?.steps.has(step) && this.isWithin(at, line.at)) at = line.at;
      at = this.#place(at).repeatedBy ?? at;
      // A range is often written as its two ends, which leaves no place to draw a step at.
      if (at.kind === "range") at = this.parentOf(at) ?? at;
      const { skippedBy } = this.#place(at);
      const covered = this.survivors.some((survivor) =>
        selfContained.get(survivor)?.includes(step),
      );
      if (fails && skippedBy && !covered) {
        if (selfContained.has(step)) this.survivors.unshift(step);
        else at = skippedBy;
      }
      if (this.#place(at).depth > DEEPEST && this.survivors.length === 0) at = root;
      this.#bound.set(at, [step, ...this.boundAt(at)]);
      const above = this.#place(at);
      this.#attach(step.formula, { ...above, parent: at, depth: above.depth + 1, step });
    }
  }

  /** Sorts out the random steps. Gives those that share no roll, each with the steps behind it. */
  #classify(steps: readonly Step[], root: Expression): Map<Step, Step[]> {
    const readers = new Map<Local, Set<unknown>>();
    const reads = (reader: unknown, e: Expression): Step[] => {
      const read = new Set<Step>();
      for (const { local } of within([e], "local"))
        if (local.kind === "step" && this.#random.has(local)) read.add(local);
      for (const step of read) readers.set(step, (readers.get(step) ?? new Set()).add(reader));
      return [...read];
    };
    const readBy = new Map<Step, Step[]>();
    for (const step of steps) {
      const read = reads(step, step.formula);
      if (read.length === 0 && !rolls(step.formula)) this.certain.push(step);
      else {
        this.#random.add(step);
        readBy.set(step, read);
      }
    }
    reads(root, root);
    const selfContained = new Map<Step, Step[]>();
    for (const [step, read] of readBy) {
      const behind = read.map((other) =>
        readers.get(other)?.size === 1 ? selfContained.get(other) : undefined,
      );
      if (behind.every((each) => each !== undefined))
        selfContained.set(step, [...read, ...behind.flat()]);
    }
    return selfContained;
  }

  #place(e: Expression): Place {
    const place = this.#places.get(e);
    if (place === undefined) throw new Error(`A ${e.kind} expression is not part of the plan.`);
    return place;
  }

  #attach(e: Expression, place: Place): void {
    this.#places.set(e, place);
    if (e.kind === "local" && !this.#uses.get(e.local)?.push(e)) this.#uses.set(e.local, [e]);
    if (e.kind === "loop") this.#random.add(e.item);
    partsOf(e).forEach((part, index) => {
      const repeated = e.kind === "loop" && index > 0;
      // A field of a result is skipped where the caller does not want it.
      const skipped =
        repeated || (index > 0 && ["if", "logic", "otherwise"].includes(e.kind)) || isResult(e);
      this.#attach(part, {
        parent: e,
        depth: place.depth + 1,
        step: place.step,
        skippedBy: place.skippedBy ?? (skipped ? e : undefined),
        repeatedBy: place.repeatedBy ?? (repeated ? e : undefined),
      });
    });
  }

  #commonAncestor(a: Expression, b: Expression): Expression {
    while (a !== b) {
      if (this.#place(a).depth < this.#place(b).depth) [a, b] = [b, a];
      // The deeper of two different expressions is not the root.
      a = this.parentOf(a) ?? b;
    }
    return a;
  }

  usesOf(local: Local): readonly Expression[] {
    return this.#uses.get(local) ?? [];
  }

  parentOf(e: Expression): Expression | undefined {
    return this.#places.get(e)?.parent;
  }

  isWithin(e: Expression, outer: Expression): boolean {
    let above: Expression | undefined = e;
    while (above && above !== outer) above = this.parentOf(above);
    return above !== undefined;
  }

  /** The expressions at which steps are drawn. */
  bindings(): Expression[] {
    return [...this.#bound.keys()];
  }

  /** Whether it can be worked out before anything is drawn, once `given` are known. */
  isSteady(e: Expression, given: readonly Local[] = []): boolean {
    // An optional holds a value only under the condition that showed it to.
    if (this.draws(e) || within([e], "unwrap").length > 0) return false;
    return this.freeIn(e).every((local) => given.includes(local));
  }

  /** `isSteady`, and with no error even where the rule would not reach it. */
  isSafeAnywhere(e: Expression): boolean {
    return this.isSteady(e) && !this.#mayFail(e);
  }

  /** Whether a loop may work it out more than once. */
  isRepeated(e: Expression): boolean {
    return this.#places.get(e)?.repeatedBy !== undefined;
  }

  stepOf(e: Expression): Step | undefined {
    return this.#places.get(e)?.step;
  }

  /** The steps drawn, in order, just before an expression is worked out. */
  boundAt(e: Expression): readonly Step[] {
    return this.#bound.get(e) ?? [];
  }

  /** The steps drawn at an expression, each with those that are still needed after it. */
  stagesAt(e: Expression): { step: Step; live: readonly Step[] }[] {
    const bound = this.boundAt(e);
    const lastUse = new Map<Local, number>();
    bound.forEach(({ formula }, index) => {
      for (const local of this.freeIn(formula)) lastUse.set(local, index);
    });
    for (const local of this.freeInBody(e)) lastUse.set(local, bound.length);
    let live: readonly Step[] = [];
    return bound.map((step, index) => {
      live = [...live, step].filter((local) => (lastUse.get(local) ?? 0) > index);
      return { step, live };
    });
  }

  /** Whether it pays to merge an expression's equal values before the one above it draws them. */
  gainsByMerging(e: Expression): boolean {
    const parent = this.parentOf(e);
    if (parent === undefined) return false;
    if (this.stepOf(e)?.formula === e) return true;
    // The runtime remembers the distributions of dice and of rules, which are merged already.
    const remembered =
      (e.kind === "dice" && !e.faces) ||
      e.kind === "roll" ||
      (e.kind === "call" && e.callee.kind === "rule" && e.callee.rolls);
    if (remembered && !partsOf(e).some((part) => this.draws(part))) return false;
    // Where nothing else in the parent draws, merging the parent does the same work.
    const alone =
      partsOf(parent).every((part) => part === e || !this.draws(part)) &&
      this.boundAt(parent).length === 0;
    const plainParent =
      !["dice", "roll", "call", "loop"].includes(parent.kind) && !isDrawing(parent);
    return !(alone && plainParent && this.freeIn(e).length === this.freeIn(parent).length);
  }

  /** The drawn values and loop items from outside an expression that it reads. */
  freeIn(e: Expression): readonly Local[] {
    let free = this.#free.get(e);
    if (free === undefined) {
      const bound: readonly Local[] = this.boundAt(e);
      const all = [
        ...this.boundAt(e).flatMap(({ formula }) => this.freeIn(formula)),
        ...this.freeInBody(e),
      ];
      this.#free.set(e, (free = [...new Set(all)].filter((local) => !bound.includes(local))));
    }
    return free;
  }

  /** `freeIn`, with the steps bound at the expression counted as outside it. */
  freeInBody(e: Expression): readonly Local[] {
    if (e.kind === "local") return this.#random.has(e.local) ? [e.local] : [];
    return partsOf(e).flatMap((part) =>
      this.freeIn(part).filter(
        (local) => e.kind !== "loop" || part === e.source || local !== e.item,
      ),
    );
  }

  /** Whether working it out draws anything. */
  draws(e: Expression): boolean {
    let draws = this.#draws.get(e);
    if (draws === undefined)
      this.#draws.set(
        e,
        (draws = this.#bound.has(e) || rolls(e) || partsOf(e).some((part) => this.draws(part))),
      );
    return draws;
  }
}

/** The record of an outcome, as `lowerOutcomes` makes it. */
export function isResult(e: Expression): e is ExpressionOf<"record"> {
  return (
    e.kind === "record" && !e.base && e.type.kind === "record" && e.type.record.origin === "result"
  );
}

function isDrawing(e: Expression): boolean {
  return e.kind === "builtin" && FUNCTIONS[e.name].rolls === true;
}
