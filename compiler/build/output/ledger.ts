import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Files by their paths within one folder, with `/` between folders. */
export type Contents = ReadonlyMap<string, Buffer>;

// A build knows its own files by their hashes. One ledger lists them all. The other lists those
// worth committing and is committed with them, so that a clone or a pull brings its proof along.
const ALL = ".skywright/files";
const COMMITTED = ".skywright/sources";
const WORTH_COMMITTING =
  /^(src\/(?!runtime\/)|sheets\/(?!play\.html$).*\.(md|html|svg)$|package\.json$|README\.md$|LICENSE$)/;

/** Git may change line ends, which is no edit. */
function entryOf(path: string, content: Buffer): string {
  const same = content.includes("\r\n")
    ? Buffer.from(content.toString("latin1").replaceAll("\r\n", "\n"), "latin1")
    : content;
  return `${hash("sha256", same).slice(0, 16)} ${path}`;
}

/** `files`, and the ledgers that list them. `edition` stands for the rules that they were made from. */
export function withLedgers(files: Contents, edition: string): Contents {
  const entries = [...files.keys()]
    .toSorted()
    .map((path) => [path, entryOf(path, files.get(path)!)]);
  const text = (lines: readonly (string | undefined)[]): Buffer =>
    Buffer.from(["# What Skywright wrote here, and so may replace.", ...lines, ""].join("\n"));
  const committed = entries.filter(([path]) => WORTH_COMMITTING.test(path!));
  return new Map([
    ...files,
    [ALL, text([`# edition ${edition}`, ...entries.map(([, entry]) => entry)])],
    [COMMITTED, text(committed.map(([, entry]) => entry))],
  ]);
}

export interface Survey {
  /** What a build wrote and nobody has edited, and whatever is already as it is wanted. */
  readonly own: Contents;
  /** Everything else. A folder that holds nothing of a build's is one entry. */
  readonly foreign: readonly string[];
  /** Those of `own` that the last build made from the rules that `edition` stands for. */
  ofEdition(edition: string): Contents;
}

export function survey(folder: string, wanted: Contents): Survey {
  const linesOf = (ledger: string): string[] =>
    existsSync(join(folder, ledger))
      ? readFileSync(join(folder, ledger), "utf8").split(/\r?\n/)
      : [];
  const lastBuild = new Set(linesOf(ALL));
  const listed = new Set([...lastBuild, ...linesOf(COMMITTED)]);
  const paths = new Set([ALL, COMMITTED, ...wanted.keys()]);
  for (const line of listed) paths.add(line.slice(line.indexOf(" ") + 1));
  const folders = new Set([...paths].flatMap(foldersAbove));
  const own = new Map<string, Buffer>();
  const foreign: string[] = [];
  const isOwn = (path: string, content: Buffer): boolean =>
    path === ALL ||
    path === COMMITTED ||
    wanted.get(path)?.equals(content) ||
    listed.has(entryOf(path, content));

  function walk(prefix: string): void {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + entry.name;
      const content = entry.isFile() && paths.has(path) && readFileSync(join(folder, path));
      if (entry.isDirectory() && folders.has(path)) walk(`${path}/`);
      else if (content && isOwn(path, content)) own.set(path, content);
      else foreign.push(path);
    }
  }

  if (existsSync(folder)) walk("");
  return {
    own,
    foreign,
    ofEdition: (edition) =>
      new Map(
        lastBuild.has(`# edition ${edition}`)
          ? [...own].filter(([path, content]) => lastBuild.has(entryOf(path, content)))
          : [],
      ),
  };
}

/** `a/b/c` lies in `a` and `a/b`. */
export function foldersAbove(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));
}
