/** No input is larger, which leaves room to add several without losing a digit. */
export const LARGEST_NUMBER = 1e15;
export const MOST_DICE = 10_000;
export const MOST_SIDES = 1_000_000;
export const MOST_EXPLOSIONS = 100;
/** Loop turns, calls and dice in one evaluation. */
export const MOST_WORK = 10_000_000;

/** A field's lowest and highest number, as code and messages write them. */
export function writtenBounds({ min, max }: { min?: number; max?: number }): [string, string] {
  const largest = LARGEST_NUMBER.toExponential().replace("+", "");
  return [String(min ?? `-${largest}`), String(max ?? largest)];
}
