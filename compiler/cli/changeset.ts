import { hash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { withLock, writeAtomically, WriteError } from "../build/output/write.js";
import type { Diff } from "../execute/diff/index.js";
import { changeInWords } from "../execute/diff/words.js";
import { inlineYaml } from "../load/edit-tree.js";
import type { Loaded } from "../load/loaded.js";

/**
 * Writes a diff as a changeset, in place of the last one against the same earlier ruleset. Its name
 * holds a digest of that ruleset, and one of its own text, which shows whether it has been edited.
 */
export function writeChangeset(
  diff: Diff,
  before: Loaded,
  folder: string,
): Promise<string | undefined> {
  const prefix = `${diff.after.id}-${digest(inlineYaml(before.root))}-`;
  const nameOf = (text: string): string => `${prefix}${digest(text.replaceAll("\r\n", "\n"))}.md`;
  const text = diff.release.level === "none" ? undefined : changesetOf(diff);
  mkdirSync(folder, { recursive: true });
  return withLock(join(folder, prefix), async () => {
    const name = text && nameOf(text);
    const written = readdirSync(folder).filter((each) => each.startsWith(prefix));
    const outdated = written.filter((each) => each !== name);
    const edited = outdated.find(
      (each) => each !== nameOf(readFileSync(join(folder, each), "utf8")),
    );
    if (edited !== undefined) {
      throw new WriteError(
        "The changeset",
        `it would replace ${join(folder, edited)}, which has been edited. Delete or rename that first.`,
      );
    }
    if (text && name && !written.includes(name)) await writeAtomically(join(folder, name), text);
    for (const each of outdated) rmSync(join(folder, each));
    return name && join(folder, name);
  });
}

function digest(text: string): string {
  return hash("sha256", text).slice(0, 8);
}

function changesetOf({ after, release, changes }: Diff): string {
  const escaped = (text: string): string =>
    text.replaceAll(/[\\`*_[\]<>&~|#]/g, "\\$&").replaceAll(/\s+/g, " ");
  const items = changes.map((change) => `- ${escaped(changeInWords(change))}`);
  // A changelog makes the first line a list item of its own.
  const summary = ["Changes to the rules:", "", ...items].join("\n");
  return `---\n"${after.id}": ${release.level}\n---\n\n${summary}\n`;
}
