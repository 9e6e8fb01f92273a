import type { SourceFile } from "../source/span.js";
import type { Mapping } from "../source/tree.js";
import type { Cost } from "./limits.js";
import { ChunkParser } from "./yaml/chunk-parser.js";

/** A file that has no mistake and fits the schema, with what it counts towards the limits. */
export interface SoundFile {
  readonly tree: Mapping;
  readonly cost: Cost;
}

/** What is kept of one file from earlier loads. */
export interface CachedFile {
  /** Its text when it was last read. */
  source?: SourceFile;
  /** The last version that had no mistake. */
  sound?: SoundFile;
  /** @internal The published declarations must not need the types of `yaml`. */
  readonly parser: ChunkParser;
}

/**
 * Lets a load skip what earlier ones did. It compares texts, so it need not be told what changed.
 * A file with the same text gives the same nodes, and no tree is ever altered.
 */
export class LoadCache {
  readonly #byPath = new Map<string, CachedFile>();

  at(path: string): CachedFile {
    const cached = this.#byPath.get(path) ?? { parser: new ChunkParser() };
    this.#byPath.set(path, cached);
    return cached;
  }
}
