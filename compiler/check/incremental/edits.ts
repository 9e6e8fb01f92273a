import type { Path } from "../../load/house/forms.js";
import { child, entriesOf, type Entry, type Mapping, type Node } from "../../source/tree.js";
import { declarationsOf, SECTIONS, type Declaration } from "./declarations.js";

/** How far an edit can be felt. Each depth includes those before it. */
export const Depth = {
  none: 0,
  /** Prose or examples, on which nothing else rests. */
  wording: 1,
  /** A value or a formula. */
  meaning: 2,
  /** A key has come or gone. */
  outline: 3,
} as const;

/** A declaration that differs between two trees, apart from where it lies in its file. */
export interface Edit {
  readonly key: string;
  readonly depth: number;
  /** What it was and what it is. There is only one if it was added or removed. */
  readonly versions: readonly Declaration[];
}

/** Undefined where declarations have changed places, since their order decides which comes first. */
export function editsBetween(before: Mapping, after: Mapping): Edit[] | undefined {
  if (before === after) return [];
  const [olds, nows] = [declarationsOf(before), declarationsOf(after)];
  const edits: Edit[] = [];
  const survivors: string[] = [];
  for (const [key, old] of olds) {
    if (nows.has(key)) survivors.push(key);
    else edits.push({ key, depth: Depth.outline, versions: [old] });
  }
  let place = 0;
  for (const [key, now] of nows) {
    const old = olds.get(key);
    if (old && survivors[place++] !== key) return undefined;
    const depth = old ? compareEntries(old.entry, now.entry, now, []) : Depth.outline;
    if (depth > Depth.none) edits.push({ key, depth, versions: old ? [old, now] : [now] });
  }
  return edits;
}

/** `inner` is the path from the declaration to these entries. */
function compareEntries(old: Entry, now: Entry, owner: Declaration, inner: Path): number {
  if (old === now) return Depth.none;
  const was =
    old.was && now.was
      ? compare(old.was, now.was, owner, inner)
      : Number(old.was !== now.was) * Depth.meaning;
  const key = isFromSameFile(old.key, now.key) ? Depth.none : Depth.meaning;
  const depth = Math.max(was, key, compare(old.value, now.value, owner, inner));
  return depth > Depth.wording && isWording(old, now, owner, inner) ? Depth.wording : depth;
}

function compare(old: Node, now: Node, owner: Declaration, inner: Path): number {
  if (old === now) return Depth.none;
  let depth: number = isFromSameFile(old, now) ? Depth.none : Depth.meaning;
  if (old.kind === "scalar" && now.kind === "scalar") {
    const isSame =
      old.text === now.text &&
      old.style === now.style &&
      old.beforeComment === now.beforeComment &&
      old.flawed === now.flawed;
    return isSame ? depth : Depth.meaning;
  }
  if (old.kind === "list" && now.kind === "list") {
    if (old.items.length !== now.items.length) return Depth.outline;
    for (const [index, item] of now.items.entries())
      depth = Math.max(depth, compare(old.items[index] ?? item, item, owner, inner));
    return depth;
  }
  if (old.kind !== "map" || now.kind !== "map") return Depth.outline;
  const [olds, nows] = [ownEntries(old, owner, inner), ownEntries(now, owner, inner)];
  if (olds.length !== nows.length) return Depth.outline;
  for (const [index, entry] of nows.entries()) {
    const [earlier, name] = [olds[index], entry.key.text];
    if (earlier?.key.text !== name) return Depth.outline;
    if (!isGroup(name, owner, inner))
      depth = Math.max(depth, compareEntries(earlier, entry, owner, [...inner, name]));
    else if (namesIn(earlier) !== namesIn(entry)) return Depth.outline;
  }
  return depth;
}

/** Whose file a node is in decides whether its mistakes are reported. */
function isFromSameFile({ span: { file: a } }: Node, { span: { file: b } }: Node): boolean {
  return a.path === b.path && a.prefix === b.prefix;
}

function isGroup(name: string, { path }: Declaration, inner: Path): boolean {
  const [section = ""] = path;
  return path.length === 2 && inner.length === 0 && SECTIONS.get(section)?.includes(name) === true;
}

/** A scene rests on which actions, tactics and setups it has. No other holder rests on its parts. */
function ownEntries(node: Mapping, owner: Declaration, inner: Path): Entry[] {
  return entriesOf(node).filter(
    ({ key: { text } }) =>
      !isGroup(text, owner, inner) || (owner.path[0] === "scenes" && text !== "examples"),
  );
}

function namesIn({ value }: Entry): string {
  return entriesOf(value)
    .map(({ key }) => key.text)
    .join();
}

const PROSE = new Set(["text", "summary", "ruling", "ref", "when_text"]);
/** The groups of a rule, a table or a record whose members have prose, and are not plain data. */
const DESCRIBED = new Set(["inputs", "steps", "requires", "modifiers", "outcomes", "fields"]);

function isWording(old: Entry, now: Entry, { path, entry }: Declaration, inner: Path): boolean {
  const [section, , group] = path;
  const [first = "", , last = first] = inner;
  if (inner.length === 1 && first === "examples") return true;
  if (old.value.kind !== "scalar" || now.value.kind !== "scalar" || !PROSE.has(last)) return false;
  // A preset's field, or a value of an enum in its short form, may be named `text`.
  if (group === "presets" || (section === "enums" && !child(entry.value, "values"))) return false;
  return inner.length === 1 || (inner.length === 3 && section !== "scenes" && DESCRIBED.has(first));
}
