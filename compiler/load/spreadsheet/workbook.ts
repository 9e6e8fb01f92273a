import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { XmlElement } from "@rgrove/parse-xml";
import { enforce, OverLimit } from "../limits.js";
import type { Reading } from "../reading.js";
import { wholeFile } from "../text.js";
import { filledCount, type Cell, type Grid, type Row } from "./grid.js";
import { xmlLibrary, zipLibrary } from "./libraries.cjs";

// The libraries that read a whole workbook are asynchronous, and compiling is not. They also give
// a date, a merged cell or a formula with no result as a plain number or a blank.

export interface Worksheet extends Grid {
  readonly name: string;
  readonly hidden: boolean;
}

type Content = Pick<Cell, "text" | "holds">;
type Style = "date" | "percent" | undefined;

/** The sheets of an `.xlsx` file. */
export function readWorkbook(
  path: string,
  bytes: Uint8Array,
  { reporter }: Reading,
): Worksheet[] | undefined {
  try {
    return worksheetsIn(path, bytes);
  } catch (error) {
    if (error instanceof OverLimit) throw error;
    return reporter.report("bad-workbook", wholeFile(path), { path });
  }
}

function worksheetsIn(path: string, bytes: Uint8Array): Worksheet[] {
  let unpacked = 0;
  const parts = zipLibrary().unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/^xl\/.*\.(xml|rels)$/.test(name)) return false;
      enforce("workbookSize", (unpacked += originalSize), wholeFile(path));
      return true;
    },
  });
  const read = (name: string): XmlElement | undefined => {
    const part = parts[name.startsWith("/") ? name.slice(1) : `xl/${name}`];
    return part && (xmlLibrary().parseXml(legacyHookDecode(part)).root ?? undefined);
  };
  const links = inside(read("_rels/workbook.xml.rels"), "Relationship").map((e) => e.attributes);
  const linked = (type: string, id?: string): XmlElement | undefined => {
    const link = links.find(({ Type, Id }) => Type?.endsWith(`/${type}`) && Id === (id ?? Id));
    return link?.Target === undefined ? undefined : read(link.Target);
  };
  const strings = inside(linked("sharedStrings"), "si").map(stringIn);
  const styles = stylesIn(linked("styles"));
  let cells = 0;
  const spend = (count: number): void => enforce("cells", (cells += count), wholeFile(path));
  const sheets = inside(read("workbook.xml"), "sheets", "sheet").flatMap(({ attributes }) => {
    const [, id = ""] = Object.entries(attributes).find(([key]) => key.endsWith(":id")) ?? [];
    const { name = "", state = "visible" } = attributes;
    const sheet = linked("worksheet", id);
    if (sheet === undefined) return [];
    const contents = contentsOf(sheet, (cell) => contentOf(cell, strings, styles), spend);
    return [{ name, hidden: state !== "visible", ...gridOf(contents) }];
  });
  if (sheets.length === 0) throw new Error("The workbook has no worksheet.");
  return sheets;
}

/** The elements at a path of names, whatever prefix they have. */
function inside(parent: XmlElement | undefined, name: string, ...deeper: string[]): XmlElement[] {
  const { XmlElement } = xmlLibrary();
  const found = (parent?.children ?? [])
    .filter((node) => node instanceof XmlElement)
    .filter((node) => node.name === name || node.name.endsWith(`:${name}`));
  const [next, ...rest] = deeper;
  return next === undefined ? found : found.flatMap((node) => inside(node, next, ...rest));
}

/** A string is plain or made of styled runs. It spells a control character as `_x000D_`. */
function stringIn(item: XmlElement): string {
  return [...inside(item, "t"), ...inside(item, "r", "t")]
    .map(({ text }) => text)
    .join("")
    .replaceAll(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replaceAll(/[^\P{Cc}\t\n]/gu, "");
}

/** The numbers of the built-in formats for dates and times. */
const DATE_FORMAT = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;

function stylesIn(root: XmlElement | undefined): Style[] {
  const codes = new Map(
    inside(root, "numFmts", "numFmt").map(({ attributes: a }) => [a.numFmtId, a.formatCode]),
  );
  return inside(root, "cellXfs", "xf").map(({ attributes: { numFmtId = "0" } }) => {
    // What is quoted, escaped or in brackets is no part of the pattern, as in `0 "yd"`.
    const code = codes.get(numFmtId)?.replaceAll(/"[^"]*"|[\\_*].|\[[^\]]*\]/g, "");
    if (code === undefined ? DATE_FORMAT.test(numFmtId) : /[dmyhs]/i.test(code)) return "date";
    return (code?.includes("%") ?? ["9", "10"].includes(numFmtId)) ? "percent" : undefined;
  });
}

function contentOf(cell: XmlElement, strings: readonly string[], styles: Style[]): Content {
  const { t: type = "n", s = "0" } = cell.attributes;
  const value = inside(cell, "v")[0]?.text ?? "";
  const [formula] = inside(cell, "f");
  if (type === "inlineStr") return { text: inside(cell, "is").map(stringIn).join("") };
  if (type === "str") return { text: value };
  if (value === "") return formula ? { text: `=${formula.text}`, holds: "formula" } : { text: "" };
  if (type === "b") return { text: value === "1" ? "TRUE" : "FALSE" };
  if (type === "e") return { text: value, holds: "error" };
  if (type === "s") {
    const text = strings[Number(value)];
    if (text === undefined) throw new Error("A cell names a string that the workbook lacks.");
    return { text };
  }
  const style = styles[Number(s)];
  if (type === "d" || style === "date") return { text: value, holds: "date" };
  // Excel shows 15 digits, and stores 0.3 as 0.30000000000000004.
  const shown = Number((Number(value) * (style === "percent" ? 100 : 1)).toPrecision(15));
  return { text: style === "percent" ? `${shown}%` : String(shown), holds: "number" };
}

/** `B3` as a column from 0 and a row from 1. */
function placeOf(reference: string): { column: number; row: number } {
  const [, letters, row] = /^([A-Z]{1,3})([1-9]\d{0,5}|10\d{5})$/.exec(reference) ?? [];
  if (letters === undefined) throw new Error("A cell has no place.");
  const column = letters.split("").reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { column: column - 1, row: Number(row) };
}

const BLANK: Content = { text: "" };

/** The cells that are not blank, by row. A merged cell fills its first column in each of its rows. */
function contentsOf(
  sheet: XmlElement,
  read: (cell: XmlElement) => Content,
  spend: (cells: number) => void,
): Map<number, Content[]> {
  const rows = new Map<number, Content[]>();
  const put = (row: number, column: number, content: Content): void => {
    const cells = rows.get(row) ?? [];
    spend(Math.max(1, column + 1 - cells.length));
    while (cells.length < column) cells.push(BLANK);
    cells[column] = content;
    rows.set(row, cells);
  };
  let row = 0;
  for (const element of inside(sheet, "sheetData", "row")) {
    ({ row } = placeOf(`A${element.attributes.r ?? row + 1}`));
    let column = -1;
    for (const cell of inside(element, "c")) {
      column = cell.attributes.r === undefined ? column + 1 : placeOf(cell.attributes.r).column;
      const { text, holds } = read(cell);
      if (text.trim() !== "") put(row, column, { text: text.trim(), holds });
    }
  }
  for (const { attributes } of inside(sheet, "mergeCells", "mergeCell")) {
    const [first, last = first] = (attributes.ref ?? "").split(":").map(placeOf);
    const content = first && rows.get(first.row)?.[first.column];
    if (!first || !last || !content) continue;
    for (let below = first.row + 1; below <= last.row; below++) {
      if (rows.has(below)) put(below, first.column, content);
      else spend(1);
    }
  }
  return rows;
}

const DIVIDER = " | ";

/** Writes a sheet out with a line for each row, so that a message can quote it. */
function gridOf(contents: ReadonlyMap<number, readonly Content[]>): Grid {
  let [text, line] = ["", 1];
  const rows = [...contents]
    .toSorted(([a], [b]) => a - b)
    .map(([number, row]): Row => {
      text += "\n".repeat(number - line);
      line = number;
      const cells = row.map((content, column) => {
        if (column > 0) text += DIVIDER;
        const start = text.length;
        text += content.text.replaceAll("\n", " ");
        return { ...content, start, end: text.length };
      });
      return { number, cells };
    });
  return { text, rows: rows.filter((row) => filledCount(row) > 0), decimalComma: true };
}
