import { typesetter } from "../pdf/index.js";
import type { Renderer } from "./format.js";

export function createRenderer(): Renderer {
  return {
    async render({ sheets, templates, options }) {
      const typeset = await typesetter(options, templates["sheet.typ"]);
      return { files: sheets.map((sheet) => [`sheets/${sheet.name}.pdf`, typeset(sheet)]) };
    },
  };
}
