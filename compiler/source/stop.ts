import type { Code, FactsOf } from "./catalogue/index.js";
import type { Reporter } from "./diagnostic.js";
import type { Span } from "./span.js";

// A mistake ends the checking of the piece that holds it, so that it gives one error and no more.

const STOPPED = new Error("A check stopped outside `attempt`.");

/** Reports a mistake and gives up on the piece at hand. */
export function fail<C extends Code>(
  reporter: Reporter,
  code: C,
  span: Span,
  facts: FactsOf<C> | (() => FactsOf<C>),
  other?: Span,
): never {
  reporter.report(code, span, facts, other);
  throw STOPPED;
}

/** Gives up on a piece that rests on a mistake already reported. */
export function stop(): never {
  throw STOPPED;
}

/** The result of `check`, or undefined where it gave up. */
export function attempt<T>(check: () => T): T | undefined {
  try {
    return check();
  } catch (error) {
    if (error !== STOPPED) throw error;
    return undefined;
  }
}

/** Checks every item, so that each mistake is reported, then gives up if there was any. */
export function checkEach<Item, T>(items: Iterable<Item>, check: (item: Item) => T): T[] {
  const results: T[] = [];
  let whole = true;
  for (const item of items) whole = attempt(() => results.push(check(item))) !== undefined && whole;
  return whole ? results : stop();
}
