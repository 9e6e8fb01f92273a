import { listed } from "../../runtime/words.js";
import { liesInside, YAML_EXTENSION } from "../source/files.js";
import type { SourceFile } from "../source/span.js";
import { closest } from "../source/suggest.js";
import { child, entriesOf, scalarAt, type Entry, type Mapping } from "../source/tree.js";
import { itemsOf, mappingOf } from "./edit-tree.js";
import { isGroup } from "./groups.js";
import type { Location } from "./locate.js";
import { readProseLock, type ProseLock } from "./prose-lock.js";
import type { Reading } from "./reading.js";
import { readSpreadsheets, unusedSpreadsheets, withoutSources } from "./spreadsheet/sources.js";
import type { Spreadsheet } from "./spreadsheet/sources.js";
import { attempt, readText, wholeFile } from "./text.js";
import { validate } from "./validate.js";
import { readYaml } from "./yaml/index.js";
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
  const { files, reporter } = reading;
  const { header, folder, wholeFolder } = location;
  const sources: SourceFile[] = [];
  const trees: Mapping[] = [];
  for (const path of wholeFolder ? [header, ...otherFiles(location, reading)] : [header]) {
    if (wholeFolder && !liesInside(files, folder, path)) {
      reporter.report("outside-folder", wholeFile(path), { path });
      continue;
    }
    const file = readText(path, reading);
    const tree = file && readYaml(file, reading);
    if (file) sources.push(file);
    if (file && tree === null && path === header) {
      reporter.report("empty-file", { file, start: 0, end: 0 }, undefined);
    }
    if (!tree) continue;
    const format = scalarAt(tree, "format");
    if (format && !reading.flawed.has(format) && Number(format.text) !== 1) {
      return reporter.report("unknown-format", format.span, { format: format.text });
    }
    validate(tree, reading);
    if (tree.kind !== "map") continue;
    if (path === header) requireHeader(tree, reading);
    else if (hasHeader(tree, reading)) continue;
    trees.push(tree);
  }
  const [first] = trees;
  const root =
    first && trees.length > 1 ? mappingOf(joinedEntries(trees, [], reading), first.span) : first;
  const lock = readProseLock(location, reading);
  if (root === undefined || reporter.failed) return undefined;
  const spreadsheets = readSpreadsheets(root, folder, reading);
  if (reporter.failed) return undefined;
  const unusedFiles = unusedSpreadsheets(location, spreadsheets, reading);
  return { root: withoutSources(root), files: sources, lock, spreadsheets, unusedFiles };
}

/** In the order of their names, with `2-` ahead of `10-`. Editors' hidden files are left out. */
function otherFiles({ header, folder }: Location, reading: Reading): string[] {
  const { files, reporter } = reading;
  const names = (attempt(folder, reading, () => files.list(folder)) ?? []).filter(
    (name) => !/^[.~]/.test(name),
  );
  for (const name of names.filter((other) => /\.ya?ml\.txt$/i.test(other))) {
    const facts = { name, mended: name.slice(0, -".txt".length) };
    reporter.report("ignored-file", wholeFile(files.join(folder, name)), facts);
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

function requireHeader(root: Mapping, { reporter, flawed }: Reading): void {
  // A misspelt key has been reported as that.
  const missing = ["id", "title"].filter((key) => !closest(key, root.entries.keys()));
  if (missing.length === 0 || flawed.has(root)) return;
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
  for (const { key } of group.slice(1)) {
    const earlier = group[0].key.span;
    const facts = () => ({ key: path.join("."), first: placeOf(earlier, key.span) });
    reading.reporter.report("duplicate-key", key.span, facts, earlier);
  }
  return first;
}
