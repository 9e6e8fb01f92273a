import { isRuleError } from "../errors.js";
import type { Reading } from "./readings.js";

/** A reading of the errors that another meets. */
export function errorsOf<T>(reading: Reading<T>): Reading<T> {
  return {
    gather: "set",
    read: (items, keys) =>
      attempt<string[]>(
        () => (reading.read(items, keys), []),
        (message) => [message],
      ),
  };
}

function attempt<T>(code: () => T, instead: (message: string) => T): T {
  try {
    return code();
  } catch (error) {
    if (isRuleError(error) && error.code !== "odds-too-costly") return instead(error.message);
    throw error;
  }
}

/** A reading that notes its errors and goes on. The rule itself meets them, if it gets that far. */
export function guarded<T>(reading: Reading<T>, failed: Set<Reading<T>>): Reading<T> {
  const note = (): never[] => (failed.add(reading), []);
  return {
    ...reading,
    read: (items, keys) => attempt(() => reading.read(items, keys), note),
    matchBy: reading.matchBy && ((items) => attempt(() => reading.matchBy?.(items) ?? [], note)),
    among: reading.among && (() => attempt(() => reading.among?.() ?? [], note)),
  };
}
