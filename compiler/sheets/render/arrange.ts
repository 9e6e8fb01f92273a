import { same } from "../../../runtime/value.js";
import { EMPTY_CELL, italic, joined, line, mapTables, plainText } from "../lines.js";
import type { Block, Column, Line, SheetModel, TableBlock, TableRow } from "../model.js";

/** A sheet with each of its tables replaced, but for its forms. */
export function withTables(sheet: SheetModel, map: (block: TableBlock) => Block[]): SheetModel {
  const sections = sheet.sections.map((section) => ({
    ...section,
    entries: section.entries.map((entry) => ({
      ...entry,
      blocks: mapTables(entry.blocks, (block) => (block.boxes ? [block] : map(block))),
    })),
  }));
  return { ...sheet, sections };
}

/** The items at some places of a row or of a table's columns. */
export function picked<T>(items: readonly T[], places: readonly number[]): T[] {
  return items.filter((_, at) => places.includes(at));
}

/** The cells of one column, from top to bottom. */
export function columnAt({ rows }: Pick<TableBlock, "rows">, at: number): Line[] {
  return rows.flatMap(({ cells }) => cells.slice(at, at + 1));
}

/** The room between two columns, in characters. */
const GAP = 2;

export function longestWord(runs: Line): string {
  return longest(plainText(runs).split(" "));
}

export function longest(texts: readonly string[]): string {
  return texts.reduce((best, text) => (text.length > best.length ? text : best), "");
}

/** The characters that each column needs, where its heading wraps and its cells are `needed`. */
export function widthsOf({ columns, rows }: TableBlock, needed = plainText): number[] {
  return columns.map(
    ({ head }, at) =>
      GAP + longest([longestWord(head), ...columnAt({ rows }, at).map(needed)]).length,
  );
}

export function total(widths: readonly number[]): number {
  return widths.reduce((sum, width) => sum + width, 0);
}

/** A table in the shape that best suits a page `room` characters wide. */
export function arranged(block: TableBlock, room: number): TableBlock {
  return underslung(bestWayRound(merged(block), room), room);
}

/** A last column of long passages moves under its rows, if the others leave it under half the width. */
function underslung(block: TableBlock, room: number): TableBlock {
  const { columns, rows } = block;
  const meanLength =
    total(columnAt(block, columns.length - 1).map((cell) => plainText(cell).length)) / rows.length;
  const left = room - total(widthsOf(block).slice(0, -1));
  if (columns.length < 3 || left > room / 2 || meanLength < Math.max(1.5 * left, room / 2))
    return block;
  const isEmpty = (cell: Line): boolean => plainText(cell) === EMPTY_CELL;
  // A column that is mostly empty goes under too.
  const places = [...columns.keys()].slice(1, -1);
  const sparse = places.filter(
    (at) => columnAt(block, at).filter(isEmpty).length > 0.7 * rows.length,
  );
  const kept = places.filter((at) => !sparse.includes(at));
  return {
    ...block,
    columns: picked(columns, [0, ...kept]),
    rows: rows.map(({ key, cells }) => {
      const extras = columns.flatMap(({ head }, at) => {
        const cell = cells[at];
        const isShown = cell !== undefined && sparse.includes(at) && !isEmpty(cell);
        return isShown ? [line(italic(`${plainText(head)}:`), " ", cell, ".")] : [];
      });
      const heading = picked(cells, [0]).map((cell) => cell.map((run) => ({ ...run, bold: true })));
      return {
        key,
        cells: [...heading, ...picked(cells, kept)],
        under: joined([...cells.slice(-1), ...extras]),
      };
    }),
  };
}

/** The table, or the same with rows and columns exchanged, whichever better suits `room` characters. */
function bestWayRound(block: TableBlock, room: number): TableBlock {
  if (block.turnedHead === null || block.rows.length > room) return block;
  const other = turned(block, block.turnedHead);
  const [width, otherWidth] = [total(widthsOf(block)), total(widthsOf(other))];
  // Headings that wrap take up the lines that turning saves.
  const headLines = Math.ceil(
    total(other.columns.map(({ head }) => GAP + plainText(head).length)) / room,
  );
  const isShorter = other.rows.length + 2 * (headLines - 1) < block.rows.length;
  if (otherWidth <= room) return width > room || isShorter ? other : block;
  const isCrowded = total(widthsOf(block, longestWord)) > room;
  return isCrowded && otherWidth < width ? other : block;
}

/** A long table with neighbouring rows that say the same as one, where that halves it. */
function merged(block: TableBlock): TableBlock {
  if (block.turnedHead === null || block.rows.length < 12) return block;
  const runs: [TableRow, ...TableRow[]][] = [];
  for (const row of block.rows) {
    const last = runs.at(-1);
    if (last && last.length < 12 && same(last[0].cells.slice(1), row.cells.slice(1)))
      last.push(row);
    else runs.push([row]);
  }
  if (runs.length * 2 > block.rows.length || block.rows.length > 60) return block;
  const rows = runs.map((run) => ({
    ...run[0],
    cells: run[0].cells.with(0, joined(columnAt({ rows: run }, 0), ", ")),
  }));
  return { ...block, rows, turnedHead: null };
}

function turned(block: TableBlock, head: string): TableBlock {
  const { columns, rows } = block;
  return {
    ...block,
    columns: [
      { key: "", head: line(head), align: "left" },
      ...rows.flatMap(({ key, cells }) =>
        picked(cells, [0]).map((cell): Column => ({ key, head: cell, align: "center" })),
      ),
    ],
    rows: columns.slice(1).map((column, at) => ({
      key: column.key,
      cells: [column.head, ...columnAt(block, at + 1)],
    })),
  };
}
