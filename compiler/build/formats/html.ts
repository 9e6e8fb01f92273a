import { htmlWithFont } from "../web-font.js";
import type { Renderer } from "./format.js";

export function createRenderer(): Renderer {
  return {
    render: ({ sheets, templates }) => ({
      files: sheets.map((sheet) => [`sheets/${sheet.name}.html`, htmlWithFont(sheet, templates)]),
    }),
  };
}
