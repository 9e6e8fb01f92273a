import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

/** Gives a maker of folders outside the checkout, which are removed after the file's tests. */
export function scratchFolders() {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), "skywright-")));
  afterAll(() => rmSync(parent, { recursive: true, force: true }));
  return (files: Record<string, string> = {}) => writeFiles(mkdtempSync(join(parent, "t")), files);
}

export function writeFiles(folder: string, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** The few tests that make a repository are skipped on a machine that has only Node. */
export const hasGit = () => spawnSync("git", ["--version"]).status === 0;
