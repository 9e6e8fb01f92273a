import type { Reporter } from "../source/diagnostic.js";
import type { Files } from "../source/files.js";
import type { Reference } from "../source/references.js";
import type { Node } from "../source/tree.js";
import { LoadCache } from "./cache.js";
import { Damage } from "./damage.js";
import { Budget } from "./limits.js";
import type { Loaded } from "./loaded.js";

/** What the parts of one load share. */
export interface Reading {
  readonly files: Files;
  readonly reporter: Reporter;
  readonly budget: Budget;
  /** Nodes whose mistake has been reported, of which the schema need say nothing more. */
  readonly flawed: Set<Node>;
  readonly damage: Damage;
  readonly cache: LoadCache;
}

export function startReading(files: Files, reporter: Reporter, cache = new LoadCache()): Reading {
  return { files, reporter, budget: new Budget(), flawed: new Set(), damage: new Damage(), cache };
}

/** Marks a node that holds a mistake, and keeps the schema from saying more of it. */
export function markFlawed(node: Node, { flawed, damage }: Reading): void {
  flawed.add(node);
  damage.mark(node);
}

/** The reading for a stage that builds on earlier ones, and so says nothing if they have failed. */
export function nextStage(reading: Reading): Reading {
  return reading.reporter.failed ? { ...reading, reporter: reading.damage.unheard } : reading;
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
