import type { Fields } from "../../../runtime/value.js";
import type { Callable, Ruleset } from "../../model/ruleset.js";
import { memoised } from "../../model/walk.js";
import type { Version } from "./examples.js";

/** The inputs of one example, as each ruleset has them. */
export interface Case {
  /** Null for a rule's defaults. */
  readonly example: string | null;
  readonly was: Fields;
  readonly is: Fields;
}

/**
 * The inputs on which to compare a rule's odds: those of its examples. A rule with none tries its
 * defaults, and the examples of a rule that calls it.
 */
export function casesFor(old: Version, now: Version): Case[] {
  const own = exampleCases(old.callable, now.callable);
  if (own.length > 0) return own;
  const defaults = { example: null, was: {}, is: {} };
  const caller = callersIn(now.program.ruleset).get(now.callable);
  const earlier = caller && old.program.ruleset.rules.get(caller.name);
  if (!caller || !earlier) return [defaults];
  const borrowed = exampleCases(earlier, caller).map((each) => ({
    ...each,
    example: `${caller.name}.${each.example}`,
  }));
  return [defaults, ...borrowed];
}

/** For each rule or table, the first rule with examples that calls it. */
const callersIn = memoised(({ rules }: Ruleset) => {
  const callers = [...rules.values()].filter(({ examples }) => examples.length > 0).reverse();
  return new Map(
    callers.flatMap((caller) => Array.from(caller.calls, (callee) => [callee, caller] as const)),
  );
});

function exampleCases(old: Callable, now: Callable): Case[] {
  const current = new Map(now.examples.map(({ name, given }) => [name, given]));
  const earlier = new Set(old.examples.map(({ name }) => name));
  const cases = new Map<string, Case>();
  // Examples that roll come first: the others are mostly refusals.
  for (const { name, given } of old.examples.toSorted(
    (a, b) => Math.sign(b.dice.length) - Math.sign(a.dice.length),
  )) {
    const [key, is] = [JSON.stringify(given), current.get(name)];
    if (is && !cases.has(key)) cases.set(key, { example: name, was: given, is });
  }
  for (const { name, given, inherited } of now.examples) {
    const key = JSON.stringify(given);
    if (!inherited && !cases.has(key) && !earlier.has(name))
      cases.set(key, { example: name, was: given, is: given });
  }
  return [...cases.values()];
}
