import { getDocumentProxy } from "unpdf";
import { buildSheets } from "../../compiler/build/sheets.js";
import { compile } from "../../compiler/index.js";
import { renderMarkdown, sheetModels } from "../../compiler/sheets/index.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { compileText, kiteDuelText, programOf } from "../support/index.js";

/** The sheets of a compilation that must have succeeded. */
export function sheetsOf(compilation, options = {}) {
  programOf(compilation);
  return sheetModels(compilation, options);
}

/** The first sheet of a few lines of YAML, as Markdown. */
export function markdownOf(yaml: string) {
  return renderMarkdown(sheetsOf(compileText(yaml))[0]);
}

/** A house rule over a base, which is the kite duel unless another is given. */
export function houseRule(yaml: string, base = kiteDuelText, files = {}, title = "House") {
  const text = `id: house\ntitle: ${title}\nextends: ./base.yaml\n${yaml}`;
  return compile("house.yaml", memoryFiles({ "house.yaml": text, "base.yaml": base, ...files }));
}

/** A sheet's PDF. */
export async function pdfOf(compilation, options = {}, name?: string) {
  programOf(compilation);
  const files = await buildSheets(compilation, { formats: ["pdf"], ...options });
  return files.find(({ path }) => name === undefined || path === `sheets/${name}.pdf`).content;
}

/** Reads a PDF back: each page's size and pieces of text, and the whole text with single spaces. */
export async function readPdf(bytes) {
  const document = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const { items } = await page.getTextContent();
    const pieces = items
      .filter(({ str }) => str.trim() !== "")
      .map(({ str, transform, width, fontName }) => ({
        text: str,
        font: fontName,
        size: transform[0],
        x: transform[4],
        y: transform[5],
        width,
      }));
    const text = items
      .map(({ str, hasEOL }) => str + (hasEOL ? " " : ""))
      .join("")
      .replaceAll(/\s+/g, " ");
    pages.push({ width: page.view[2], height: page.view[3], pieces, text });
  }
  return { document, pages, text: pages.map(({ text }) => text).join(" ") };
}

/** The bookmarked headings that have nothing close under them, or only a footnote. */
export async function strandedHeadings({ document, pages }) {
  const outline = await document.getOutline();
  const titles = outline
    .flatMap((section) => [section, ...section.items])
    .map(({ title }) => title);
  const pieces = pages.flatMap((page) => page.pieces);
  /** How many pieces from this place on spell the title, which may be wrapped. 0 if they do not. */
  const linesOf = (title, place) =>
    [1, 2, 3].find((count) => {
      const lines = pieces.slice(place, place + count);
      const isBold = lines.every(({ font }) => font === pieces[0].font);
      return isBold && lines.map(({ text }) => text.trim()).join(" ") === title;
    }) ?? 0;
  let at = 0;
  return titles.filter((title) => {
    // The contents name each section too, but in lighter type than the sheet's title.
    const start = pieces.findIndex((_, place) => place >= at && linesOf(title, place) > 0);
    if (start < 0) throw new Error(`No heading reads "${title}".`);
    at = start + linesOf(title, start) - 1;
    const { y, size } = pieces[at++];
    const next = pieces.slice(at).find((piece) => Math.abs(piece.y - y) > size / 2);
    return next.y > y || y - next.y > 4 * size || /^\d+$/.test(next.text);
  });
}
