import Handlebars from "handlebars";
import type { Block, Line, Run, SheetModel } from "../model.js";
import { proseBlocks } from "../prose.js";
import blocksSource from "../templates/blocks.html.hbs?raw";
import css from "../templates/sheet.css?raw";
import pageSource from "../templates/sheet.html.hbs?raw";
import { arranged, withTables } from "./arrange.js";
import { sliced } from "./slice.js";
import { template, type Render, type Templates } from "./templates.js";

/** In characters. */
const PHONE_WIDTH = 52;

const helpers = {
  line: (runs: Line) => new Handlebars.SafeString(runs.map(runHtml).join("")),
  blocks: (blocks: readonly Block[]) => new Handlebars.SafeString(blocksHtml({ blocks })),
};
const blocksHtml: Render = template("blocks.html.hbs", blocksSource, helpers);
const pageHtml = template("sheet.html.hbs", pageSource, helpers);

/** A page that needs no other file. `fontRules` go before its styles. */
export function renderHtml(sheet: SheetModel, templates: Templates = {}, fontRules = ""): string {
  const own = templates["sheet.html.hbs"];
  const render = own === undefined ? pageHtml : template("sheet.html.hbs", own, helpers);
  const narrow = withTables(sheet, (block) => sliced(arranged(block, PHONE_WIDTH), PHONE_WIDTH));
  return render({ ...narrow, css: fontRules + (templates["sheet.css"] ?? css) });
}

/** Markdown prose as HTML that is safe to put in a page: paragraphs, lists, bold and italics. */
export function proseToHtml(text: string): string {
  return blocksHtml({ blocks: proseBlocks(text) }).trim();
}

function runHtml({ text, bold, italic, link, mark, note }: Run): string {
  if (note) {
    const { number } = note;
    return `<sup><a id="use-${number}" href="#note-${number}" role="doc-noteref">${number}</a></sup>`;
  }
  let html = text.replaceAll(/[&<>"]/g, Handlebars.escapeExpression);
  if (italic) html = `<em>${html}</em>`;
  if (bold) html = `<strong>${html}</strong>`;
  if (link) html = `<a href="${Handlebars.escapeExpression(link)}" rel="noreferrer">${html}</a>`;
  if (mark === "changed") return `<mark>${html}</mark>`;
  return mark === "remark" ? `<span class="remark">${html}</span>` : html;
}
