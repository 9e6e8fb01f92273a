import type { Reporter } from "../source/diagnostic.js";
import type { Files } from "../source/files.js";
import type { Reference } from "../source/references.js";
import type { Node } from "../source/tree.js";
import type { Budget } from "./limits.js";
import type { Loaded } from "./loaded.js";

/** What the parts of one load share. */
export interface Reading {
  readonly files: Files;
  readonly reporter: Reporter;
  readonly budget: Budget;
  /** Nodes whose mistake has been reported, of which the schema need say nothing more. */
  readonly flawed: Set<Node>;
}

/** What only the checker can say of a ruleset that another imports from. */
export interface Resolution {
  readonly references: readonly Reference[];
  readonly isStale: (prose: Node) => boolean;
}

/** Undefined once it has reported an error. */
export type NameResolver = (
  lender: Loaded,
  reporter: Reporter,
  files: Files,
) => Resolution | undefined;
