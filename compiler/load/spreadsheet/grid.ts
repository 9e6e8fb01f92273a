import { lastUpTo, type SourceFile, type Span } from "../../source/span.js";

export interface Cell {
  /** With no space at either end. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** What a workbook holds there, where that is not text. */
  readonly holds?: "number" | "date" | "error" | "formula";
}

export interface Row {
  /** As a spreadsheet program shows it. */
  readonly number: number;
  readonly cells: readonly Cell[];
}

/** The rows of one sheet that are not empty, with the text that messages quote them from. */
export interface Grid {
  readonly text: string;
  readonly rows: readonly Row[];
  /** Whether a comma within a number may be a decimal point. */
  readonly decimalComma: boolean;
}

/** A grid below its row of headings. */
export interface Table {
  readonly file: SourceFile;
  readonly header: Row;
  readonly rows: readonly Row[];
  readonly decimalComma: boolean;
}

/** Text as it is compared: in small letters, with no accents, spaces or punctuation. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, "");
}

/** `A` for the first column, and `AA` for the 27th. */
export function columnLetter(index: number): string {
  const last = String.fromCodePoint(65 + (index % 26));
  return index < 26 ? last : columnLetter(Math.floor(index / 26) - 1) + last;
}

export function filledCount({ cells }: Row): number {
  return cells.filter(({ text }) => text !== "").length;
}

/** How many rows of titles and notes may stand above the headings. */
export const MOST_TITLE_ROWS = 50;

/** The row that has this heading. Of a title that says the same and a header, it is the wider. */
export function headerWith(rows: readonly Row[], heading: string): Row | undefined {
  const wanted = folded(heading);
  const has = ({ cells }: Row): boolean => cells.some(({ text }) => folded(text) === wanted);
  return widest(rows.slice(0, MOST_TITLE_ROWS).filter(has));
}

/** The first of the rows that have most cells filled. */
export function widest(rows: readonly Row[]): Row | undefined {
  return rows.toSorted((a, b) => filledCount(b) - filledCount(a))[0];
}

export function tableOf(path: string, { text, rows, decimalComma }: Grid, header: Row): Table {
  const offsets = (cells: readonly (Cell | undefined)[]): number[] =>
    cells.flatMap((cell) => cell?.start ?? []);
  const cellAt = (offset: number): string | undefined => {
    const row = rows[lastUpTo(offsets(rows.map(({ cells }) => cells[0])), offset).index];
    if (row === undefined) return undefined;
    const { index } = lastUpTo(offsets(row.cells), offset);
    const heading = row === header ? "" : header.cells[index]?.text.replaceAll(/\s+/g, " ");
    return `Row ${row.number}, column ${columnLetter(index)}${heading ? ` (${heading})` : ""}`;
  };
  // A long list repeats its headings on each page.
  const repeatsHeader = ({ cells }: Row): boolean =>
    header.cells.every((cell, at) => cell.text === (cells[at]?.text ?? ""));
  const below = rows.filter((row) => row.number > header.number && !repeatsHeader(row));
  return { file: { path, text, cellAt }, header, rows: below, decimalComma };
}

/** A row may stop short of a column, and its end then stands for the cell. */
export function cellSpan({ file }: Table, { cells }: Row, column: number): Span {
  const last = cells.at(-1)?.end ?? 0;
  const { start = last, end = last } = cells[column] ?? {};
  return { file, start, end };
}
