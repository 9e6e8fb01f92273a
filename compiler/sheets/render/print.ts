import { linesOf, plainText } from "../lines.js";
import type { Block, Entry, SheetModel, TableBlock } from "../model.js";
import { arranged, longest, longestWord, total, widthsOf, withTables } from "./arrange.js";
import { LONGEST_WHOLE_WORD, sliced } from "./slice.js";

/**
 * Only what is shorter than this, in lines, is kept in one piece. It is a third of the shortest
 * column, because Typst drops text from a piece that is taller than its column.
 */
const MOST_LINES_KEPT = 15;

/** A sheet as the Typst template takes it, arranged for columns `room` characters wide. */
export function printData(sheet: SheetModel, room: number): object {
  const fitted = withTables(sheet, (block) =>
    sliced(sideBySide(arranged(block, room), room), room),
  );
  const measured = (block: Block): object =>
    block.kind === "table" ? measuredTable(block, room) : block;
  const entryData = (entry: Entry): object => ({
    ...entry,
    blocks: entry.blocks.map(measured),
    keep: total(entry.blocks.map((block) => heightOf(block, room))) <= MOST_LINES_KEPT,
  });
  return {
    ...fitted,
    sections: fitted.sections.map((section) => ({
      ...section,
      entries: section.entries.map(entryData),
    })),
    longestWholeWord: LONGEST_WHOLE_WORD,
  };
}

/** A narrow table of middling length, with its second half beside its first. */
function sideBySide(block: TableBlock, room: number): TableBlock {
  const { columns, rows, key } = block;
  const suits =
    rows.length >= 4 &&
    rows.length <= 2 * MOST_LINES_KEPT &&
    ["rows", "modifiers", "constants"].includes(key);
  if (!suits || rows[0]!.under || 2 * total(widthsOf(block)) > room) return block;
  const half = Math.ceil(rows.length / 2);
  return {
    ...block,
    columns: [...columns, ...columns],
    rows: rows.slice(0, half).map((row, at) => ({
      ...row,
      cells: [...row.cells, ...(rows[half + at]?.cells ?? columns.map(() => []))],
    })),
  };
}

/** The template measures these few samples of each column, and not every cell. */
function measuredTable(block: TableBlock, room: number): object {
  const columns = block.columns.map((column, at) => {
    const cells = block.rows.map((row) => row.cells[at]!);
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
  const wholeRows = rowHeights(block, room).every((lines) => lines <= MOST_LINES_KEPT);
  return { ...block, columns, wholeRows, keep: heightOf(block, room) <= MOST_LINES_KEPT };
}

function rowHeights({ rows }: TableBlock, room: number): number[] {
  return rows.map(({ cells, under = [] }) =>
    Math.ceil((1.2 * total([...cells, under].map((cell) => plainText(cell).length + 1))) / room),
  );
}

/** Roughly, in lines. */
function heightOf(block: Block, room: number): number {
  if (block.kind === "figure") return block.height / 10;
  if (block.kind === "table") return 1 + total(rowHeights(block, room));
  return total(linesOf([block]).map((runs) => Math.ceil(plainText(runs).length / room)));
}
