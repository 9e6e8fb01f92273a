import { ruleError } from "./errors.js";

/** How far a double may have drifted from what pencil and paper give. */
function tolerance(x: number): number {
  return 1e-11 + 1e-14 * Math.abs(x);
}

export function floor(x: number): number {
  const below = Math.floor(x);
  return x !== below && below + 1 - x <= tolerance(x) ? below + 1 : below;
}

export function ceil(x: number): number {
  return -floor(-x);
}

export function trunc(x: number): number {
  return x < 0 ? ceil(x) : floor(x);
}

/** Halves go away from zero. */
export function round(x: number): number {
  return Number.isInteger(x) ? x : trunc(x < 0 ? x - 0.5 : x + 0.5);
}

/** `round`, for one whole number over another, which needs no tolerance. */
export function roundRatio(x: number): number {
  return x < 0 ? -Math.round(-x) : Math.round(x);
}

/** `a - b`, or 0 where the two differ by drift alone. */
export function compare(a: number, b: number): number {
  return Math.abs(a - b) <= tolerance(a) ? 0 : a - b;
}

/** The short decimal that `x` has drifted from, if there is one. */
export function tidy(x: number): number {
  if (Math.abs(x) < 1e-3) {
    const tiny = Math.round(x * 1e15) / 1e15;
    if (Math.abs(x - tiny) <= 1e-15 * Math.abs(x)) return tiny + 0;
  }
  if (Math.abs(x) > 1e9) return x;
  const short = Math.round(x * 1e6) / 1e6;
  return Math.abs(x - short) <= tolerance(x) ? short + 0 : x;
}

export function tidyOptional(x: number | null): number | null {
  return x === null ? null : tidy(x);
}

/** The remainder, with the sign of the divisor. */
export function mod(a: number, b: number): number {
  const rest = a % b;
  return rest !== 0 && rest < 0 !== b < 0 ? rest + b : rest;
}

/** `mod` where either side may have a fraction. */
export function fractionalMod(a: number, b: number): number {
  return tidy(a - b * floor(a / b));
}

export function clamp(x: number, low: number, high: number): number {
  return Math.min(Math.max(x, low), high);
}

export function sqrt(x: number, rule: string): number {
  if (x < 0) throw ruleError("negative-root", `${rule} took the square root of ${x}.`);
  return Math.sqrt(x);
}

/** The value at `rank`, stopping at the ends. */
export function valueAt<T>(values: readonly T[], rank: number): T {
  return values[clamp(rank, 0, values.length - 1)]!;
}
