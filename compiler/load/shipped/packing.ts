import type { SourceFile } from "../../source/span.js";
import { entriesOf, type Entry, type Node, type Scalar } from "../../source/tree.js";
import type { Cost } from "../limits.js";

// A tree is packed as a string of small numbers. It is unpacked beside the text that it was read
// from, so most scalars need only their place.

export interface Packed {
  readonly numbers: string;
  /** The texts that the numbers refer to. */
  readonly words: readonly string[];
  readonly cost: Cost;
}

// Each node starts with its kind, plus flags. The first three kinds are the styles of a scalar.
const STYLES = ["plain", "quoted", "block"] as const;
const MAP = 3;
const LIST = 4;
/** An alias or a `<<` repeats this node or entry, which has been marked as shared. */
const REPEAT = 5;
const KIND_BITS = 7;
const IS_WORD = 8;
const BEFORE_COMMENT = 16;
/** On a key, this marks its entry. */
const IS_SHARED = 32;

/** A number is written in this base, lowest digit first. All but the last have the base added. */
const BASE = 46;
const FIRST_DIGIT = "#".charCodeAt(0);

/** The schema looks only inside texts of this form, so a tree fits it beside any text at all. */
const WORD = /^[\w-]*$/;

/** What a scalar most likely says, from how it is written. */
function likelyText(style: Scalar["style"], written: string): string {
  if (style === "plain") return written;
  if (style === "quoted") return written.slice(1, -1);
  return written.slice(written.indexOf("\n")).replaceAll(/\n */g, " ").trim();
}

export function pack(root: Node, cost: Cost): Packed {
  const shared = repeatedIn(root);
  const words = new Map<string, number>();
  const [nodes, entries] = [new Map<Node, number>(), new Map<Entry, number>()];
  let numbers = "";
  let offset = 0;
  const put = (value: number): void => {
    const rest = Math.floor(value / BASE);
    numbers += String.fromCharCode(FIRST_DIGIT + (value % BASE) + (rest > 0 ? BASE : 0));
    if (rest > 0) put(rest);
  };
  const putOnce = <T extends Node | Entry>(
    part: T,
    seen: Map<T, number>,
    write: (flag: number) => void,
  ): void => {
    const index = seen.get(part);
    if (index !== undefined) return [REPEAT, index].forEach(put);
    write(shared.has(part) ? IS_SHARED : 0);
    if (shared.has(part)) seen.set(part, seen.size);
  };
  const putHead = (head: number, { span }: Node): void => {
    // A step back is odd, and a step forward even.
    const step = span.start - offset;
    [head, step < 0 ? -2 * step - 1 : 2 * step, span.end - span.start].forEach(put);
    offset = span.start;
  };
  const putScalar = (scalar: Scalar, flag: number): void => {
    const { text, style, span } = scalar;
    const written = span.file.text.slice(span.start, span.end);
    const isWord = WORD.test(text) || text !== likelyText(style, written);
    const flags = flag + (isWord ? IS_WORD : 0) + (scalar.beforeComment ? BEFORE_COMMENT : 0);
    putHead(STYLES.indexOf(style) + flags, scalar);
    if (!isWord) return;
    const index = words.get(text) ?? words.size;
    words.set(text, index);
    put(index);
  };
  const putEntry = (entry: Entry): void =>
    putOnce(entry, entries, (flag) => {
      putScalar(entry.key, flag);
      putNode(entry.value);
    });
  const putNode = (node: Node): void =>
    putOnce(node, nodes, (flag) => {
      if (node.kind === "scalar") return putScalar(node, flag);
      putHead((node.kind === "map" ? MAP : LIST) + flag, node);
      put(node.kind === "map" ? node.entries.size : node.items.length);
      if (node.kind === "map") node.entries.forEach(putEntry);
      else node.items.forEach(putNode);
    });
  putNode(root);
  return { numbers, words: [...words.keys()], cost };
}

/** The nodes and entries that a tree holds more than once. */
function repeatedIn(root: Node): Set<Node | Entry> {
  const [seen, repeated] = [new Set<Node | Entry>(), new Set<Node | Entry>()];
  const visit = (part: Node | Entry): void => {
    if (seen.has(part)) return void repeated.add(part);
    seen.add(part);
    if ("key" in part) visit(part.value);
    else for (const inner of part.kind === "list" ? part.items : entriesOf(part)) visit(inner);
  };
  visit(root);
  return repeated;
}

export function unpack({ numbers, words }: Packed, file: SourceFile): Node {
  const nodes: Node[] = [];
  const sharedEntries: Entry[] = [];
  let at = 0;
  let offset = 0;
  const take = (): number => {
    const digit = numbers.charCodeAt(at++) - FIRST_DIGIT;
    return digit < BASE ? digit : digit - BASE + BASE * take();
  };
  const takeWritten = (head: number): Node => {
    const step = take();
    offset += step & 1 ? ~(step >> 1) : step >> 1;
    const span = { file, start: offset, end: offset + take() };
    const kind = head & KIND_BITS;
    if (kind === MAP) {
      const entries = new Map<string, Entry>();
      for (let left = take(); left > 0; left--) {
        const entry = takeEntry();
        entries.set(entry.key.text, entry);
      }
      return { kind: "map", entries, span };
    }
    if (kind === LIST) {
      const items: Node[] = [];
      for (let left = take(); left > 0; left--) items.push(takeNode());
      return { kind: "list", items, span };
    }
    const style = STYLES[kind] ?? damaged();
    const text =
      head & IS_WORD
        ? (words[take()] ?? damaged())
        : likelyText(style, file.text.slice(span.start, span.end));
    return { kind: "scalar", text, span, style, beforeComment: (head & BEFORE_COMMENT) !== 0 };
  };
  const takeEntry = (): Entry => {
    const head = take();
    if (head === REPEAT) return sharedEntries[take()] ?? damaged();
    const key = takeWritten(head);
    const entry = key.kind === "scalar" ? { key, value: takeNode() } : damaged();
    if (head & IS_SHARED) sharedEntries.push(entry);
    return entry;
  };
  const takeNode = (): Node => {
    const head = take();
    if (head === REPEAT) return nodes[take()] ?? damaged();
    const node = takeWritten(head);
    if (head & IS_SHARED) nodes.push(node);
    return node;
  };
  return takeNode();
}

function damaged(): never {
  throw new Error("A bundled ruleset was not packed as this code expects. Run `npm run bundle`.");
}
