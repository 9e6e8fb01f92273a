import type { SourceFile } from "../../source/span.js";
import { enforce } from "../limits.js";
import type { Reading } from "../reading.js";
import { wholeFile } from "../text.js";
import { filledCount, headerWith, MOST_TITLE_ROWS, widest } from "./grid.js";
import type { Cell, Grid, Row } from "./grid.js";
import { csvLibrary } from "./libraries.cjs";

const DELIMITERS = [",", ";", "\t", "|"];

/** A CSV file's rows, split by whichever delimiter finds the column headed `heading`. */
export function readCsv(file: SourceFile, heading: string, reading: Reading): Grid | undefined {
  const delimiter = delimiterOf(file, heading);
  const { rows, badQuote } = split(file, delimiter);
  if (badQuote === undefined) return { text: file.text, rows, decimalComma: delimiter !== "," };
  const span = { file, start: badQuote.at, end: badQuote.at + 1 };
  return reading.reporter.report("unclosed-cell", span, { row: badQuote.row });
}

/** The library's own guess is misled by a title, and by commas within names. */
function delimiterOf(file: SourceFile, heading: string): string {
  const trials = DELIMITERS.map((delimiter) => {
    const { rows } = split(file, delimiter, MOST_TITLE_ROWS);
    const header = headerWith(rows, heading);
    const row = header ?? widest(rows);
    return { delimiter, found: Number(header !== undefined), width: row ? filledCount(row) : 0 };
  });
  const [best] = trials.toSorted((a, b) => b.found - a.found || b.width - a.width);
  return best?.delimiter ?? ",";
}

interface Split {
  readonly rows: Row[];
  badQuote?: { readonly row: number; readonly at: number };
}

function split({ path, text }: SourceFile, delimiter: string, mostRows = Infinity): Split {
  // Excel takes a first line such as `sep=;` for an instruction, and gives it no row.
  const skipped = /^"?sep=.*\n/i.exec(text)?.[0].length ?? 0;
  const body = text.slice(skipped);
  const found: Split = { rows: [] };
  let [number, start] = [0, skipped];
  // The library drops a byte order mark, which moves its cursor.
  const offset = skipped + Number(body.startsWith("\uFEFF"));
  csvLibrary().parse<string[]>(body, {
    delimiter,
    newline: "\n",
    step({ data, errors: [error], meta }, parser) {
      enforce("lines", ++number, wholeFile(path));
      if (error) found.badQuote = { row: number, at: offset + (error.index ?? 1) - 1 };
      const row = { number, cells: cellsOf(data, text, start, delimiter) };
      if (filledCount(row) > 0) found.rows.push(row);
      start = offset + meta.cursor;
      if (error || found.rows.length >= mostRows) parser.abort();
    },
  });
  return found;
}

/** The library gives a row's values, and not where each lies. */
function cellsOf(values: readonly string[], text: string, from: number, delimiter: string): Cell[] {
  let next = from;
  return values.map((value, index) => {
    const start = next;
    const quotes = text[start] === '"' ? value.split('"').length + 1 : 0;
    const end = start + value.length + quotes;
    if (index < values.length - 1) next = text.indexOf(delimiter, end) + 1;
    return { text: value.trim(), start, end };
  });
}
