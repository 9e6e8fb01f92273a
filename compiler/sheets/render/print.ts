import { linesOf, plainText } from "../lines.js";
import type {
  Block,
  Entry,
  Line,
  SectionModel,
  SheetModel,
  TableBlock,
  TableRow,
} from "../model.js";
import {
  arranged,
  columnAt,
  longest,
  longestWord,
  total,
  widthsOf,
  withTables,
} from "./arrange.js";
import { LONGEST_WHOLE_WORD, sliced } from "./slice.js";

/**
 * Only what is shorter than this, in lines, is kept in one piece. It is well short of the shortest
 * column, because Typst drops text from a piece that is taller than its column.
 */
const MOST_LINES_KEPT = 15;

/** A title, or a section's heading and opening words, may add this many lines to what is kept. */
const MOST_LINES_LEADING = 4;
const MOST_NOTES_IN_TABLE = 20;

/** A sheet as the Typst template takes it, arranged for columns `room` characters wide. */
export function printData(sheet: SheetModel, room: number): object {
  const fitted = withTables(withFiguresTied(sheet), (block) =>
    sliced(arranged(block, room), room).map((slice) => sideBySide(slice, room)),
  );
  return {
    ...fitted,
    sections: fitted.sections.map((section) => sectionData(section, room)),
    longestWholeWord: LONGEST_WHOLE_WORD,
  };
}

/** No line ends within "30 ft" or "DC 15", or before a "×". */
function withFiguresTied(sheet: SheetModel): SheetModel {
  const LOOSE = /(?<=\d) (?=\p{Ll}{1,3}\b)|(?<=\b\p{Lu}{2,3}) (?=\d)|(?<=\d) (?=[×÷] )/gu;
  return JSON.parse(JSON.stringify(sheet), (key, value: unknown) =>
    key === "text" && typeof value === "string" ? value.replaceAll(LOOSE, "\u00A0") : value,
  );
}

function sectionData(section: SectionModel, room: number): object {
  const { title, blocks, entries } = section;
  const lines = Math.ceil(title.length / room) + heightOfAll(blocks, room);
  return {
    ...section,
    entries: entries.flatMap((entry) => inParts(entryData(entry, room))),
    leadsEntry: entries.length > 0 && lines <= MOST_LINES_LEADING,
  };
}

/** Typst lays a table out again for each footnote in it, so one with many goes in several parts. */
function inParts(entry: Entry): Entry[] {
  const [block, ...more] = entry.blocks;
  if (block?.kind !== "table" || more.length > 0 || entry.title.length > 0) return [entry];
  let part: TableRow[] = [];
  const parts = [part];
  let notes = 0;
  for (const row of block.rows) {
    const isNoted = row.cells.some((cell) => cell.some(({ note }) => note));
    if (isNoted && notes > 0 && notes % MOST_NOTES_IN_TABLE === 0) {
      part = [];
      parts.push(part);
    }
    part.push(row);
    notes += Number(isNoted);
  }
  return parts.map((rows) => ({ ...entry, blocks: [{ ...block, rows }] }));
}

function entryData(
  entry: Entry,
  room: number,
): Entry & Record<"shortTitle" | "refFits" | "keep", boolean> {
  const titleLength = plainText(entry.title).length + entry.ref.length;
  const shortTitle = titleLength <= 2 * room;
  return {
    ...entry,
    blocks: entry.blocks.map((block) =>
      block.kind === "table" ? measuredTable(block, room) : block,
    ),
    shortTitle,
    refFits: titleLength < room - 4,
    keep: shortTitle && heightOfAll(entry.blocks, room) <= MOST_LINES_KEPT,
  };
}

/** A narrow table of middling length, with its second half beside its first. */
function sideBySide(block: TableBlock, room: number): TableBlock & { seam?: number } {
  const { columns, rows, key } = block;
  const suits =
    rows.length >= 4 &&
    rows.length <= 2 * MOST_LINES_KEPT &&
    ["rows", "modifiers", "constants"].includes(key);
  if (!suits || rows[0]?.under || 2 * total(widthsOf(block)) > room) return block;
  const half = Math.ceil(rows.length / 2);
  return {
    ...block,
    seam: columns.length,
    columns: [...columns, ...columns],
    rows: rows.slice(0, half).map((row, at) => ({
      ...row,
      cells: [...row.cells, ...(rows[half + at]?.cells ?? columns.map(() => []))],
    })),
  };
}

/** The template measures these few samples of each column, and not every cell. */
function measuredTable(
  block: TableBlock,
  room: number,
): TableBlock & Record<"wholeRows" | "keep", boolean> {
  const columns = block.columns.map((column, at) => {
    const cells = columnAt(block, at);
    const [heading, texts] = [plainText(column.head), cells.map(plainText)];
    return {
      ...column,
      word: longest([column.head, ...cells].map(longestWord)).slice(0, LONGEST_WHOLE_WORD),
      widest: longest([heading.slice(0, heading.length / 1.7), ...texts]).slice(0, room),
      heading: heading.slice(0, room),
      bold: cells.some(
        (cell) => cell.length > 0 && cell.every((run) => run.bold || run.mark || run.note),
      ),
      meanLength: total(texts.map(({ length }) => length)) / Math.max(texts.length, 1),
    };
  });
  const wholeRows = rowHeights(block.rows, room).every((lines) => lines <= MOST_LINES_KEPT);
  return { ...block, columns, wholeRows, keep: heightOf(block, room) <= MOST_LINES_KEPT };
}

function rowHeights(rows: readonly TableRow[], room: number): number[] {
  const linesIn = (cells: readonly Line[]): number =>
    Math.ceil((1.2 * total(cells.map((cell) => plainText(cell).length))) / room);
  return rows.map(({ cells, under = [] }) => linesIn(cells) + linesIn([under]));
}

function heightOfAll(blocks: readonly Block[], room: number): number {
  return total(blocks.map((block) => heightOf(block, room)));
}

/** Roughly, in lines. */
function heightOf(block: Block, room: number): number {
  if (block.kind === "figure") return block.height / 10;
  if (block.kind === "table") {
    const head = { key: "", cells: block.columns.map((column) => column.head) };
    return total(rowHeights([head, ...block.rows], room));
  }
  return total(linesOf([block]).map((runs) => Math.ceil(plainText(runs).length / room)));
}
