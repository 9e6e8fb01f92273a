import type { Fields } from "../../../runtime/value.js";
import type { Callable } from "../../model/ruleset.js";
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
  const caller = [...now.program.ruleset.rules.values()].find(
    ({ calls, examples }) => calls.has(now.callable) && examples.length > 0,
  );
  const earlier = caller && old.program.ruleset.rules.get(caller.name);
  if (!caller || !earlier) return [defaults];
  const borrowed = exampleCases(earlier, caller).map((each) => ({
    ...each,
    example: `${caller.name}.${each.example}`,
  }));
  return [defaults, ...borrowed];
}

function exampleCases(old: Callable, now: Callable): Case[] {
  const current = new Map(now.examples.map(({ name, given }) => [name, given]));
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
    if (!inherited && !cases.has(key) && !old.examples.some((other) => other.name === name))
      cases.set(key, { example: name, was: given, is: given });
  }
  return [...cases.values()];
}
