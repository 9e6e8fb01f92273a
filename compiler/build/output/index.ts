import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { foldersAbove, survey, withLedgers, type Contents } from "./ledger.js";

/** Files that are not a build's lie where it would write. */
export class InTheWay extends Error {
  readonly paths: readonly string[];

  constructor(paths: readonly string[]) {
    super(paths.join(", "));
    this.paths = paths;
  }
}

export interface Replacement {
  readonly files: Contents;
  /** Stands for the rules that the files were made from. */
  readonly edition: string;
  /** Which other files of the last build stay, if it was of the same edition. */
  readonly keeps: (path: string) => boolean;
}

interface Replaced {
  readonly changed: boolean;
  readonly removed: readonly string[];
}

/**
 * Replaces a build's folder whole: the new one is written beside it, the two change places, and
 * whatever else the old one held is moved across. The next build finishes what a killed one left.
 */
export function replaceFolder(path: string, { files, edition, keeps }: Replacement): Replaced {
  const folder = existsSync(path) ? realpathSync(path) : resolve(path);
  mkdirSync(dirname(folder), { recursive: true });
  finishKilledBuilds(folder);
  if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new InTheWay([path]);

  const found = survey(folder, files);
  const kept = [...found.ofEdition(edition)].filter(([file]) => keeps(file));
  const wanted = withLedgers(new Map([...kept, ...files]), edition);
  // Letter case tells no two names apart on Windows or macOS.
  const needed = new Set(
    [...wanted.keys()]
      .flatMap((file) => [file, ...foldersAbove(file)])
      .map((file) => file.toLowerCase()),
  );
  const obstacles = found.foreign.filter((file) => needed.has(file.toLowerCase()));
  if (obstacles.length > 0) throw new InTheWay(obstacles.map((file) => join(path, file)));
  const removed = [...found.own.keys()].filter((file) => !wanted.has(file));
  const changed =
    removed.length > 0 ||
    [...wanted].some(([file, content]) => !found.own.get(file)?.equals(content));
  if (changed) swapIn(folder, wanted);
  return { changed, removed };
}

/** `new` holds only what a build wrote. `old` may hold what it did not. */
function beside(folder: string, age: "new" | "old", pid: number | string = process.pid): string {
  return join(dirname(folder), `.${basename(folder)}.skywright-${age}-${pid}`);
}

function swapIn(folder: string, files: Contents): void {
  const [fresh, old] = [beside(folder, "new"), beside(folder, "old")];
  try {
    for (const each of new Set([...files.keys()].map((file) => dirname(file))))
      mkdirSync(join(fresh, each), { recursive: true });
    for (const [file, content] of files) writeFileSync(join(fresh, file), content);
    if (existsSync(folder)) renameSync(folder, old);
    renameSync(fresh, folder);
  } finally {
    settle(folder, process.pid);
  }
}

/** Ends a swap from wherever it stopped, forwards if the new folder is in place and else back. */
function settle(folder: string, pid: number | string): void {
  const [fresh, old] = [beside(folder, "new", pid), beside(folder, "old", pid)];
  if (existsSync(old) && !existsSync(folder)) renameSync(old, folder);
  rmSync(fresh, { recursive: true, force: true });
  if (!existsSync(old)) return;
  moveAcross(survey(old, new Map()).foreign, old, folder);
  // Half deleted, it could no longer show which files were a build's.
  renameSync(old, fresh);
  rmSync(fresh, { recursive: true });
}

function moveAcross(paths: readonly string[], from: string, to: string): void {
  const stranded = paths.flatMap((path) => {
    const [source, target] = [join(from, path), join(to, path)];
    const there = lstatSync(target, { throwIfNoEntry: false });
    if (there === undefined) {
      mkdirSync(dirname(target), { recursive: true });
      renameSync(source, target);
      return [];
    }
    const here = lstatSync(source);
    if (here.isDirectory() && there.isDirectory()) {
      moveAcross(readdirSync(source), source, target);
      return [];
    }
    const same =
      here.isFile() && there.isFile() && readFileSync(source).equals(readFileSync(target));
    return same ? [] : [source];
  });
  if (stranded.length > 0) throw new InTheWay(stranded);
}

function finishKilledBuilds(folder: string): void {
  const prefixes = (["new", "old"] as const).map((age) => basename(beside(folder, age, "")));
  const pids = readdirSync(dirname(folder)).flatMap((name) =>
    prefixes.filter((prefix) => name.startsWith(prefix)).map(({ length }) => name.slice(length)),
  );
  for (const pid of new Set(pids))
    if (/^\d+$/.test(pid) && !isAnotherProcess(Number(pid))) settle(folder, pid);
}

function isAnotherProcess(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
