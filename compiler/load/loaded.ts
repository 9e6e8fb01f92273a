import type { SourceFile } from "../source/span.js";
import { scalarAt, type Entry, type Mapping, type Scalar } from "../source/tree.js";
import type { Written } from "./folder.js";
import type { Touch } from "./house/patch.js";

/** A ruleset as one tree that fits the schema: its files merged, its house rules applied. */
export interface Loaded {
  readonly root: Mapping;
  /** Its own `source`, then those of the rulesets that it extends or imports from, each once. */
  readonly sources: readonly Mapping[];
  /** The files that the author of this ruleset wrote, as against those of what it extends. */
  readonly ownFiles: ReadonlySet<SourceFile>;
  /** What it extends, with several parents merged into one. */
  readonly base?: Loaded;
  /** Each ruleset under its `extends`. */
  readonly parents: readonly Loaded[];
  /** Each entry of its own `import`. */
  readonly imports: readonly Import[];
  /** What it did to its base. */
  readonly edits: readonly Touch[];
  /** Set where a mistake has been reported, and what holds it left out. */
  readonly isPartial?: boolean;
  /** Absent where no file holds it: for several parents merged, and for changes given as arguments. */
  readonly written?: Written;
}

export interface Import {
  readonly prefix: Scalar;
  readonly lender: Loaded;
  /** What it brings, under its new names. */
  readonly sections: readonly Entry[];
  /** The same as a ruleset of its own, before any change: what its prose was written for. */
  readonly borrowed: Loaded;
}

/** Only a partial ruleset has none. */
export function idOf(root: Mapping): string {
  return scalarAt(root, "id")?.text ?? "untitled";
}
