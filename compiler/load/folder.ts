import { listed } from "../../runtime/words.js";
import { liesInside, YAML_EXTENSION } from "../source/files.js";
import type { SourceFile } from "../source/span.js";
import { closest } from "../source/suggest.js";
import { child, entriesOf, type Entry, type Mapping } from "../source/tree.js";
import { itemsOf, mappingOf, scalarOf } from "./edit-tree.js";
import { readFile, type FileRead } from "./file.js";
import { isGroup } from "./groups.js";
import { idOf } from "./loaded.js";
import type { Location } from "./locate.js";
import { readProseLock, type ProseLock } from "./prose-lock.js";
import { nextStage, type Reading } from "./reading.js";
import { readSpreadsheets, unusedSpreadsheets, withoutSources } from "./spreadsheet/sources.js";
import type { Spreadsheet } from "./spreadsheet/sources.js";
import { attempt, wholeFile } from "./text.js";
import { placeOf } from "./yaml/walk.js";

/** What one author wrote: a file, or the files of a folder as one tree. */
export interface Written {
  readonly root: Mapping;
  /** The header's file comes first. */
  readonly files: readonly SourceFile[];
  readonly lock: ProseLock;
  /** What its `presets_from` name. Those keys are taken out of `root`. */
  readonly spreadsheets: readonly Spreadsheet[];
  readonly unusedFiles: ReturnType<typeof unusedSpreadsheets>;
}

export const HEADER_KEYS = new Set([
  "id",
  "title",
  "version",
  "text",
  "source",
  "extends",
  "import",
  "format",
]);

export function readWritten(location: Location, reading: Reading): Written | undefined {
  const { files, reporter, damage } = reading;
  const { header, folder, wholeFolder } = location;
  const sources: SourceFile[] = [];
  const trees: Mapping[] = [];
  for (const path of wholeFolder ? [header, ...otherFiles(location, reading)] : [header]) {
    const { file, tree, isSalvaged, isTooNew }: FileRead =
      wholeFolder && !liesInside(files, folder, path)
        ? (reporter.report("outside-folder", wholeFile(path), { path }) ?? {})
        : readFile(path, reading);
    if (isTooNew) return undefined;
    if (file) sources.push(file);
    if (file && tree === null && path === header)
      reporter.report("empty-file", { file, start: 0, end: 0 }, undefined);
    const stage = isSalvaged ? nextStage(reading) : reading;
    if (tree?.kind === "map" && path === header) requireHeader(tree, stage);
    if (tree?.kind === "map" && (path === header || !hasHeader(tree, stage)))
      trees.push(damage.pruned(tree));
    else if (tree !== null) damage.loseTrack();
  }
  const joined = trees.length > 1 ? joinedEntries(trees, [], reading) : undefined;
  const [first] = trees;
  const lock = readProseLock(location, reading);
  if (first?.span.file.path !== header) return undefined;
  const root = joined ? mappingOf(joined, first.span) : first;
  const stage = nextStage(reading);
  const spreadsheets = readSpreadsheets(root, folder, stage);
  if (stage === reading && reporter.failed) damage.loseTrack();
  const unusedFiles = unusedSpreadsheets(location, spreadsheets, stage);
  return { root: withoutSources(titled(root)), files: sources, lock, spreadsheets, unusedFiles };
}

/** A model has a title, even where that line is missing or at fault. */
function titled(root: Mapping): Mapping {
  if (root.entries.has("title")) return root;
  const title = { key: scalarOf("title", root.span), value: scalarOf(idOf(root), root.span) };
  return mappingOf([...root.entries.values(), title], root.span);
}

/** In the order of their names, with `2-` ahead of `10-`. Editors' hidden files are left out. */
function otherFiles({ header, folder }: Location, reading: Reading): string[] {
  const { files, reporter, damage } = reading;
  const listing = attempt(folder, reading, () => files.list(folder));
  if (listing === undefined) damage.loseTrack();
  const names = listing?.filter((name) => !/^[.~]/.test(name)) ?? [];
  for (const name of names.filter((other) => /\.ya?ml\.txt$/i.test(other))) {
    const facts = { name, mended: name.slice(0, -".txt".length) };
    reporter.report("ignored-file", wholeFile(files.join(folder, name)), facts);
    damage.loseTrack();
  }
  const sortable = (name: string): string =>
    name.toLowerCase().replaceAll(/\d+/g, (digits) => digits.padStart(16, "0")) + name;
  const headerPath = files.stat(header)?.realPath;
  return names
    .filter((name) => YAML_EXTENSION.test(name))
    .sort((a, b) => (sortable(a) < sortable(b) ? -1 : 1))
    .map((name) => files.join(folder, name))
    .filter((path) => {
      const info = files.stat(path);
      return info?.kind !== "folder" && info?.realPath !== headerPath;
    });
}

function requireHeader(root: Mapping, { reporter, flawed, damage }: Reading): void {
  // A misspelt key has been reported as that.
  const missing = ["id", "title"].filter((key) => !closest(key, root.entries.keys()));
  if (missing.length === 0 || flawed.has(root)) return;
  damage.loseTrack();
  const lines = missing.map((key) => (key === "id" ? "`id: kite-duel`" : "`title: Kite Duel`"));
  reporter.report("missing-key", (entriesOf(root)[0]?.key ?? root).span, {
    owner: "A ruleset",
    keys: listed(missing.map((key) => `its own \`${key}\``)),
    hint: `At the top of the file, write something like ${listed(lines)}. If this file is one part of a folder, name the folder.`,
  });
}

function hasHeader(root: Mapping, { reporter }: Reading): boolean {
  const key = entriesOf(root).find((entry) => HEADER_KEYS.has(entry.key.text))?.key;
  if (key) reporter.report("header-outside-ruleset-file", key.span, { key: key.text });
  return key !== undefined;
}

function joinedEntries(
  maps: readonly Mapping[],
  path: readonly string[],
  reading: Reading,
): Entry[] {
  const groups = new Map<string, [Entry, ...Entry[]]>();
  for (const entry of maps.flatMap(entriesOf)) {
    const group = groups.get(entry.key.text);
    if (group) group.push(entry);
    else groups.set(entry.key.text, [entry]);
  }
  return Array.from(groups, ([name, group]) => joinEntries(group, [...path, name], reading));
}

function joinEntries(
  group: readonly [Entry, ...Entry[]],
  path: readonly string[],
  reading: Reading,
): Entry {
  // A record is declared where its fields are, and a scene where its figures are.
  const first =
    group.find(({ value }) => child(value, "fields") ?? child(value, "figures")) ?? group[0];
  if (group.length === 1) return first;
  const values = [first, ...group.filter((entry) => entry !== first)].map(({ value }) => value);
  if (path.length === 1 && path[0] === "remove") {
    const items = values.flatMap(itemsOf);
    return { key: first.key, value: { kind: "list", items, span: first.value.span } };
  }
  if (isGroup(path)) {
    const maps = (path.length === 1 ? group.map(({ value }) => value) : values).filter(
      (value) => value.kind === "map",
    );
    const [top] = maps;
    return top
      ? { key: first.key, value: mappingOf(joinedEntries(maps, path, reading), top.span) }
      : first;
  }
  reading.damage.loseTrack();
  for (const { key } of group.slice(1)) {
    const earlier = group[0].key.span;
    const facts = () => ({ key: path.join("."), first: placeOf(earlier, key.span) });
    reading.reporter.report("duplicate-key", key.span, facts, earlier);
  }
  return first;
}
