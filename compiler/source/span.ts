/** One file of a ruleset, or the text of one command-line argument. */
export interface SourceFile {
  readonly path: string;
  readonly text: string;
  /** Set on a file that was imported from: what its names now start with, such as `pf_`. */
  readonly prefix?: string;
  /** For a spreadsheet: the row and column that an offset lies in, in words. */
  readonly cellAt?: (offset: number) => string | undefined;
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
  const { index, value } = lastUpTo(starts, offset);
  return { line: index + 1, column: offset - value + 1 };
}

/** The last of some rising offsets that is not past `offset`. Both figures are −1 if there is none. */
export function lastUpTo(
  offsets: readonly number[],
  offset: number,
): { index: number; value: number } {
  let found = { index: -1, value: -1 };
  for (let low = 0, high = offsets.length; low < high;) {
    const index = (low + high) >> 1;
    const value = offsets[index];
    if (value === undefined || value > offset) high = index;
    else [low, found] = [index + 1, { index, value }];
  }
  return found;
}

export function textOf({ file, start, end }: Span): string {
  return file.text.slice(start, end);
}

export function joinSpans(first: Span, last: Span): Span {
  return { file: first.file, start: first.start, end: last.end };
}

/** Imported text sees only what came with it, so no name of the borrower's can change its meaning. */
export function isVisible(name: string, { file }: Span): boolean {
  return file.prefix === undefined || name.startsWith(file.prefix);
}
