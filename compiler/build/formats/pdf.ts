import { optionFault } from "../../sheets/fault.js";
import { ownFontsAt } from "../pdf/fonts.js";
import type { PdfJob } from "../pdf/index.js";
import { Thread } from "../thread.js";
import type { Renderer } from "./format.js";

export function createRenderer(): Renderer {
  const thread = new Thread<PdfJob, Map<string, Uint8Array>>("pdf-worker.js");
  return {
    async render({ sheets, templates, options }) {
      const template = templates["sheet.typ"];
      if (template !== undefined && /\bdatetime\.today\(/.test(template)) {
        const problem = "it asks for today's date, but a sheet is the same on every build.";
        optionFault("bad-template", { name: "sheet.typ", problem });
      }
      const { paper, layout, font, templates: folder } = options;
      // They are read here, so that this thread knows them for the command's inputs.
      const ownFonts = font === undefined ? undefined : await ownFontsAt(font);
      const pdfs = await thread.run({ sheets, paper, layout, ownFonts, template, folder });
      return { files: Array.from(pdfs, ([name, pdf]) => [`sheets/${name}.pdf`, pdf]) };
    },
    close: () => thread.close(),
  };
}
