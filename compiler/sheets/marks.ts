import { line, linesOf, MEMBERS, paragraph, plainText } from "./lines.js";
import { remark, type Marker } from "./marked-line.js";
import type { Block, Entry, Line, Run, TableBlock } from "./model.js";

// A house rule is marked by comparing what is printed with what its base would print. So a
// changed constant shows wherever it reaches: in a formula, in prose and in a worked figure.

export function isMarked(lines: readonly Line[]): boolean {
  return lines.some((runs) => runs.some(({ mark }) => mark !== undefined));
}

export function hasMarks({ title, blocks }: Entry): boolean {
  return isMarked([title, ...linesOf(blocks)]);
}

export function markedEntry(entry: Entry, before: Entry | undefined, marker: Marker): Entry {
  if (before === undefined && entry.title.length > 0) {
    return {
      ...entry,
      title: line(entry.title, remark(` (${marker.language.say("mark.new")})`)),
    };
  }
  return { ...entry, blocks: markedBlocks(entry.blocks, before?.blocks ?? [], marker) };
}

/** What is no longer printed is not quoted, since it no longer holds. */
export function markedBlocks(
  blocks: readonly Block[],
  before: readonly Block[],
  marker: Marker,
): Block[] {
  const earlier = byKey(before);
  return blocks.flatMap((block) =>
    // A table of cases that has shrunk to a sentence is no new rule.
    "line" in block && !earlier.has(block.key) && earlier.has(`${block.key}-cases`)
      ? { ...block, line: marker.reworded(block.line) }
      : markedBlock(block, earlier.get(block.key), marker),
  );
}

function byKey<T extends { readonly key: string }>(all: readonly T[]): Map<string, T> {
  return new Map(all.map((each) => [each.key, each]));
}

function markedBlock(block: Block, before: Block | undefined, marker: Marker): Block[] {
  switch (block.kind) {
    case "table":
      return markedTable(block, before?.kind === "table" ? before : undefined, marker);
    case "figure": {
      if (before?.kind === "figure" && before.svg === block.svg) return [block];
      return [block, ...paragraph("redrawn", remark(marker.language.say("mark.redrawn")))];
    }
    case "list": {
      // A sentence that has grown into a list is marked once, in the words that lead into it.
      if (before === undefined && block.key.endsWith("-list")) return [block];
      const earlier = before?.kind === "list" ? before.items : [];
      const wordsOf = (blocks: readonly Block[]): string => linesOf(blocks).map(plainText).join();
      const items = block.items.map(({ key, blocks }, at) => {
        // An item that has only moved is no change.
        const same = earlier.find((item) => wordsOf(item.blocks) === wordsOf(blocks));
        const paired = same ?? (earlier.length === block.items.length ? earlier[at] : undefined);
        return { key, blocks: markedBlocks(blocks, paired?.blocks ?? [], marker) };
      });
      return [{ ...block, items }];
    }
    default:
      return [
        {
          ...block,
          line: marker.changes(block.line, before && "line" in before ? before.line : []),
        },
      ];
  }
}

function markedTable(block: TableBlock, before: TableBlock | undefined, marker: Marker): Block[] {
  // A formula that has grown into a table of cases is one change, and none of its rows is new.
  if (before === undefined && block.key.endsWith("-cases")) {
    const columns = block.columns.map((column) =>
      column.key === "value" ? { ...column, head: marker.reworded(column.head) } : column,
    );
    return [{ ...block, columns }];
  }
  const earlierRows = byKey(before?.rows ?? []);
  const earlierPlaces = new Map(before?.columns.map(({ key }, at) => [key, at]));
  const places = block.columns.map(({ key }) => earlierPlaces.get(key));
  const columns = block.columns.map((column) => {
    const isNew = before !== undefined && !earlierPlaces.has(column.key);
    return isNew ? { ...column, head: marker.added(column.head) } : column;
  });
  // An action that has moved to a row of its own is not new.
  const members =
    before?.key === "costs" ? before.rows.flatMap(({ cells: [first = []] }) => first) : [];
  const isMember = ({ text, value }: Run): boolean =>
    value !== undefined && members.some((each) => each.text === text);
  const rows = block.rows.map(({ key, cells }) => {
    const earlier = earlierRows.get(key);
    return {
      key,
      cells: cells.map((cell, at) => {
        if (earlier && block.columns[at]?.key === MEMBERS)
          return marker.members(cell, earlier.cells[places[at] ?? at] ?? []);
        if (earlier === undefined)
          return at > 0 ? cell : cell.some(isMember) ? marker.reworded(cell) : marker.added(cell);
        const place = places[at];
        const was = place === undefined ? undefined : earlier.cells[place];
        // The reading that a switch leaves behind is no rule, and so no change.
        const isIdle = block.key === "switches" && at > 0;
        return was === undefined || cell.length === 0 || isIdle ? cell : marker.changes(cell, was);
      }),
    };
  });
  const [kept, keptColumns] = [byKey(rows), byKey(columns)];
  const lostColumns = (before?.columns ?? []).filter(
    ({ key }) => key.startsWith("cell-") && !keptColumns.has(key),
  );
  // Only these rows are named by their first cell. The list of changes names a rule's lost parts.
  const lostRows = ["rows", "presets"].includes(block.key) ? [...earlierRows.values()] : [];
  const things = [
    ...lostColumns.map(({ head }) => plainText(head)),
    ...lostRows
      .filter(({ key }) => !kept.has(key))
      .map(({ cells: [first = []] }) => plainText(first)),
  ].join("; ");
  const removed = things === "" ? [] : remark(marker.language.say("mark.removed", { things }));
  return [{ ...block, columns, rows }, ...paragraph(`removed-${block.key}`, removed)];
}
