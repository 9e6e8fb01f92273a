import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

// A build knows its own files by their hashes, which it lists in a ledger. It keeps two copies. The
// shared one is committed, so a clone or a pull brings it along with the files that it lists. The
// local one still covers the uncommitted files after a pull has replaced the shared one.
export const STATE_FOLDER = ".skywright";
export const LOCAL_LEDGER = `${STATE_FOLDER}/files`;
export const SHARED_LEDGER = `${STATE_FOLDER}/sources`;

/** A file that a build wrote. */
export interface Entry {
  /** Within the build's folder, with `/` between folders. */
  readonly path: string;
  readonly hash: string;
  /** Empty in a ledger of 0.1.0, as is `stamp`. */
  readonly format: string;
  /** Stands for the inputs from which the format was built. */
  readonly stamp: string;
}

/** Line ends do not count, because Git may change them. */
export function hashOf(content: Buffer): string {
  const normalised = content.includes("\r\n")
    ? Buffer.from(content.toString("latin1").replaceAll("\r\n", "\n"), "latin1")
    : content;
  return hash("sha256", normalised).slice(0, 16);
}

export function ledgerText(entries: readonly Entry[]): string {
  const sections = new Map<string, Entry[]>();
  for (const entry of entries.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    const heading = `# format ${entry.format} ${entry.stamp}`;
    const section = sections.get(heading) ?? [];
    section.push(entry);
    sections.set(heading, section);
  }
  const lines = [...sections].flatMap(([heading, section]) => [
    heading,
    ...section.map((entry) => `${entry.hash} ${entry.path}`),
  ]);
  return ["# What Skywright wrote here, and so may replace.", ...lines, ""].join("\n");
}

/** The entries of both ledgers. Lines of any other kind, such as a merge's markers, are skipped. */
export function readLedgers(folder: string): Entry[] {
  return [LOCAL_LEDGER, SHARED_LEDGER]
    .map((ledger) => join(folder, ledger))
    .filter((path) => existsSync(path))
    .flatMap((path) => parseLedger(readFileSync(path, "utf8")));
}

function parseLedger(text: string): Entry[] {
  let section = { format: "", stamp: "" };
  return text.split(/\r?\n/).flatMap((line) => {
    const [, format, stamp] = /^# format (\S+) (\S*)$/.exec(line) ?? [];
    if (format !== undefined && stamp !== undefined) section = { format, stamp };
    const [, digest, path] = /^([0-9a-f]{16}) (.+)$/.exec(line) ?? [];
    return digest && path ? [{ path, hash: digest, ...section }] : [];
  });
}
