import type { Hint } from "../hint.js";

/** How one kind of mistake is reported. `Facts` is what the wording needs to know. */
export interface CatalogueEntry<Facts> {
  readonly severity: "error" | "warning";
  /** What the code means, for the list of messages in the docs. */
  readonly meaning: string;
  readonly word: (facts: Facts) => Wording;
  /** The declarations that the mistake involves, by name, so that it can be traced to an edit. */
  readonly names?: (facts: Facts) => readonly string[];
}

/** What is wrong, then what to do about it, both in a homebrewer's words. */
export type Wording = readonly [message: string, hint: Hint];

export function error<Facts = void>(
  meaning: string,
  word: (facts: Facts) => Wording,
  names?: (facts: Facts) => readonly string[],
): CatalogueEntry<Facts> {
  return { severity: "error", meaning, word, names };
}

export function warning<Facts = void>(
  meaning: string,
  word: (facts: Facts) => Wording,
): CatalogueEntry<Facts> {
  return { severity: "warning", meaning, word };
}
