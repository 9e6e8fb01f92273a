// Every command writes its user's files through this module. The libraries are imported on first
// use, so that a command that only reads does not load them.
import { accessSync, constants, existsSync, lstatSync, mkdirSync, readFileSync } from "node:fs";
import { readlinkSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Readable } from "node:stream";
import { filesRead } from "../disk.js";

/** A file was left as it was. The message names it and says why. */
export class WriteError extends Error {
  override readonly name = "WriteError";

  constructor(path: string, reason: string) {
    super(`${path} was not written: ${reason}`);
  }
}

type Content = string | Uint8Array;

/** A lock that nobody has renewed for this long belongs to a process that was killed. */
const STALE_MILLISECONDS = 5000;
/** About a minute in all. The pauses are random so that waiting commands do not move in step. */
const RETRIES = { retries: 400, factor: 1, minTimeout: 100, randomize: true };

/**
 * Runs `task` while no other command holds the lock on `path`, which need not exist. A process that
 * stands still for some seconds loses its lock, so `task` must check before it commits a change.
 */
export async function withLock<T>(path: string, task: () => T | Promise<T>): Promise<T> {
  const { lock } = (await import("proper-lockfile")).default;
  const target = followLinks(path);
  mkdirSync(dirname(target), { recursive: true });
  // The library would retry for the whole minute in a folder that may not be written to.
  accessSync(dirname(target), constants.W_OK);
  const release = await lock(target, {
    lockfilePath: join(dirname(target), `.${basename(target)}.lock`),
    realpath: false,
    stale: STALE_MILLISECONDS,
    retries: RETRIES,
    onCompromised() {},
  }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ELOCKED" ? new WriteError(path, "another command is writing it.") : error;
  });
  try {
    return await task();
  } finally {
    // The work is done either way, and a lock that could not be removed goes stale.
    await release().catch(() => {});
  }
}

/** Replaces a file in one step, through any link, and keeps its mode. It makes missing folders. */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  refuseInput(path);
  const { writeFile } = await import("atomically");
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device, such as /dev/stdout, must be written to and never replaced.
    if (stats && !stats.isFile()) return writeFileSync(path, content);
    // A rename would replace even a file that is marked read-only.
    if (stats) accessSync(path, constants.W_OK);
    // Given a string, the library takes a short write on a full disk for a whole one.
    await writeFile(followLinks(path), Readable.from([content]));
  } catch (error) {
    throw isSystemError(error) ? new WriteError(path, error.message) : error;
  }
}

/**
 * Reads, changes and writes a file under its lock. `change` gets the file's bytes, or nothing if
 * there is no file, and gives the new content, or nothing to leave the file alone.
 */
export async function updateFile(
  path: string,
  change: (before: Buffer | undefined) => Content | undefined | Promise<Content | undefined>,
): Promise<void> {
  refuseInput(path);
  if (existsSync(path) && !statSync(path).isFile()) throw new WriteError(path, "it is not a file.");
  const read = (): Buffer | undefined => (existsSync(path) ? readFileSync(path) : undefined);
  await withLock(path, async () => {
    const before = read();
    const after = await change(before);
    if (after === undefined) return;
    if (read()?.toString("latin1") !== before?.toString("latin1"))
      throw new WriteError(path, "something else changed it meanwhile. Run the command again.");
    await writeAtomically(path, after);
  });
}

/** Throws if `path` is, by any name, a file that this process has read as a ruleset or an input. */
export function refuseInput(path: string): void {
  if ([...filesRead].some((input) => isSameFile(input, path)))
    throw new WriteError(path, "this command reads it. Name another file.");
}

/** Whether two paths name one file, which need not exist yet. */
export function isSameFile(a: string, b: string): boolean {
  return followLinks(a) === followLinks(b);
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

/** The real path of `path`, even where it, or the file that it links to, is yet to be made. */
function followLinks(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  // Only the native call gives the true letter case on Windows and macOS. A pipe has no real path.
  if (stats)
    return stats.isFile() || stats.isDirectory() ? realpathSync.native(path) : resolve(path);
  const parent = dirname(resolve(path));
  if (parent === resolve(path)) return parent;
  const folder = followLinks(parent);
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    ? followLinks(resolve(folder, readlinkSync(path)))
    : join(folder, basename(path));
}
