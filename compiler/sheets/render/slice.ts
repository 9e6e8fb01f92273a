import { plainText } from "../lines.js";
import type { TableBlock } from "../model.js";
import { longest, longestWord, picked, total, widthsOf } from "./arrange.js";

/** A word longer than this may break anywhere. */
export const LONGEST_WHOLE_WORD = 18;
const MOST_LINES_IN_CELL = 3;

/** A table with too many columns, as several that each repeat its first. */
export function sliced(block: TableBlock, room: number): TableBlock[] {
  const [first = 0, ...rest] = leastWidths(block);
  if (first + total(rest) <= room) return [block];
  const slices = Math.ceil(total(rest) / Math.max(room - first, 1));
  const groups: number[][] = [];
  let group: number[] = [];
  let used = Infinity;
  for (const [at, width] of rest.entries()) {
    if (first + used + width > room || used >= total(rest) / slices) {
      group = [0];
      groups.push(group);
      used = 0;
    }
    group.push(at + 1);
    used += width;
  }
  return groups.map((places) => ({
    ...block,
    columns: picked(block.columns, places),
    // A footnote belongs to the first slice only.
    rows: block.rows.map(({ key, cells, under }) => ({
      key,
      ...(places === groups.at(-1) && { under }),
      cells: picked(cells, places).map((cell, at) =>
        cell.filter(({ note }) => !note || at > 0 || places === groups[0]),
      ),
    })),
  }));
}

function leastWidths(block: TableBlock): number[] {
  return widthsOf(block, (cell) => {
    // A long passage in a column one word wide would be a ribbon.
    const passage = plainText(cell).slice(0, plainText(cell).length / MOST_LINES_IN_CELL);
    return longest([longestWord(cell), passage]).slice(0, LONGEST_WHOLE_WORD);
  });
}
