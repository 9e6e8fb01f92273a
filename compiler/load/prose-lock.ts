import { liesInside, YAML_EXTENSION, type Files } from "../source/files.js";
import type { SourceFile } from "../source/span.js";
import type { Location } from "./locate.js";
import type { Reading } from "./reading.js";
import { readText } from "./text.js";

export const PROSE_LOCK = "prose.lock";

/** One piece of prose, with digests of its words and of the logic that they were written for. */
export interface LockEntry {
  readonly path: string;
  readonly words: string;
  readonly logic: string;
}

/** The record, beside a ruleset, of what its prose was written for. */
export interface ProseLock {
  /** Where it is, or would be. */
  readonly path: string;
  /** Absent where the ruleset has none. */
  readonly file?: SourceFile;
}

const HEADING = `# What logic each piece of prose was written for: its path, then digests of the words and the logic.
# \`skywright accept\` writes this file. After a merge conflict, keep the lines of both sides.
`;

export function readProseLock(location: Location, reading: Reading): ProseLock {
  const path = lockPath(location, reading.files);
  const exists =
    reading.files.stat(path)?.kind === "file" && liesInside(reading.files, location.folder, path);
  return { path, file: exists ? readText(path, reading) : undefined };
}

export function lockPath({ header, folder, wholeFolder }: Location, files: Files): string {
  return wholeFolder
    ? files.join(folder, PROSE_LOCK)
    : header.replace(YAML_EXTENSION, `.${PROSE_LOCK}`);
}

/** Other lines, such as comments and the marks of a merge conflict, record nothing. */
export function parseLock(text: string): LockEntry[] {
  return Array.from(
    text.matchAll(/^(\S+) +([\da-f]{8}) +([\da-f]{8})[ \r]*$/gm),
    ([, path = "", words = "", logic = ""]) => ({ path, words, logic }),
  );
}

/** In the order of their paths, so that moving a rule changes no line. */
export function lockText(entries: readonly LockEntry[]): string {
  const lines = entries.map(({ path, words, logic }) => `${path} ${words} ${logic}\n`);
  return HEADING + [...new Set(lines)].toSorted().join("");
}
