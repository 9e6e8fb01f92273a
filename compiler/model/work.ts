import { MOST_DICE, MOST_WORK } from "../../runtime/limits.js";
import { FUNCTIONS } from "./builtins.js";
import type { Expression, ExpressionOf } from "./expression.js";
import { rangeOf } from "./range.js";
import type { Callable, Rule, Ruleset } from "./ruleset.js";
import { expressionsOf, memoised, partsOf, within } from "./walk.js";

/** A callee that can do no more than this is paid for by its caller, at its most. */
const SLIGHT_WORK = 100;

function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** Finds ranges for callees and earlier steps first, so that no analysis has to recurse through them. */
const findRanges: (callable: Callable) => Callable = memoised((callable: Callable) => {
  if (callable.kind === "table") return callable;
  callable.calls.forEach((callee) => findRanges(callee));
  expressionsOf(callable).forEach((e) => rangeOf(e));
  return callable;
});

/** The kinds of expression whose work rests on a range. */
const SIZED = new Set(["loop", "in", "dice", "builtin", "range"]);

function isSized(e: Expression): boolean {
  return SIZED.has(e.kind) || partsOf(e).some(isSized);
}

/** The most loop turns, calls and dice that a rule can take. */
const mostWork: (callable: Callable) => number = memoised((callable: Callable) => {
  if (callable.kind === "table") return 0;
  if (callable.body.kind === "repeat") return Infinity;
  for (const callee of callable.calls) mostWork(callee);
  const expressions = expressionsOf(callable);
  if (expressions.some(isSized)) findRanges(callable);
  return sum(expressions.map(mostWorkIn));
});

function mostWorkIn(e: Expression): number {
  if (e.kind === "loop") {
    const turn = 1 + sum([e.filter, e.body].map((part) => (part ? mostWorkIn(part) : 0)));
    const source =
      e.source.kind === "range" ? sum(partsOf(e.source).map(mostWorkIn)) : mostWorkIn(e.source);
    return source + (rangeOf(e.source).longest * turn || 0);
  }
  if (e.kind === "in" && e.right.kind === "range")
    return sum([e.left, ...partsOf(e.right)].map(mostWorkIn));
  const parts = sum(partsOf(e).map(mostWorkIn));
  if (e.kind === "call") return parts + 1 + mostWork(e.callee);
  if (e.kind === "dice") return parts + Math.max(0, Math.min(rangeOf(e.count).high, MOST_DICE));
  if (e.kind === "builtin" && FUNCTIONS[e.name].takes === "list") {
    const lists = e.name === "index" || e.name === "pick" ? [] : e.args;
    return parts + 1 + sum(lists.map((list) => rangeOf(list).longest));
  }
  if (e.kind === "range") return parts + rangeOf(e).longest;
  if (e.kind === "in" && searchesLongList(e)) return parts + rangeOf(e.right).longest;
  return parts + (e.kind === "roll" ? MOST_DICE : 0);
}

/** A list that the rule worked out may be long; one that it was given is as long as its input. */
export function searchesLongList({ right }: ExpressionOf<"in">): boolean {
  const given = right.kind === "field" || (right.kind === "local" && right.local.kind === "field");
  return !given && right.kind !== "range" && rangeOf(right).longest > SLIGHT_WORK;
}

const calledByUnbounded = memoised((ruleset: Ruleset): Set<Callable> => {
  const found = new Set<Callable>(
    [...ruleset.rules.values()].filter((rule) => mostWork(rule) > MOST_WORK),
  );
  for (const caller of found)
    if (caller.kind === "rule") for (const callee of caller.calls) found.add(callee);
  return found;
});

const meteredIn = memoised((ruleset: Ruleset) => {
  const metered: (callable: Callable) => boolean = memoised((callable: Callable) => {
    if (callable.kind === "table" || mostWork(callable) <= SLIGHT_WORK) return false;
    return calledByUnbounded(ruleset).has(callable) || [...callable.calls].some(metered);
  });
  return metered;
});

/**
 * Whether a rule counts its work as it runs: its work has no bound, or adds to some that has none.
 * So does a rule that calls one of those, since the callee spends from a count that it must start.
 */
export function isMetered(callable: Callable, ruleset: Ruleset): boolean {
  // The emitter asks this first, and then the ranges of the same rule.
  return meteredIn(ruleset)(findRanges(callable));
}

/** The same for an expression that belongs to no rule. */
export function isMeteredExpression(e: Expression, ruleset: Ruleset): boolean {
  const callees = within([e], "call").map(({ callee }) => findRanges(callee));
  return mostWorkIn(e) > MOST_WORK || callees.some((callee) => isMetered(callee, ruleset));
}

/** In a metered rule, the work that is paid for up front. Loops and varying dice pay as they go. */
export function fixedWork(
  expressions: readonly (Expression | undefined)[],
  ruleset: Ruleset,
): number {
  return sum(
    expressions.map((e) => {
      if (e === undefined) return 0;
      if (e.kind === "loop") return fixedWork([e.source], ruleset);
      const parts = fixedWork(partsOf(e), ruleset);
      if (e.kind === "call")
        return parts + 1 + (isMetered(e.callee, ruleset) ? 0 : mostWork(e.callee));
      return parts + (e.kind === "dice" && e.count.kind === "literal" ? Number(e.count.value) : 0);
    }),
  );
}

export function entryWork(rule: Rule, ruleset: Ruleset): number {
  return fixedWork(expressionsOf(rule), ruleset);
}
