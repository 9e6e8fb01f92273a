import type { SheetModel } from "../../sheets/model.js";
import { printData } from "../../sheets/render/print.js";
import type { Page } from "./page.js";
import type { Job } from "./typst.js";

/** How a sheet is to be set. The template has it as `sys.inputs.setup`. */
export interface Setup extends Page {
  /** Of the type, in points. */
  readonly size: number;
  /** Leaves less space between lines, rows and entries. */
  readonly close?: boolean;
  /** The entries, counted from 0, that start a column. */
  readonly columnBreaks?: readonly number[];
  /** Asks only for the size of some cards, or sets one batch of many cards or one part of a long sheet. */
  readonly batch?:
    | "measure"
    | { readonly cardHeight: number; readonly pagesBefore: number }
    | { readonly later: readonly Listed[]; readonly pagesBefore: number };
}

/** A section of a later part, for the contents. */
export interface Listed {
  readonly title: string;
  readonly page: number;
}

/** The width of an average character, as a share of the size. */
const CHARACTER_WIDTH = 0.45;

/** What a template is given to set a sheet in one way. */
export function jobOf(sheet: SheetModel, setup: Setup): Job {
  const width = sheet.kind === "cards" ? setup.width / 2 - 2 * setup.margin : setup.columnWidth;
  const data = printData(sheet, Math.floor(width / (setup.size * CHARACTER_WIDTH)));
  return {
    inputs: { sheet: JSON.stringify(data), setup: JSON.stringify(setup) },
    logo: sheet.logo ? Buffer.from(sheet.logo.base64, "base64") : undefined,
  };
}
