import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hashOf, LOCAL_LEDGER, SHARED_LEDGER, STATE_FOLDER, type Entry } from "./ledger.js";

export interface OutputFile extends Entry {
  readonly content: Buffer;
}

export interface Survey {
  /** The files that match an entry, by path. */
  readonly own: ReadonlyMap<string, OutputFile>;
  /** The paths of everything else. A folder in which no entry lies is one path. */
  readonly foreign: readonly string[];
}

/** Files that are not a build's lie where it would write. */
export class InTheWay extends Error {
  constructor(readonly paths: readonly string[]) {
    super(paths.join(", "));
  }
}

/** Sorts what is in a folder by whether it matches one of `entries`. Links are never followed. */
export function survey(folder: string, entries: readonly Entry[]): Survey {
  // Where two entries match one file, the first counts.
  const known = new Map(entries.toReversed().map((each) => [`${each.hash} ${each.path}`, each]));
  const paths = new Set(entries.map(({ path }) => path));
  const folders = new Set([STATE_FOLDER, ...[...paths].flatMap(foldersAbove)]);
  const own = new Map<string, OutputFile>();
  const foreign: string[] = [];

  function walk(prefix: string): void {
    for (const item of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + item.name;
      if (item.isFile() && (path === LOCAL_LEDGER || path === SHARED_LEDGER)) continue;
      const content = item.isFile() && paths.has(path) && readFileSync(join(folder, path));
      const entry = content && known.get(`${hashOf(content)} ${path}`);
      if (item.isDirectory() && folders.has(path)) walk(`${path}/`);
      else if (content && entry) own.set(path, { ...entry, content });
      else foreign.push(path);
    }
  }

  walk("");
  return { own, foreign };
}

/** `a/b/c` lies in `a` and `a/b`. */
export function foldersAbove(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));
}
