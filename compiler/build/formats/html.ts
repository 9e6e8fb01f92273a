import { renderHtml } from "../../sheets/index.js";
import type { Renderer } from "./format.js";

export function createRenderer(): Renderer {
  return {
    render: ({ sheets, templates }) => ({
      files: sheets.map((sheet) => [`sheets/${sheet.name}.html`, renderHtml(sheet, templates)]),
    }),
  };
}
