import type { Code, FactsOf } from "./catalogue/index.js";
import type { Reporter } from "./diagnostic.js";
import type { Span } from "./span.js";

// An error aborts the check of the definition that holds it, so that one mistake gives one message.

const STOPPED = new Error("A check stopped outside `attempt`.");

/** Reports a mistake and aborts the current check. */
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

/** Aborts a check that depends on something whose error is already reported. */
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
