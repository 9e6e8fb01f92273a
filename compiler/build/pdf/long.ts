import type { Block, SheetModel } from "../../sheets/model.js";

/** Typst needs about 100 kB for each paragraph or cell, so it is given no more than this many of one entry. */
export const MOST_LINES_AT_ONCE = 1000;

/** A block's paragraphs and cells. */
export function sizeOf(block: Block): number {
  return block.kind === "table" ? block.rows.length * block.columns.length : 2;
}

export function hasLongEntry({ sections }: SheetModel): boolean {
  return sections.some(({ entries }) =>
    entries.some(
      ({ blocks }) =>
        blocks.reduce((sum, block) => sum + sizeOf(block), 0) > 2 * MOST_LINES_AT_ONCE,
    ),
  );
}
