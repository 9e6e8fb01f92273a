import { ruleError } from "./errors.js";

/** How far a double may have drifted from what pencil and paper give. Never as far as a half. */
function tolerance(x: number): number {
  return Math.min(1e-11 + 1e-14 * Math.abs(x), 0.2);
}

export function floor(x: number): number {
  const below = Math.floor(x);
  return below + 1 - x <= tolerance(x) ? below + 1 : below;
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
  const size = Math.abs(x);
  if (size < 1e3) {
    const scale = size < 1e-3 ? 1e15 : 1e9;
    const fine = Math.round(x * scale) / scale;
    if (Math.abs(x - fine) <= 2e-15 * size) return fine + 0;
  }
  if (size > 1e9) return size < 1e13 ? shortest(x, 3e-16 * size) : x;
  const short = Math.round(x * 1e6) / 1e6;
  return Math.abs(x - short) <= tolerance(x) ? short + 0 : x;
}

/** The decimal of fewest places, up to six, that lies within `error` of `x`; or else `x`. */
function shortest(x: number, error: number): number {
  for (let scale = 1; scale <= 1e6; scale *= 10) {
    const short = Math.round(x * scale) / scale;
    if (Math.abs(x - short) <= error) return short + 0;
  }
  return x;
}

/** `a + b`. Where two large fractions nearly cancel, what is left has all the drift of both. */
export function plus(a: number, b: number): number {
  const sum = a + b;
  const size = Math.abs(a);
  return size > 1e3 && size < 1e13 && Math.abs(sum) < size / 16 ? shortest(sum, 5e-16 * size) : sum;
}

export function minus(a: number, b: number): number {
  return plus(a, -b);
}

// These two take no branch, since a processor cannot guess which row or modifier will apply.

export function oneIf(holds: unknown): number {
  return +(holds === true);
}

/** `amount`, or else 0 and never −0. */
export function amountIf(holds: unknown, amount: number): number {
  return +(holds === true) * amount + 0;
}

/** JavaScript tells −0 apart from 0, and no rule should. */
export function noMinusZero(x: number): number {
  return x + 0;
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
  return tidy(minus(a, b * floor(a / b)));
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
