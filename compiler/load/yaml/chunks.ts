import { isGroup } from "../groups.js";
import type { Range } from "./lines.js";

// YAML's indentation shows where each declaration starts before anything is parsed: all that belongs
// to an entry lies further in than its key. So each can be parsed alone, and only when it changes.

/** Whole lines that hold one entry of a map, or several. */
export interface Chunk extends Range {
  /** Set where it is a section or the like, whose own entries are chunks. */
  readonly group?: {
    readonly key: string;
    readonly indent: number;
    readonly chunks: readonly Chunk[];
  };
}

const CONTENT = /(?<![^\n]) *(?=[^ #\n])/;
const KEY = /\w[^\n:#]*:(?![^ \n])/y;
const GROUP_KEY = /( *)(\w{1,200}):(?: +(?:#[^\n]*)?)?\n/y;
const LEADING_MARKER = /^(?:#[^\n]*\n|\n){0,100}--- *\n/;
const MARKER = /(?<![^\n])(?:---|\.\.\.|%)/y;

/** Undefined where the text is not laid out as a map with its keys in line. */
export function chunksOf(text: string): Chunk[] | undefined {
  const start = LEADING_MARKER.exec(text)?.[0].length ?? 0;
  return split(text, { start, end: text.length }, [], -1);
}

function split(
  text: string,
  range: Range,
  path: readonly string[],
  outerIndent: number,
): Chunk[] | undefined {
  const body = text.slice(range.start, range.end);
  const first = CONTENT.exec(body);
  const indent = first?.[0].length ?? -1;
  if (!first || indent <= outerIndent || !matches(KEY, body, first.index + indent))
    return undefined;

  const chunks: Chunk[] = [];
  let start = range.start + first.index;
  const outdented = new RegExp(`\\n {0,${indent}}[^ #\\n]`, "g");
  outdented.lastIndex = first.index;
  while (outdented.test(body)) {
    const at = outdented.lastIndex - 1;
    if (body.lastIndexOf("\n", at) !== at - indent - 1) return undefined;
    if (matches(KEY, body, at)) {
      const end = range.start + at - indent;
      chunks.push(chunkAt(text, start, end, path));
      start = end;
    } else if (matches(MARKER, body, at)) return undefined;
  }
  chunks.push(chunkAt(text, start, range.end, path));
  return chunks;
}

function chunkAt(text: string, start: number, end: number, outer: readonly string[]): Chunk {
  GROUP_KEY.lastIndex = start;
  const [line, spaces = "", key = ""] = GROUP_KEY.exec(text) ?? [];
  const path = [...outer, key];
  if (line === undefined || !isGroup(path)) return { start, end };
  const indent = spaces.length;
  const chunks = split(text, { start: start + line.length, end }, path, indent);
  return chunks ? { start, end, group: { key, indent, chunks } } : { start, end };
}

function matches(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}
