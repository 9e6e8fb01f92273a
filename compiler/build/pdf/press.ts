import type { SheetModel } from "../../sheets/model.js";
import { printData } from "../../sheets/render/print.js";
import type { Page } from "./page.js";
import type { Typst, TypstDocument } from "./typst.js";

/** How a sheet is to be set. The template has it as `sys.inputs.setup`, with the fonts' names. */
export interface Setup extends Page {
  /** Of the type, in points. */
  readonly size: number;
  /** The entries, counted from 0, that start a column. */
  readonly columnBreaks?: readonly number[];
  /** Asks only for the size of some cards, or sets them as one batch of many. */
  readonly batch?: "measure" | { readonly cardHeight: number; readonly pagesBefore: number };
}

/** The width of an average character, as a share of the size. */
const CHARACTER_WIDTH = 0.45;

/** Hands sheets to a Typst template. */
export class Press {
  readonly #typst: Typst;
  readonly #fonts: readonly string[];

  constructor(typst: Typst, fonts: readonly string[]) {
    this.#typst = typst;
    this.#fonts = fonts;
  }

  /** Lays a sheet out, and reads what the template says of it under `label`. */
  set<Metadata>(sheet: SheetModel, setup: Setup, label: string): Promise<TypstDocument<Metadata>> {
    const width = sheet.kind === "cards" ? setup.width / 2 - 2 * setup.margin : setup.columnWidth;
    const data = printData(sheet, Math.floor(width / (setup.size * CHARACTER_WIDTH)));
    return this.#typst.compile({
      inputs: {
        sheet: JSON.stringify(data),
        setup: JSON.stringify({ ...setup, fonts: this.#fonts }),
      },
      logo: sheet.logo ? Buffer.from(sheet.logo.base64, "base64") : undefined,
      label,
    });
  }

  release(): Promise<void> {
    return this.#typst.release();
  }
}
