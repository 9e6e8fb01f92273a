/** How one kind of mistake is reported. `Facts` is what the wording needs to know. */
export interface CatalogueEntry<Facts> {
  readonly severity: "error" | "warning";
  /** What the code means, for the list of messages in the docs. */
  readonly meaning: string;
  readonly word: (facts: Facts) => Wording;
}

/** What is wrong, then what to do about it, both in a homebrewer's words. */
export type Wording = readonly [message: string, hint: string];

export function error<Facts = void>(
  meaning: string,
  word: (facts: Facts) => Wording,
): CatalogueEntry<Facts> {
  return { severity: "error", meaning, word };
}

export function warning<Facts = void>(
  meaning: string,
  word: (facts: Facts) => Wording,
): CatalogueEntry<Facts> {
  return { severity: "warning", meaning, word };
}
