import type { Reporter } from "../source/diagnostic.js";
import type { Files } from "../source/files.js";
import type { Node } from "../source/tree.js";
import type { Budget } from "./limits.js";

/** What the parts of one load share. */
export interface Reading {
  readonly files: Files;
  readonly reporter: Reporter;
  readonly budget: Budget;
  /** Nodes whose mistake has been reported, of which the schema need say nothing more. */
  readonly flawed: Set<Node>;
}
