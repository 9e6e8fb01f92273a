import { wholeFile } from "../../load/text.js";
import { fault } from "../../sheets/fault.js";
import { playPage } from "../pages/play.js";
import type { Renderer } from "./format.js";

export function createRenderer(): Renderer {
  return {
    render({ compilation, folder }) {
      if (compilation.program.ruleset.presentation.sheets.has("play"))
        fault("sheet-named-play", wholeFile(folder), undefined);
      return { files: [["sheets/play.html", playPage(compilation)]] };
    },
  };
}
