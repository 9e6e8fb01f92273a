import type { Style } from "./words.js";

export type Relation = "==" | "!=" | "<" | "<=" | ">" | ">=" | "beats" | "meets" | "in" | "between";

type Word = "yes" | "no" | "none" | "nothing" | "and" | "comma" | "semicolon" | "because" | "from";
type Verdict =
  | "line"
  | "dice"
  | "showing"
  | "noDice"
  | "row"
  | "outcome"
  | "passed"
  | "failed"
  | "met"
  | "unmet"
  | "more";
type OfModifiers = "term" | "total" | "nothingApplies" | "notApplied" | "unapplied" | "outstacked";

/** The fixed words that only a run can choose among. They are formatted when a package is built. */
export type Sentences = Readonly<
  Record<
    Relation | `not ${Relation}` | Word | Verdict | OfModifiers,
    (...slots: string[]) => string
  >
>;

/** English has no `style`. */
export type Vocabulary = Sentences & { readonly style?: Style };
