import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { hashOf, ledgerText, LOCAL_LEDGER, readLedgers, SHARED_LEDGER } from "./ledger.js";
import { recoverLeftovers, upgradeEntries } from "./legacy.js";
import { foldersAbove, InTheWay, survey, type OutputFile } from "./survey.js";
import { applyChanges, discardStaging, type Change } from "./transaction.js";
import { isSameFile, withLock } from "./write.js";

export { InTheWay };

/** All the files of one format. */
export interface BuiltFormat {
  readonly format: string;
  /** Stands for the inputs from which they were built. It has no spaces. */
  readonly stamp: string;
  /** By their paths within the folder, with `/` between folders. */
  readonly files: ReadonlyMap<string, string | Uint8Array>;
}

export interface FolderUpdate {
  readonly changed: boolean;
  /** The files that these formats had before, and have no longer. */
  readonly removed: readonly string[];
  /** The files of other formats, which are left as they were. */
  readonly kept: readonly OutputFile[];
}

/**
 * Brings some formats up to date in a build's folder, file by file. It replaces and deletes only
 * what a build wrote, unless that has been edited since or is among the `inputs` of this one.
 */
export async function updateFolder(
  folder: string,
  built: readonly BuiltFormat[],
  inputs: readonly string[] = [],
): Promise<FolderUpdate> {
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new InTheWay([folder]);
  return withLock(join(folder, LOCAL_LEDGER), () => {
    discardStaging(folder);
    recoverLeftovers(folder);
    return update(folder, built, inputs);
  });
}

function update(
  folder: string,
  built: readonly BuiltFormat[],
  inputs: readonly string[],
): FolderUpdate {
  const wanted = built.flatMap(outputFiles);
  const { own, foreign } = survey(folder, [...wanted, ...upgradeEntries(readLedgers(folder))]);
  const paths = new Set(wanted.map(({ path }) => path));
  const isRebuilt = (file: OutputFile): boolean =>
    built.some(({ format }) => format === file.format);
  const others = [...own.values()].filter(({ path }) => !paths.has(path));
  const kept = others.filter((file) => !isRebuilt(file));
  const removed = others.filter(isRebuilt).map(({ path }) => path);
  const written = wanted.filter(({ path, content }) => !own.get(path)?.content.equals(content));

  const touched = [...removed, ...written.map(({ path }) => path)];
  const obstacles = [
    ...clashing(foreign, [...paths, LOCAL_LEDGER, SHARED_LEDGER]),
    ...touched.filter(
      (path) => own.has(path) && inputs.some((input) => isSameFile(input, join(folder, path))),
    ),
  ];
  if (obstacles.length > 0) throw new InTheWay(obstacles.map((path) => join(folder, path)));

  const ledger = Buffer.from(ledgerText([...wanted, ...kept]));
  const ledgers = [SHARED_LEDGER, LOCAL_LEDGER];
  if (touched.length > 0 || !ledgers.every((path) => holds(join(folder, path), ledger))) {
    applyChanges(folder, [
      // Until the last step the ledger lists both builds, so the next can finish a killed one.
      [LOCAL_LEDGER, Buffer.from(ledgerText([...own.values(), ...written]))],
      // Deletions come first, since on Windows and macOS a new `a.md` is the old `A.md`.
      ...removed.map((path): Change => [path]),
      ...written.map(({ path, content }): Change => [path, content]),
      ...ledgers.map((path): Change => [path, ledger]),
    ]);
  }
  return { changed: touched.length > 0, removed, kept };
}

function outputFiles({ format, stamp, files }: BuiltFormat): OutputFile[] {
  return Array.from(files, ([path, data]) => {
    const content = Buffer.from(data);
    return { path, hash: hashOf(content), format, stamp, content };
  });
}

/** Those of `foreign` whose names `paths` need. Windows and macOS ignore letter case. */
function clashing(foreign: readonly string[], paths: readonly string[]): string[] {
  const needed = new Set(
    paths.flatMap((path) => [path, ...foldersAbove(path)]).map((path) => path.toLowerCase()),
  );
  return foreign.filter((path) => needed.has(path.toLowerCase()));
}

function holds(path: string, content: Buffer): boolean {
  return existsSync(path) && hashOf(readFileSync(path)) === hashOf(content);
}
