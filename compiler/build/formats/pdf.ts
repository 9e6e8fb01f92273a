import { typesetter } from "../pdf/index.js";
import type { Renderer } from "./format.js";

export function createRenderer(): Renderer {
  return {
    async render({ sheets, templates, options }) {
      const typeset = await typesetter(options, templates["sheet.typ"]);
      const files = new Map<string, Uint8Array>();
      for (const sheet of sheets) files.set(`sheets/${sheet.name}.pdf`, await typeset(sheet));
      return { files };
    },
  };
}
