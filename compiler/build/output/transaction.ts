import { chmodSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import stubbornFs from "stubborn-fs";
import { STATE_FOLDER } from "./ledger.js";
import { foldersAbove } from "./survey.js";

/** A file's new content. Without one, the file is deleted. */
export type Change = readonly [path: string, content?: Buffer];

const STAGING_PREFIX = "staging-";

/** Windows refuses a rename for as long as a virus scanner or an indexer has the file open. */
export function rename(from: string, to: string): void {
  stubbornFs.retry.renameSync({ timeout: 2000 })(from, to);
}

/**
 * Makes the changes in order, or undoes them if one fails. New contents are first written to a
 * staging folder, so each file is whole at every moment. Every change is a rename from or to that
 * folder, so a build that has lost its lock, and with it the folder, can change nothing more.
 */
export function applyChanges(folder: string, changes: readonly Change[]): void {
  const staging = mkdtempSync(join(folder, STATE_FOLDER, STAGING_PREFIX));
  let staged = 0;

  /** Does the slow part of a change, and gives the rename that completes it. */
  function prepare([path, content]: Change): () => void {
    const [target, temporary] = [join(folder, path), join(staging, String(staged++))];
    if (content === undefined) {
      return () => {
        rename(target, temporary);
        removeEmptyFolders(folder, path, changes);
      };
    }
    writeFileSync(temporary, content);
    if (isFile(target)) chmodSync(temporary, statSync(target).mode);
    return () => {
      mkdirSync(dirname(target), { recursive: true });
      rename(temporary, target);
    };
  }

  const undo: Change[] = [];
  try {
    const steps = changes.map((change) => ({ path: change[0], commit: prepare(change) }));
    for (const { path, commit } of steps) {
      const target = join(folder, path);
      const before = isFile(target) ? readFileSync(target) : undefined;
      commit();
      undo.push([path, before]);
    }
  } catch (error) {
    for (const change of undo.toReversed()) prepare(change)();
    throw error;
  } finally {
    discard(staging);
  }
}

/** Clears what killed builds have left. The caller must hold the folder's lock. */
export function discardStaging(folder: string): void {
  for (const name of readdirSync(join(folder, STATE_FOLDER)))
    if (name.startsWith(STAGING_PREFIX)) discard(join(folder, STATE_FOLDER, name));
}

function discard(staging: string): void {
  try {
    rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // The build itself is unharmed, and the next one tries again.
  }
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Removes the folders that deleting `path` has emptied, unless a new file will go in them. */
function removeEmptyFolders(folder: string, path: string, changes: readonly Change[]): void {
  for (const parent of foldersAbove(path).toReversed()) {
    if (changes.some(([other, content]) => content && other.startsWith(`${parent}/`))) return;
    try {
      rmdirSync(join(folder, parent));
    } catch {
      // It holds something else, or Windows has it in use.
      return;
    }
  }
}
