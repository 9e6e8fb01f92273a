import { readFileSync } from "node:fs";
import { diskFiles, readInput } from "../build/disk.js";
import { updateFile } from "../build/output/write.js";
import { recordFor } from "../check/freshness.js";
import { compile } from "../index.js";
import { lockText, PROSE_LOCK } from "../load/prose-lock.js";
import { hintText } from "../source/hint.js";
import { suggest } from "../source/suggest.js";
import { WrongCall } from "./failure.js";
import { opened } from "./open.js";
import { inert, print } from "./terminal.js";

/** Records what a ruleset's prose was written for. Stale prose is accepted only where it is named. */
export async function accept(
  target: string,
  paths: readonly string[],
  { all = false }: { readonly all?: boolean },
): Promise<void> {
  // No command may write over its inputs, so the record is not read as one.
  const bytes = (path: string): Uint8Array =>
    (path.endsWith(PROSE_LOCK) ? readFileSync : readInput)(path);
  const files = { ...diskFiles(), bytes };
  const { loaded, prose } = opened(compile(target, files, { examples: false }));
  const lock = loaded.written?.lock;
  if (!lock || !prose) throw new WrongCall(`\`${target}\` has no file to keep a record beside.`);
  const stale = [...prose.stale, ...prose.inherited];
  const covers = (typed: string, path: string): boolean =>
    `${path}.`.startsWith(`${typed}.`) || path.startsWith(`rules.${typed}.`);
  const stray = paths.find((typed) => !stale.some((path) => covers(typed, path)));
  if (stray !== undefined)
    throw new WrongCall(
      `No prose at \`${stray}\` is stale. ${stale.length > 0 ? hintText(suggest(stray, stale)) : ""}`.trim(),
    );

  const isAccepted = (path: string): boolean => all || paths.some((typed) => covers(typed, path));
  const entries = recordFor(loaded, files, isAccepted);
  const text = lockText(entries);
  await updateFile(lock.path, (before) => (before?.toString() === text ? undefined : text));

  const recorded = new Set(entries.map(({ path }) => path));
  const isSettled = (path: string): boolean => isAccepted(path) && recorded.has(path);
  const list = (heading: string, some: readonly string[]): string[] =>
    some.length > 0 ? [heading, ...some.map((path) => `  ${path}`)] : [];
  const lines = [
    `${lock.path} records what the prose was written for.`,
    ...list("Accepted:", stale.filter(isSettled)),
    ...list(
      "Still stale, and not printed. Rewrite each, or name it after this command if it is true:",
      stale.filter((path) => !isSettled(path)),
    ),
  ];
  print(inert(lines.join("\n")));
}
