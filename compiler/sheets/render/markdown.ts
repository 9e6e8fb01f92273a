import type { Block, Line, Run, SheetModel } from "../model.js";
import blockSource from "../templates/block.md.hbs?raw";
import pageSource from "../templates/sheet.md.hbs?raw";
import { template, type Render, type Templates } from "./templates.js";

const helpers = {
  text: (text: string) => lineMarkdown([{ text }]),
  line: lineMarkdown,
  blocks: blocksMarkdown,
  /** A list's item: what follows its first line is indented to stay within it. */
  item: (blocks: readonly Block[], start: number | null, index: number) => {
    const marker = start === null ? "- " : `${start + index}. `;
    return marker + blocksMarkdown(blocks).replaceAll(/\n(?=.)/g, `\n${" ".repeat(marker.length)}`);
  },
};

const blockMarkdown: Render = template("block.md.hbs", blockSource, helpers);
const pageMarkdown = template("sheet.md.hbs", pageSource, helpers);

/** Markdown as GitHub and Obsidian read it. Each diagram is a link to its `file`. */
export function renderMarkdown(sheet: SheetModel, templates: Templates = {}): string {
  const own = templates["sheet.md.hbs"];
  const text = (own === undefined ? pageMarkdown : template("sheet.md.hbs", own, helpers))(sheet);
  return `${text.replaceAll(/\n{3,}/g, "\n\n").trim()}\n`;
}

export function blocksMarkdown(blocks: readonly Block[]): string {
  return blocks.map((block) => blockMarkdown(block).trim()).join("\n\n");
}

export function lineMarkdown(runs: Line): string {
  return runs
    .map(runMarkdown)
    .join("")
    .trim()
    .replace(/^[-+=](?=\s|-|$)/, "\\$&")
    .replace(/^(\d+)([.)])(?=\s|$)/, "$1\\$2");
}

/** What GitHub or Obsidian would take for markup. */
const MARKUP = /[\\`*_[\]<>|#~$^]|&(?=\S)|=(?==)|%(?=%)|!$/g;

function runMarkdown({ text, bold, italic, mark, note }: Run): string {
  if (note) return `[^${note.number}]`;
  const escaped = text.replaceAll(/\s*\n\s*/g, " ").replaceAll(MARKUP, "\\$&");
  const stars = (bold || mark === "changed" ? "**" : "") + (italic ? "*" : "");
  // Emphasis must touch its words.
  return escaped.replace(/\S(.*\S)?/, (words) => stars + words + stars);
}
