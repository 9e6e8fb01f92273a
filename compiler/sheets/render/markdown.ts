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
  return coalesced(runs)
    .map((run, at, all) => runMarkdown(run, all[at - 1], all[at + 1]))
    .join("")
    .trim()
    .replace(/^[-+=](?=\s|-|$)/, "\\$&")
    .replace(/^(\d+)([.)])(?=\s|$)/, "$1\\$2");
}

/** What GitHub or Obsidian would take for markup. */
const MARKUP = /[\\`*_[\]<>|#~$^]|&(?=\S)|=(?==)|%(?=%)|!$/g;

/** Neighbours in one style as a single run, since "**a****b**" does not read as bold. */
function coalesced(runs: Line): Run[] {
  const result: Run[] = [];
  for (const run of runs.filter(({ text, note }) => text !== "" || note)) {
    const last = result.at(-1);
    if (last && !last.note && !run.note && starsOf(last) === starsOf(run) && last.link === run.link)
      result.splice(-1, 1, { ...last, text: last.text + run.text });
    else result.push(run);
  }
  return result;
}

function starsOf({ bold, italic, mark }: Run): string {
  return (bold || mark === "changed" ? "**" : "") + (italic ? "*" : "");
}

function runMarkdown(run: Run, before: Run | undefined, after: Run | undefined): string {
  const { text, link, note } = run;
  if (note) return `[^${note.number}]`;
  const escaped = text.replaceAll(/\s*\n\s*/g, " ").replaceAll(MARKUP, "\\$&");
  const stars = starsOf(run);
  const needsTags =
    blocksStars(text.at(0), before, before?.text.at(-1)) ||
    blocksStars(text.at(-1), after, after?.text.at(0));
  // Emphasis must touch its words.
  return escaped.replace(/\S(.*\S)?/, (words) => {
    const styled = needsTags ? tagged(words, stars) : stars + words + stars;
    return link ? `[${styled}](${link.replaceAll(/[\\()<>|]/g, "\\$&")})` : styled;
  });
}

/** Stars are not read as emphasis next to other stars, or between punctuation and a letter. */
function blocksStars(inside = " ", neighbour: Run | undefined, outside = " "): boolean {
  if (neighbour === undefined || /\s/.test(inside + outside)) return false;
  return starsOf(neighbour) !== "" || /^[\p{P}\p{S}][^\p{P}\p{S}]/u.test(inside + outside);
}

function tagged(words: string, stars: string): string {
  const leaning = stars.length % 2 === 1 ? `<em>${words}</em>` : words;
  return stars.length >= 2 ? `<strong>${leaning}</strong>` : leaning;
}
