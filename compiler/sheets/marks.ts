import { ENGLISH } from "../wording/language.js";
import { line, linesOf, plainText } from "./lines.js";
import type { Block, Entry, Line, Run, TableBlock } from "./model.js";

// A house rule is marked by comparing what is printed with what its base would print. So a
// changed constant shows wherever it reaches: in a formula, in prose and in a worked figure.

export function remark(text: string): Line {
  return [{ text, mark: "remark" }];
}

export function isMarked(lines: readonly Line[]): boolean {
  return lines.some((runs) => runs.some(({ mark }) => mark !== undefined));
}

export function hasMarks({ title, blocks }: Entry): boolean {
  return isMarked([title, ...linesOf(blocks)]);
}

/** Whether every word and figure that is marked in `exact` can be read in `entry`. */
export function showsAll(entry: Entry, exact: Entry): boolean {
  const wordsOf = ({ title, blocks }: Entry, marked: boolean): string[] =>
    [title, ...linesOf(blocks)]
      .flatMap((runs) => runs.filter(({ mark }) => mark !== undefined || !marked))
      .flatMap(({ text }) => text.toLowerCase().match(/\p{L}+|\d+(\.\d+)?/gu) ?? []);
  const [marks, words] = [new Set(wordsOf(entry, true)), new Set(wordsOf(entry, false))];
  return wordsOf(exact, true).every((word) => (/\d/.test(word) ? marks : words).has(word));
}

export function markedEntry(entry: Entry, before: Entry | undefined): Entry {
  if (before === undefined && entry.title.length > 0) {
    return { ...entry, title: line(entry.title, remark(` (${ENGLISH.say("mark.new")})`)) };
  }
  return {
    ...entry,
    title: markedLine(entry.title, before?.title ?? []),
    blocks: markedBlocks(entry.blocks, before?.blocks ?? []),
  };
}

export function markedBlocks(blocks: readonly Block[], before: readonly Block[]): Block[] {
  const earlier = byKey(before);
  const marked = blocks.flatMap((block) => markedBlock(block, earlier.get(block.key)));
  const kept = byKey(blocks);
  const dropped = linesOf(before.filter(({ key }) => !kept.has(key)));
  return [...marked, ...removed("blocks", dropped.map(plainText))];
}

function byKey<T extends { readonly key: string }>(all: readonly T[]): Map<string, T> {
  return new Map(all.map((each) => [each.key, each]));
}

function removed(key: string, words: readonly string[]): Block[] {
  if (words.length === 0) return [];
  const list = words.map((each) => each.replace(/\.$/, "")).join("; ");
  return [
    {
      kind: "paragraph",
      key: `removed-${key}`,
      line: remark(ENGLISH.say("mark.removed", { things: list })),
    },
  ];
}

function markedBlock(block: Block, before: Block | undefined): Block[] {
  switch (block.kind) {
    case "table":
      return markedTable(block, before?.kind === "table" ? before : undefined);
    case "figure": {
      if (before?.kind === "figure" && before.svg === block.svg) return [block];
      return [
        block,
        { kind: "paragraph", key: "redrawn", line: remark(ENGLISH.say("mark.redrawn")) },
      ];
    }
    case "list": {
      const earlier = before?.kind === "list" ? before.items : [];
      const items = block.items.map(({ key, blocks }, at) => ({
        key,
        blocks: markedBlocks(blocks, earlier[at]?.blocks ?? []),
      }));
      return [{ ...block, items }];
    }
    default:
      return [
        { ...block, line: markedLine(block.line, before && "line" in before ? before.line : []) },
      ];
  }
}

function markedTable(block: TableBlock, before: TableBlock | undefined): Block[] {
  const earlierRows = byKey(before?.rows ?? []);
  const earlierPlaces = new Map(before?.columns.map(({ key }, at) => [key, at]));
  const columns = block.columns.map((column) => {
    const isNew = before !== undefined && !earlierPlaces.has(column.key);
    return isNew ? { ...column, head: markedLine(column.head, []) } : column;
  });
  const rows = block.rows.map(({ key, cells }) => {
    const earlier = earlierRows.get(key);
    return {
      key,
      cells: cells.map((cell, at) => {
        if (earlier === undefined) return at === 0 ? markedLine(cell, []) : cell;
        const place = earlierPlaces.get(columns[at]!.key);
        return place === undefined ? cell : markedLine(cell, earlier.cells[place]!);
      }),
    };
  });
  const [kept, keptColumns] = [byKey(rows), byKey(columns)];
  const droppedColumns =
    before?.columns.filter(({ key }) => key.startsWith("cell-") && !keptColumns.has(key)) ?? [];
  const dropped = [...earlierRows.values()].filter(({ key }) => !kept.has(key));
  return [
    { ...block, columns, rows },
    ...removed(block.key, [
      ...droppedColumns.map(({ head }) => plainText(head)),
      ...dropped.map(({ cells: [first = []] }) => plainText(first)),
    ]),
  ];
}

/** A number with its sign, a word, or any other character. */
const TOKEN = /[+−]?\d+(?:\.\d+)?(?!d\d)|[\p{L}\p{N}’']+|[^]/gu;

function tokensOf(runs: Line): Run[] {
  return runs.flatMap((run) =>
    run.note ? run : (run.text.match(TOKEN) ?? []).map((text) => ({ ...run, text })),
  );
}

/** "14, was 12" at the end of a line, and "14 (was 12)" within one. */
function markedLine(runs: Line, before: Line): Line {
  if (plainText(runs) === plainText(before)) return runs;
  if (plainText(before) === "")
    return line(highlighted(runs), remark(` (${ENGLISH.say("mark.new")})`));
  const notes = runs.filter(({ note }) => note);
  const [now, was] = [runs, before].map((each) => tokensOf(each.filter(({ note }) => !note))) as [
    Run[],
    Run[],
  ];
  const marked: Run[] = [];
  let from = 0;
  for (const [start, end, old] of stretches(now, was)) {
    const whole = start === 0 && end === now.length;
    const words = old === "" ? ENGLISH.say("mark.new") : ENGLISH.say("mark.was", { old });
    const said = whole && start < end ? `, ${words}` : ` (${words})`;
    marked.push(...now.slice(from, start), ...highlighted(now.slice(start, end)), ...remark(said));
    from = end;
  }
  return rejoined([...marked, ...now.slice(from), ...notes]);
}

type Stretch = [start: number, end: number, was: string];

/** The stretches of `now` that differ: single figures where only figures do, and otherwise one. */
function stretches(now: readonly Run[], was: readonly Run[]): Stretch[] {
  const isShort = (tokens: readonly Run[]): boolean => tokens.length <= 3;
  if (isShort(now) && isShort(was)) return [[0, now.length, plainText(was)]];
  const shorter = Math.min(now.length, was.length);
  if (now.length === was.length) {
    const changed = [...now.keys()].filter((at) => now[at]!.text !== was[at]!.text);
    if (changed.every((at) => /\d/.test(now[at]!.text))) {
      return changed.map((at) => [at, at + 1, was[at]!.text]);
    }
  }
  let [head, tail] = [0, 0];
  while (head < shorter && now[head]!.text === was[head]!.text) head++;
  while (head + tail < shorter && now.at(-1 - tail)!.text === was.at(-1 - tail)!.text) tail++;
  return [[head, now.length - tail, plainText(was.slice(head, was.length - tail)).trim()]];
}

function highlighted(runs: Line): Line {
  return runs.map((run) => (run.note ? run : { ...run, mark: "changed" }));
}

function rejoined(tokens: readonly Run[]): Line {
  const runs: Run[] = [];
  for (const token of tokens) {
    const last = runs.at(-1);
    const alike =
      last &&
      !token.note &&
      last.bold === token.bold &&
      last.italic === token.italic &&
      last.mark === token.mark;
    if (alike) runs[runs.length - 1] = { ...last, text: last.text + token.text };
    else runs.push(token);
  }
  return runs;
}
