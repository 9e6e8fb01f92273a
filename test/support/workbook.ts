import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const LINK = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** The styles that a raw cell may name with `s`: 1 is a date, 2 a percentage and 3 `0 "yd"`. */
const STYLES = `<styleSheet ${MAIN}><numFmts><numFmt numFmtId="164" formatCode="0 &quot;yd&quot;"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs></styleSheet>`;

/**
 * The parts of a workbook, laid out as Excel does. A cell is text, a number, null for a blank, or
 * `{raw}`, which is the rest of its element after the place.
 */
export function workbookParts(sheets: Record<string, unknown[][]>, merged: string[] = []) {
  const strings: string[] = [];
  const cell = (value, place) => {
    if (value === null) return "";
    if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
    if (typeof value !== "string") return `<c r="${place}" ${value.raw}</c>`;
    return `<c r="${place}" t="s"><v>${strings.push(value.replaceAll("&", "&amp;")) - 1}</v></c>`;
  };
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, n) => cell(value, String.fromCharCode(65 + n) + (at + 1))).join("")}</row>`;
  const merges = merged.map((ref) => `<mergeCell ref="${ref}"/>`).join("");
  const names = Object.keys(sheets);
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="${LINK}/${type}" Target="${target}"/>`;
  return {
    ...Object.fromEntries(
      names.map((name, n) => [
        `xl/worksheets/sheet${n}.xml`,
        `<worksheet ${MAIN}><sheetData>${sheets[name].map(row).join("")}</sheetData><mergeCells>${merges}</mergeCells></worksheet>`,
      ]),
    ),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${LINK}"><sheets>${names.map((name, n) => `<sheet name="${name}" r:id="s${n}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, n) => link(`s${n}`, "worksheet", `worksheets/sheet${n}.xml`)).join("")}${link("a", "styles", "styles.xml")}${link("b", "sharedStrings", "/xl/sharedStrings.xml")}</Relationships>`,
    "xl/styles.xml": STYLES,
    "xl/sharedStrings.xml": `<sst ${MAIN}>${strings.map((text) => `<si><t>${text}</t></si>`).join("")}</sst>`,
  };
}

export function zipped(parts: Record<string, string>): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(parts).map(([at, xml]) => [at, strToU8(xml)])));
}

export const workbook = (sheets, merged?) => zipped(workbookParts(sheets, merged));
