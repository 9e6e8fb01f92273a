import type { SourceFile } from "../source/span.js";
import type { Mapping } from "../source/tree.js";

/** A ruleset as one tree that fits the schema: its files merged, its house rules applied. */
export interface Loaded {
  readonly root: Mapping;
  /** Its own `source`, then those of the rulesets that it extends, each once. */
  readonly sources: readonly Mapping[];
  /** The files that the author of this ruleset wrote, as against those of what it extends. */
  readonly ownFiles: ReadonlySet<SourceFile>;
  /** What it extends, with several parents merged into one. */
  readonly base?: Loaded;
}
