import { TURN_EFFORT } from "../../../runtime/odds/job.js";
import type { Callable, Ruleset } from "../../model/ruleset.js";
import { memoised } from "../../model/walk.js";
import { visitNodes, type Code } from "../code.js";
import { lowerCallable } from "../lower/index.js";
import { FALLIBLE } from "../runtime.js";

/** What odds must know of some lowered code, with all that it calls. */
export interface Cost {
  /** Whether it can throw for the ruleset's own reasons. */
  readonly mayFail: boolean;
  /** How many expressions it works out at most, taking each loop's body once. */
  readonly size: number;
  /** The size of the largest body of a loop within it. */
  readonly largestTurn: number;
}

/** About this many expressions are worked out in the time of one draw. */
const EXPRESSIONS_PER_DRAW = 120;
/** Shorter code than this is not charged for, which keeps the odds of usual rules plain. */
const LONG_CODE = 500;

const callableCosts = memoised((ruleset: Ruleset) =>
  memoised((callable: Callable): Cost => {
    const cost = costOf(lowerCallable(callable, ruleset), ruleset);
    return callable.kind === "table" ? { ...cost, size: 1 } : cost;
  }),
);

export function costOf(code: Code, ruleset: Ruleset): Cost {
  let [mayFail, size, largestTurn] = [false, 0, 0];
  visitNodes(code, (node) => {
    if (node.kind === "expression") size++;
    else if (node.kind === "helper") mayFail ||= FALLIBLE.has(node.name);
    else if (node.kind === "range") mayFail = true;
    else if (node.kind === "dice") mayFail ||= node.source.kind === "builtin";
    else if (node.kind === "loop") {
      mayFail ||= ["sum", "min", "max"].includes(node.source.gather);
      largestTurn = Math.max(largestTurn, costOf(node.each, ruleset).size);
    } else if (node.kind === "invoke") {
      const callee = callableCosts(ruleset)(node.source.callee);
      mayFail ||= callee.mayFail;
      size += callee.size;
      largestTurn = Math.max(largestTurn, callee.largestTurn);
    }
  });
  return { mayFail, size, largestTurn };
}

/** What to charge for one run of some code, beyond its draws. Code of a usual length is free. */
export function effortOf(code: Code, ruleset: Ruleset): number {
  const { size } = costOf(code, ruleset);
  return size < LONG_CODE ? 0 : Math.floor(size / EXPRESSIONS_PER_DRAW);
}

/** What to charge for each turn of a rule's loops, where that is more than usual. */
export function turnEffortOf(callable: Callable, ruleset: Ruleset): number | undefined {
  const effort = callableCosts(ruleset)(callable).largestTurn / EXPRESSIONS_PER_DRAW;
  return effort > 4 * TURN_EFFORT ? Math.ceil(effort) : undefined;
}
