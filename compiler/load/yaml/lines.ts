/** A stretch of text, in offsets. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Line extends Range {
  readonly text: string;
  /** The column of its first character; −1 where it is blank or only a comment. */
  readonly indent: number;
}

export function lineAt(text: string, offset: number): Line {
  const start = offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
  const next = text.indexOf("\n", offset);
  const end = next === -1 ? text.length : next;
  const line = text.slice(start, end);
  const indent = line.search(/\S/);
  return { start, end, text: line, indent: line[indent] === "#" ? -1 : indent };
}

/** The lines below `line` that hold more than a comment. */
export function* linesBelow(text: string, line: Range): Generator<Line, undefined> {
  for (let { end } = line; end < text.length;) {
    const next = lineAt(text, end + 1);
    if (next.indent >= 0) yield next;
    end = next.end;
  }
}

/** The lines above `line` that hold more than a comment, nearest first. */
export function* linesAbove(text: string, line: Range): Generator<Line, undefined> {
  for (let { start } = line; start > 0;) {
    const previous = lineAt(text, start - 1);
    if (previous.indent >= 0) yield previous;
    start = previous.start;
  }
}

/** The end of `line` and of the lines after it that start further in than `indent`. */
export function blockEnd(text: string, line: Line, indent = line.indent): number {
  let { end } = line;
  for (const next of linesBelow(text, line)) {
    if (next.indent <= indent) break;
    end = next.end;
  }
  return end;
}

/** Text in the quotes that need the fewest escapes. */
export function quoted(text: string): string {
  return /["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
}

const LONGEST_VALUE = 1000;
const NEXT_KEY = /,\s?["']?[^\s,:]{1,64}:\s/y;

/** Where the author of a value inside `{ }` meant it to end: at the next key or the last brace. */
export function flowValueEnd(text: string, start: number): number {
  let depth = 0;
  let at = start;
  for (
    const end = Math.min(text.length, start + LONGEST_VALUE);
    at < end && text[at] !== "\n";
    at++
  ) {
    const mark = text.charAt(at);
    if ("([{".includes(mark)) depth++;
    else if (")]}".includes(mark) && depth > 0) depth--;
    else if (mark === "}") break;
    NEXT_KEY.lastIndex = at;
    if (depth === 0 && NEXT_KEY.test(text)) break;
  }
  return start + text.slice(start, at).trimEnd().replace(/,$/, "").length;
}

/** Just past the bracket or quote that closes the one at the start of `value`, if any does. */
export function closedAt(value: string): number | undefined {
  let depth = 0;
  const parts = /(?<=^|[[{,:] ?)("(\\.|[^"\\])*"|'(''|[^'])*')|[[\]{}]/gs;
  if (/^["']/.test(value)) return new RegExp(parts, "sy").exec(value)?.[0].length;
  for (const { 0: part, index } of value.matchAll(parts)) {
    depth += "[{".includes(part) ? 1 : "]}".includes(part) ? -1 : 0;
    if (depth === 0) return index + 1;
  }
  return undefined;
}
