import { factorOf } from "../../runtime/units.js";
import type { Field, RowKey } from "./ruleset.js";

/**
 * A row's key as it is printed. 0–10 and 11–30 mph meet, but 0–15 and 16.5–45 km/h would not, so
 * converted bands of whole numbers are widened until they do: ">15–45 km/h".
 */
export function shownBand(key: RowKey, { type, unit, min, max }: Field): RowKey {
  const { low, high } = key;
  if (type.kind !== "integer" || factorOf(unit) === undefined || low === high) return key;
  const lowExcluded = Number.isFinite(low) && low !== min && !meetAbove(low - 1);
  const highExcluded = Number.isFinite(high) && high !== max && meetAbove(high);
  return {
    ...key,
    low: lowExcluded ? low - 1 : low,
    high: highExcluded ? high + 1 : high,
    lowExcluded,
    highExcluded,
  };
}

/** Whether the bands that end at `n` and start at `n + 1` meet at the second, as the rounder. */
function meetAbove(n: number): boolean {
  return (n + 1) % 5 === 0;
}
