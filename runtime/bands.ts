/** The values from `low` to `high`. */
export interface Band {
  readonly low: number;
  readonly high: number;
}

/** A band as it is written, where `<5` leaves out its end. */
export interface Ends extends Band {
  readonly lowExcluded?: boolean;
  readonly highExcluded?: boolean;
}

/** Reads `5`, `1-2`, `9+`, `<=0` and the like. `point` reads one value. */
export function endsIn(
  text: string,
  point: (word: string) => number | undefined,
): Ends | undefined {
  const only = point(text);
  if (only !== undefined) return { low: only, high: only };
  const [, mark, word] = /^([<>]=?)(.+)$/.exec(text) ?? [];
  const from = point(word ?? /^(.+?)(?:\+| or more)$/.exec(text)?.[1] ?? "");
  if (from !== undefined) {
    return mark?.startsWith("<")
      ? { low: -Infinity, high: from, highExcluded: mark === "<" }
      : { low: from, high: Infinity, lowExcluded: mark === ">" };
  }
  const upTo = point(/^(.+?)(?:-| or less)$/.exec(text)?.[1] ?? "");
  if (upTo !== undefined) return { low: -Infinity, high: upTo };
  // A dash may also be a sign or part of a label, so each is tried as the divider.
  for (const { 0: divider, index } of text.slice(0, 200).matchAll(/ to |\.\.|-/g)) {
    const [first, last] = [text.slice(0, index), text.slice(index + divider.length).trim()];
    // Zeros alone mean 100 at the end of a band, but not at its start.
    const low = /^0{2,4}$/.test(first.trim()) ? 0 : point(first.replace(/^>/, ""));
    const high = point(last.replace(/^</, ""));
    if (low !== undefined && high !== undefined) {
      return { low, high, lowExcluded: first.startsWith(">"), highExcluded: last.startsWith("<") };
    }
  }
  return undefined;
}

export function isInBand(value: number, band: Band | undefined): boolean {
  return band !== undefined && value >= band.low && value <= band.high;
}
