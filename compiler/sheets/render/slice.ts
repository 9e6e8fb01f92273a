import { plainText } from "../lines.js";
import type { TableBlock } from "../model.js";
import { longest, longestWord, total, widthsOf } from "./arrange.js";

/** A word longer than this may break anywhere. */
export const LONGEST_WHOLE_WORD = 18;
const MOST_LINES_IN_CELL = 3;

/** A table with too many columns, as several that each repeat its first. */
export function sliced(block: TableBlock, room: number): TableBlock[] {
  const [first = 0, ...rest] = leastWidths(block);
  if (first + total(rest) <= room) return [block];
  const slices = Math.ceil(total(rest) / Math.max(room - first, 1));
  const groups: number[][] = [];
  let used = Infinity;
  for (const [at, width] of rest.entries()) {
    if (first + used + width > room || used >= total(rest) / slices) {
      groups.push([0]);
      used = 0;
    }
    groups.at(-1)!.push(at + 1);
    used += width;
  }
  return groups.map((places) => ({
    ...block,
    columns: places.map((at) => block.columns[at]!),
    // A footnote belongs to the first slice only.
    rows: block.rows.map(({ key, cells, under }) => ({
      key,
      ...(places === groups.at(-1) && { under }),
      cells: places.map((at) =>
        cells[at]!.filter(({ note }) => !note || at > 0 || places === groups[0]),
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
