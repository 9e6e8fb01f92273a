/** One file of a ruleset, or the text of one command-line argument. */
export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

/** A stretch of a file, in UTF-16 offsets. */
export interface Span {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

/** A line and a column, both counted from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

const lineStartsByFile = new WeakMap<SourceFile, number[]>();

export function positionOf(file: SourceFile, offset: number): Position {
  let starts = lineStartsByFile.get(file);
  if (starts === undefined) {
    starts = [0, ...Array.from(file.text.matchAll(/\n/g), (match) => match.index + 1)];
    lineStartsByFile.set(file, starts);
  }
  let [line, lineStart] = [0, 0];
  for (const start of starts) {
    if (start > offset) break;
    line++;
    lineStart = start;
  }
  return { line, column: offset - lineStart + 1 };
}

export function textOf({ file, start, end }: Span): string {
  return file.text.slice(start, end);
}

export function joinSpans(first: Span, last: Span): Span {
  return { file: first.file, start: first.start, end: last.end };
}
