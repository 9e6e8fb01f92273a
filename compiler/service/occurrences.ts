import type { Analysis } from "../analysis/index.js";
import type { Definition } from "../analysis/symbols.js";
import { pathText } from "../load/house/forms.js";
import { outlineOf } from "../load/house/outline.js";
import { follow } from "../load/house/paths.js";
import type { Loaded } from "../load/loaded.js";
import { memoised } from "../model/walk.js";
import type { SourceFile, Span } from "../source/span.js";
import type { Mapping } from "../source/tree.js";
import { inputsGivenByScenes } from "./by-name.js";

/** One place where a name is written. */
export interface Occurrence {
  readonly span: Span;
  readonly definition: Definition;
}

/** A whole path, or in backticks the bare name of a constant, as a ruling gives it. */
const MENTION =
  /(?<![\w.])(?:measures|enums|constants|records|tables|rules|requires|scenes|diagrams|sheets)(?:\.\w+)+|(?<=`)\w+(?=`)/gi;

const SPREAD_SECTION = /^(records|scenes):.*(?:\n(?:[ #].*|$))*/gm;

/** Tells one place from another, also between two compilations of the same text. */
export function placeKey({ file, start }: Span): string {
  return `${start} ${file.path}`;
}

/** Every definition and use. One place may stand for several things, as an action does for its rule. */
export const occurrencesIn = memoised((analysis: Analysis): readonly Occurrence[] => {
  const { definitions, uses } = analysis.index;
  const named = definitions.filter(({ kind }) => kind !== "item");
  const byPath = new Map(named.map((each) => [each.path.join("."), each]));
  const { root, ownFiles } = analysis.loaded;
  return [
    ...uses,
    ...inputsGivenByScenes(analysis),
    ...definitions.map((definition) => ({ span: definition.span, definition })),
    ...[...ownFiles].flatMap((file) => [
      ...mentionsIn(file, root, byPath),
      ...continuationsIn(file, byPath),
    ]),
  ];
});

/** The checker notes only where a path leads, and nothing of a path in a comment. This gives each name along it. */
function mentionsIn(
  file: SourceFile,
  root: Mapping,
  byPath: ReadonlyMap<string, Definition>,
): Occurrence[] {
  return [...file.text.matchAll(MENTION)].flatMap(({ 0: typed, index }) => {
    const words = typed.toLowerCase().split(".");
    const isBare = words.length === 1;
    return words.flatMap((word, at) => {
      const before = words.slice(0, at);
      const { path, rest } = follow(root, [...(isBare ? ["constants"] : before), word].join("."));
      const definition = rest.length === 0 && byPath.get(path.join("."));
      const start = index + before.join("").length + at;
      return definition ? { definition, span: { file, start, end: start + word.length } } : [];
    });
  });
}

/** The keys under which a file adds to a record or a scene. The loader keeps only one file's key. */
function continuationsIn(file: SourceFile, byPath: ReadonlyMap<string, Definition>): Occurrence[] {
  return [...file.text.matchAll(SPREAD_SECTION)].flatMap(({ 0: block, 1: section, index }) => {
    const keys = [...block.matchAll(/^( +)(["']?)(\w+)\2:/gm)];
    return keys.flatMap(({ 1: indent = "", 2: quote = "", 3: name = "", index: line }) => {
      const definition = indent === keys[0]?.[1] && byPath.get(`${section}.${name}`);
      const start = index + line + indent.length + quote.length;
      return definition ? { definition, span: { file, start, end: start + name.length } } : [];
    });
  });
}

/** The name that is written at an offset, or that ends there. */
export function occurrenceAt(
  analysis: Analysis,
  file: string,
  offset: number,
): Occurrence | undefined {
  const found = occurrencesIn(analysis).filter(
    ({ span }) => span.start <= offset && offset <= span.end && span.file.path === file,
  );
  // Where no name can be picked out of a path, the whole path is given, and holds the other names.
  return found.toSorted((a, b) => lengthOf(a.span) - lengthOf(b.span))[0];
}

function lengthOf({ start, end }: Span): number {
  return end - start;
}

const keysOf = memoised(
  (root: Mapping) => new Map(outlineOf(root).map(({ path, key }) => [pathText(path), key])),
);

/** Where a base declares something. A house rule that changes it has only pointed at it. */
export function declarationInBase({ base }: Loaded, definition: Definition): Span | undefined {
  const key =
    base && definition.kind !== "item" && keysOf(base.root).get(pathText(definition.path));
  if (!key) return undefined;
  return declarationInBase(base, definition) ?? key.span;
}
