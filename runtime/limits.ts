/** No input is larger, which leaves room to add several without losing a digit. */
export const LARGEST_NUMBER = 1e15;
export const MOST_DICE = 10_000;
export const MOST_SIDES = 1_000_000;
export const MOST_EXPLOSIONS = 100;
/** A die keeps at least 1 face in 100, so only dice that are stuck reach this. */
export const MOST_REROLLS = 10_000;
/** Loop turns, calls and dice in one evaluation. */
export const MOST_WORK = 10_000_000;

/** A field's lowest and highest number, as messages write them. */
export function writtenBounds({
  min = -LARGEST_NUMBER,
  max = LARGEST_NUMBER,
}: {
  min?: number;
  max?: number;
}): string[] {
  return [min, max].map((end) =>
    Math.abs(end) === LARGEST_NUMBER ? `${end / 1e15}e15` : `${end}`,
  );
}
