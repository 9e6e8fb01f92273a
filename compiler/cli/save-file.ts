import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import manifest from "../../package.json" with { type: "json" };
import { isRuleError } from "../../runtime/errors.js";
import { badSave, readSave, type Difference, type Save } from "../../runtime/saved/format.js";
import { isKeyed, isListOf, isText } from "../../runtime/saved/json.js";
import { diskFiles, filesRead } from "../build/disk.js";
import { updateFile, WriteError } from "../build/output/write.js";
import { locate } from "../load/locate.js";
import { bundledRulesets } from "../source/files.js";
import { inert, print, styled } from "./terminal.js";

/** Where a save's rules are. With no `path`, they are the bundled ruleset of its id. */
export interface Source {
  /** From the save's own folder, so that the two can be moved together. */
  readonly path?: string;
  readonly set?: readonly string[];
}

export type SaveFile = Save & { readonly source?: Source };

const MOST_DIFFERENCES_SHOWN = 5;
const MOST_STEPS_NAMED = 30;

/** The text of a save, however an editor encoded it. Empty where there is no file. */
export function textIn(bytes: Buffer | undefined): string {
  return bytes ? legacyHookDecode(bytes).trim() : "";
}

/** Changes a save while no other command can. `change` gives the new text, and what it did. */
export async function changeSave<T>(
  file: string,
  change: (text: string) => readonly [string, T],
): Promise<T> {
  let done: { readonly value: T } | undefined;
  await updateFile(file, (bytes) => {
    const [text, value] = change(textIn(bytes));
    done = { value };
    return text;
  });
  if (done === undefined) throw new WriteError(file, "it could not be read.");
  return done.value;
}

export function parseSave(file: string, text: string): SaveFile {
  return reading(file, () => {
    const json: unknown = JSON.parse(text);
    const { source = {} } = isKeyed(json) ? json : {};
    const save = readSave(json);
    if (!isSource(source)) throw badSave("Its source is damaged: it may have a path and a set.");
    return { ...save, source };
  });
}

function isSource(source: unknown): source is Source {
  return isKeyed(source) && isText(source["path"] ?? "") && isListOf(source["set"] ?? [], isText);
}

/** Names the file in any complaint that `read` makes of a save. */
export function reading<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const cause =
      error instanceof SyntaxError
        ? `It is not JSON (${error.message}).`
        : isRuleError(error) && error.code === "bad-encounter" && error.message;
    if (cause === false) throw error;
    throw badSave(`${file} cannot be played on, and is left as it is. ${cause}`);
  }
}

/** A save with a line for each key and for each step, which keeps a long game small and readable. */
export function saveText({ state, log, ...head }: Save, source: Source): string {
  const isPlain = source.path === undefined && !source.set?.length;
  const keys = Object.entries({ ...head, source: isPlain ? undefined : source, state })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)},\n`);
  const steps = log.map((entry) => `\n    ${JSON.stringify(entry)}`);
  return `{\n${keys.join("")}  "log": [${steps.join(",")}\n  ]\n}\n`;
}

/** The real folder of a save, which need not exist yet. */
function folderOf(file: string): string {
  const real = (path: string): string =>
    existsSync(path)
      ? realpathSync(path)
      : resolve(real(dirname(path)), relative(dirname(path), path));
  return dirname(real(resolve(file)));
}

/** How a save is to find the ruleset that a command named. */
export function pathFrom(file: string, target: string): string | undefined {
  const files = diskFiles();
  const location = locate(target, ".", files);
  if (location === undefined) return target;
  const path = realpathSync(location.wholeFolder ? location.folder : location.header);
  const bundled = [...bundledRulesets(files).values()].map((each) => realpathSync(each));
  return bundled.includes(path)
    ? undefined
    : relative(folderOf(file), path).replaceAll(sep, "/") || ".";
}

/** The ruleset of a save, as a command would name it. Undefined where it is no longer there. */
export function targetOf(file: string, { ruleset, source }: SaveFile): string | undefined {
  if (source?.path === undefined) return bundledRulesets(diskFiles()).get(ruleset);
  const path = resolve(folderOf(file), source.path);
  return existsSync(path) ? path : undefined;
}

/** Changes whenever the rules that this command has read could come out differently. */
export function fingerprintOf(set: readonly string[] = []): string {
  const hash = createHash("sha256").update(JSON.stringify([manifest.version, set]));
  for (const path of filesRead) hash.update(readFileSync(path));
  return hash.digest("hex").slice(0, 16);
}

export function printDifferences(differences: readonly Difference[]): void {
  if (differences.length === 0) return;
  const rest = differences.slice(MOST_DIFFERENCES_SHOWN).map(({ step }) => step);
  const more = rest.length > MOST_STEPS_NAMED ? ` and ${rest.length - MOST_STEPS_NAMED} more` : "";
  const named = rest.slice(0, MOST_STEPS_NAMED).join(", ") + more;
  const lines = [
    `${styled("yellow", "note:", process.stderr)} The rules have changed. The game goes on from what was logged.`,
    ...differences.slice(0, MOST_DIFFERENCES_SHOWN).map(({ message }) => `  ${inert(message)}`),
    ...(rest.length > 0 ? [`  So would these steps: ${named}.`] : []),
  ];
  print(lines.join("\n"), process.stderr);
}
