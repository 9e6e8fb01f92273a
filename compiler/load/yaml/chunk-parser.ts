import type { SourceFile } from "../../source/span.js";
import { enforce } from "../limits.js";
import { chunksOf, type Chunk } from "./chunks.js";
import { MOST_PROBLEMS, parse, type Parsed, type Problem } from "./parse.js";
import type { MapSyntax, Pair, ScalarSyntax } from "./syntax.js";

/** Parses one file time after time, and each time only the chunks that it has not just seen. */
export class ChunkParser {
  #earlier = new Map<string, Parsed>();
  #latest = new Map<string, Parsed>();

  /** Forgets all but the chunks that were met since the last call. */
  startRevision(): void {
    this.#earlier = this.#latest;
    this.#latest = new Map();
  }

  /** `text` lines up with the text of `file`. */
  parse(text: string, file: SourceFile): Parsed {
    const chunks = chunksOf(text);
    if (chunks === undefined) return parse(text, { file, start: 0, end: text.length });
    const problems: Problem[] = [];
    let values = 0;

    const mapOf = (entries: readonly Chunk[]): MapSyntax => {
      const pairs: Pair[] = [];
      let last = 0;
      for (const { start, end, group } of entries) {
        if (problems.length >= MOST_PROBLEMS) break;
        if (group) {
          const value = mapOf(group.chunks);
          pairs.push({ key: keyOf(group.key, start + group.indent), value, shift: 0 });
          last = value.end;
          continue;
        }
        const source = text.slice(start, end);
        const known = this.#latest.get(source) ?? this.#earlier.get(source);
        const parsed = known ?? parse(source, { file, start, end });
        this.#latest.set(source, parsed);
        enforce("nodes", (values += parsed.values), { file, start, end: start });
        for (const { offset, code } of parsed.problems)
          problems.push({ offset: start + offset, code });
        if (parsed.root?.kind !== "map") continue;
        for (const { key, value } of parsed.root.pairs) pairs.push({ key, value, shift: start });
        last = start + parsed.root.end;
      }
      const first = pairs[0];
      return { kind: "map", start: first ? first.shift + first.key.start : last, end: last, pairs };
    };
    return { root: mapOf(chunks), problems, values };
  }
}

function keyOf(text: string, start: number): ScalarSyntax {
  return { kind: "plain", start, end: start + text.length, text, beforeComment: false };
}
