import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { diff as compare, type Diff } from "../execute/diff/index.js";
import { changeInWords, diffInWords } from "../execute/diff/words.js";
import { WrongCall } from "./failure.js";
import { open, opened } from "./open.js";
import { inert, print, printJson, styled } from "./terminal.js";

interface DiffOptions {
  readonly set?: readonly string[];
  readonly changeset?: string | true;
  readonly json?: boolean;
}

export function diff(
  first: string,
  second: string | undefined,
  { set, changeset, json }: DiffOptions,
): void {
  const after = open(second ?? first, { set });
  const base = second === undefined ? after.base() : open(first);
  if (base === undefined) {
    throw new WrongCall(
      `\`${first}\` extends nothing. Name a second ruleset to compare it with, or try a change with --set.`,
    );
  }
  const found = compare(opened(base), after);
  const written = changeset && writeChangeset(found, changeset === true ? ".changeset" : changeset);
  if (json) return printJson({ ...found, ...(written && { changeset: written }) });

  const others = second === undefined && !set ? after.loaded.parents.length - 1 : 0;
  const from = others > 0 ? `the ${others + 1} rulesets that it extends` : found.before.title;
  print(
    styled(
      "bold",
      `${found.after.title}, against ${from === found.after.title ? "what it was" : from}`,
    ),
  );
  if (found.changes.length === 0) print("\nNo rule, table, figure or sheet differs.");
  for (const { heading, lines } of diffInWords(found)) {
    print(`\n${styled("bold", heading)}`);
    for (const line of lines) print(`  ${inert(line)}`);
  }
  if (written) print(`\nWrote ${inert(written)}`);
}

/** Named after its own text, so that asking twice gives one file. */
function writeChangeset({ after, release, changes }: Diff, folder: string): string | undefined {
  if (release.level === "none") return undefined;
  const escaped = (text: string): string =>
    text.replaceAll(/[\\`*_[\]<>&~|#]/g, "\\$&").replaceAll(/\s+/g, " ");
  const items = changes.map((change) => `- ${escaped(changeInWords(change))}`);
  // A changelog makes the first line a list item of its own.
  const summary = ["Changes to the rules:", "", ...items].join("\n");
  const text = `---\n"${after.id}": ${release.level}\n---\n\n${summary}\n`;
  const path = join(
    folder,
    `${after.id}-${createHash("sha256").update(text).digest("hex").slice(0, 8)}.md`,
  );
  mkdirSync(folder, { recursive: true });
  if (!existsSync(path)) writeFileSync(path, text, { flag: "wx" });
  return path;
}
