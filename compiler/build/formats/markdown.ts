import { renderMarkdown } from "../../sheets/index.js";
import { figuresOf } from "../../sheets/lines.js";
import type { Renderer } from "./format.js";

/** Markdown cannot hold a diagram, so each is a file of its own. */
export function createRenderer(): Renderer {
  return {
    render: ({ sheets, templates }) => ({
      files: sheets.flatMap((sheet) => [
        [`sheets/${sheet.name}.md`, renderMarkdown(sheet, templates)] as const,
        ...figuresOf(sheet).map(({ file, svg }) => [`sheets/${file}`, `${svg}\n`] as const),
      ]),
    }),
  };
}
