import type { Casting } from "../../model/casting.js";
import type { Mapping } from "../../source/tree.js";

/** What checking found out about one declaration. It holds no place, so it outlives an edit above it. */
export interface Facts {
  /** The names that its logic looked up, whether or not they were found. */
  readonly reads: readonly string[];
  /** The same for its prose and examples, on which no other declaration rests. */
  readonly quotes: readonly string[];
  /** The declarations that its prose tells of, which must be checked with it. */
  readonly tells: readonly string[];
  /** The rules and tables that it calls, in the order written. */
  readonly calls: readonly string[];
  /** The constants, enums, inputs and steps that it saves from being unused. */
  readonly uses: readonly string[];
  /** All that the rest of its scene can see of it. */
  readonly wiring: readonly string[];
  /** For an action that runs a rule. The rule's wording rests on it. */
  readonly casting?: Casting;
  /** It has a warning or a note, which is found afresh each time and not stored. */
  readonly recheck?: boolean;
  /** Its examples have not been run since they were last reached. */
  readonly unproved?: boolean;
}

/** The part of a proof that is plain JSON. */
export interface Findings {
  /** By the key of each declaration. */
  readonly facts: Readonly<Record<string, Facts>>;
  /** Every unit as it is spelt, in the order written. */
  readonly spellings: readonly string[];
  /** At least the number of values that defaults and presets fill in. */
  readonly copies: number;
}

/** What is known of a tree that compiled without error. */
export interface Proof extends Findings {
  readonly root: Mapping;
}
