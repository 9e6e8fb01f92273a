// What it takes to build over a folder that 0.1.0 wrote.
import { chmodSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { realpathSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readLedgers, STATE_FOLDER, type Entry } from "./ledger.js";
import runtimeHashes from "./legacy-runtime.json" with { type: "json" };
import { InTheWay, survey } from "./survey.js";
import { rename } from "./transaction.js";

/**
 * The entries of a folder's ledgers, with what 0.1.0 left out: each file's format and, from the
 * shared ledger, its copy of the runtime, which is the same in every package.
 */
export function upgradeEntries(entries: readonly Entry[]): Entry[] {
  if (entries.every(({ format }) => format !== "")) return [...entries];
  const runtime = Object.entries(runtimeHashes).map(([path, hash]) => ({
    path,
    hash,
    format: "",
    stamp: "",
  }));
  return [...entries, ...runtime].map((entry) => ({
    ...entry,
    format: entry.format || legacyFormatOf(entry.path),
    stamp: entry.stamp || "0.1.0",
  }));
}

function legacyFormatOf(path: string): string {
  if (!path.startsWith("sheets/")) return "ts";
  if (path === "sheets/play.html") return "play";
  return /\.(html|pdf)$/.exec(path)?.[1] ?? "md";
}

/**
 * 0.1.0 wrote `.ID.skywright-new-PID` beside the folder, renamed the folder `.ID.skywright-old-PID`,
 * and then moved the user's files across. This brings back what a killed build left in the second.
 */
export function recoverLeftovers(path: string): void {
  const folder = realpathSync(path);
  const prefix = `.${basename(folder)}.skywright-`;
  for (const name of readdirSync(dirname(folder)).toSorted()) {
    if (!name.startsWith(prefix) || !/^(new|old)-\d+$/.test(name.slice(prefix.length))) continue;
    const leftover = join(dirname(folder), name);
    const disposable = leftover.replace(/old(?=-\d+$)/, "new");
    if (leftover !== disposable) {
      restore(leftover, folder);
      // If it were half deleted under its own name, a build's files could pass for the user's.
      rename(leftover, disposable);
    }
    rmSync(disposable, { recursive: true, force: true, maxRetries: 3 });
  }
}

function restore(old: string, folder: string): void {
  if (readLedgers(folder).length > 0)
    return moveAcross(survey(old, readLedgers(old)).foreign, old, folder);
  // No build took its place, so all of it comes back. The ledgers go last, to mark that as done.
  chmodSync(folder, statSync(old).mode);
  const names = readdirSync(old).filter((name) => name !== STATE_FOLDER);
  moveAcross(names, old, folder);
  if (existsSync(join(old, STATE_FOLDER))) moveAcross([STATE_FOLDER], old, folder);
}

function moveAcross(paths: readonly string[], from: string, to: string): void {
  const stranded: string[] = [];
  for (const path of paths) {
    const [source, target] = [join(from, path), join(to, path)];
    const [here, there] = [lstatSync(source), lstatSync(target, { throwIfNoEntry: false })];
    if (there === undefined) {
      mkdirSync(dirname(target), { recursive: true });
      rename(source, target);
    } else if (here.isDirectory() && there.isDirectory()) {
      moveAcross(readdirSync(source), source, target);
    } else if (!here.isFile() || !there.isFile()) stranded.push(source);
    else if (!readFileSync(source).equals(readFileSync(target))) stranded.push(source);
  }
  if (stranded.length > 0) throw new InTheWay(stranded);
}
