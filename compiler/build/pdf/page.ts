import type { SheetModel } from "../../sheets/model.js";
import type { SheetOptions } from "../sheet-options.js";

/** In points. */
export interface Page {
  readonly width: number;
  readonly height: number;
  readonly margin: number;
  readonly gutter: number;
  readonly columns: number;
  readonly columnWidth: number;
  /** The names of the font families, in order of choice. */
  readonly fonts: readonly string[];
}

const MILLIMETRE = 72 / 25.4;
const PAPER_SIZES = { a4: [210, 297], letter: [215.9, 279.4], a5: [148, 210] } as const;
/** No column is narrower than a diagram. */
const NARROWEST_COLUMN = 232;

export function pageOf(
  { kind }: SheetModel,
  { paper = "a4", layout = "page" }: SheetOptions,
  fonts: readonly string[],
): Page {
  const [short, long] = PAPER_SIZES[paper];
  const isPanel = layout === "screen";
  const [width, height] = [
    (isPanel ? long : short) * MILLIMETRE,
    (isPanel ? short : long) * MILLIMETRE,
  ];
  const isTight = kind !== "full" || isPanel;
  const [margin, gutter] = isTight ? [28, 14] : [36, 16];
  const most = Math.floor((width - 2 * margin + gutter) / (NARROWEST_COLUMN + gutter));
  const columns = kind === "record" ? 1 : most;
  const columnWidth = (width - 2 * margin + gutter) / columns - gutter;
  return { width, height, margin, gutter, columns, columnWidth, fonts };
}

/** The same columns, out to about as near the edge as a printer reaches. */
export function widened(page: Page): Page {
  const [margin, gutter] = [20, 10];
  const columnWidth = (page.width - 2 * margin + gutter) / page.columns - gutter;
  return { ...page, margin, gutter, columnWidth };
}

export function inOneColumn(page: Page): Page {
  const margin = 2 * page.margin;
  return { ...page, margin, columns: 1, columnWidth: page.width - 2 * margin };
}
