import { capitalised } from "../model/names.js";
import type {
  Block,
  Column,
  Figure,
  Line,
  Paragraph,
  Run,
  SheetModel,
  TableBlock,
  TableRow,
} from "./model.js";

/** Text and runs, end to end. */
export function line(...parts: readonly (string | Line)[]): Line {
  return parts.flatMap((part): Line => {
    if (typeof part !== "string") return part;
    return part === "" ? [] : [{ text: part }];
  });
}

export function bold(text: string): Line {
  return [{ text, bold: true }];
}

export function italic(text: string): Line {
  return [{ text, italic: true }];
}

export function plainText(runs: readonly Run[]): string {
  return runs.map((run) => run.text).join("");
}

/** The lines that are not empty, with `separator` between them. */
export function joined(lines: readonly Line[], separator = " "): Line {
  return lines
    .filter((each) => each.length > 0)
    .flatMap((each, index) => (index === 0 ? each : line(separator, each)));
}

export function withFullStop(runs: Line): Line {
  return /(^|[.!?:…][)”’]?)$/.test(plainText(runs)) ? runs : line(runs, ".");
}

/** A paragraph, or nothing where there is nothing to say. */
export function paragraph(key: string, runs: Line): Paragraph[] {
  return runs.length === 0 ? [] : [{ kind: "paragraph", key, line: runs }];
}

/** A cell this short, in characters, is a figure or a word, and is centred. */
const SHORT_CELL = 14;

/** A table less its empty columns. `heads` are keyed as `Column` is. */
export function table(
  key: string,
  heads: readonly (readonly [key: string, head: string | Line])[],
  rows: readonly TableRow[],
  turnedHead: string | null = null,
): TableBlock[] {
  if (rows.length === 0) return [];
  const cellsAt = (at: number): Line[] => rows.flatMap(({ cells }) => cells.slice(at, at + 1));
  const used = heads.map((_, at) => cellsAt(at).some((cell) => cell.length > 0));
  const columns = heads.map(([columnKey, head], at): Column => {
    const short = cellsAt(at).every((cell) => plainText(cell).length <= SHORT_CELL);
    return { key: columnKey, head: line(head), align: at > 0 && short ? "center" : "left" };
  });
  const kept = <T>(items: readonly T[]): T[] => items.filter((_, at) => used[at]);
  return [
    {
      kind: "table",
      key,
      columns: kept(columns),
      rows: rows.map((row) => ({ key: row.key, cells: kept(row.cells) })),
      turnedHead,
    },
  ];
}

export function leftAligned(block: TableBlock): TableBlock {
  return { ...block, columns: block.columns.map((column) => ({ ...column, align: "left" })) };
}

/** Every line of some blocks, in reading order. */
export function linesOf(blocks: readonly Block[]): Line[] {
  return blocks.flatMap((block): Line[] => {
    switch (block.kind) {
      case "list":
        return block.items.flatMap((item) => linesOf(item.blocks));
      case "table":
        return [...block.columns.map(({ head }) => head), ...block.rows.flatMap((r) => r.cells)];
      case "figure":
        return [];
      default:
        return [block.line];
    }
  });
}

/** Some blocks with each of their lines replaced. */
export function mapLines(blocks: readonly Block[], map: (runs: Line) => Line): Block[] {
  return blocks.map((block): Block => {
    switch (block.kind) {
      case "list":
        return {
          ...block,
          items: block.items.map((item) => ({ ...item, blocks: mapLines(item.blocks, map) })),
        };
      case "table":
        return {
          ...block,
          columns: block.columns.map((column) => ({ ...column, head: map(column.head) })),
          rows: block.rows.map((row) => ({ ...row, cells: row.cells.map(map) })),
        };
      case "figure":
        return block;
      default:
        return { ...block, line: map(block.line) };
    }
  });
}

/** A line in as few runs as it can be, with nothing left of the phrases that it came from. */
export function merged(runs: Line): Line {
  const result: Run[] = [];
  for (const { value: _, ...run } of runs) {
    const last = result.at(-1);
    if (run.note) result.push({ ...run, note: { ...run.note, line: merged(run.note.line) } });
    else if (last && !last.note && STYLES.every((style) => last[style] === run[style]))
      result[result.length - 1] = { ...last, text: last.text + run.text };
    else result.push(run);
  }
  return result;
}

const STYLES = ["bold", "italic", "link", "mark"] as const;

/** A sheet with each of its lines merged, as the templates take it. */
export function finished(sheet: SheetModel): SheetModel {
  const tidied = <T extends Pick<SheetModel, "blocks">>(part: T): T => ({
    ...part,
    blocks: mapLines(part.blocks, merged),
  });
  return {
    ...tidied(sheet),
    sections: sheet.sections.map((section) => ({
      ...tidied(section),
      entries: section.entries.map((entry) => ({ ...tidied(entry), title: merged(entry.title) })),
    })),
    notes: sheet.notes.map((note) => ({ ...note, line: merged(note.line) })),
  };
}

/** Some blocks with each of their tables replaced. */
export function mapTables(blocks: readonly Block[], map: (block: TableBlock) => Block[]): Block[] {
  return blocks.flatMap((block) => (block.kind === "table" ? map(block) : block));
}

/** A line that opens with a capital, unless with dice, and ends with a stop. */
export function asSentence(runs: Line): Line {
  return withFullStop(withCapital(runs));
}

export function withCapital(runs: Line): Line {
  const [first, ...rest] = runs;
  if (first === undefined || /^d[\dF(]/.test(first.text)) return runs;
  return [{ ...first, text: capitalised(first.text) }, ...rest];
}

export function figuresOf({ sections }: SheetModel): Figure[] {
  const blocks = sections.flatMap(({ entries }) => entries.flatMap((entry) => entry.blocks));
  return blocks.filter((block) => block.kind === "figure");
}

export const EMPTY_CELL = "—";

/** The key of a column that lists whatever its row applies to. */
export const MEMBERS = ":members";
