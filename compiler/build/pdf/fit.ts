import type { SheetModel } from "../../sheets/model.js";
import { inOneColumn, type Page } from "./page.js";

/** A sheet as it fell in one size of type. */
export interface Setting {
  /** Where its own pages end, before any licence, in points. A template need not say. */
  readonly end: { page: number; x: number; y: number } | undefined;
}

/** In points. */
const SIZES = { smallest: 8, cards: 9, full: 9, largest: 11, step: 0.25 };
/** A longer sheet is set only once: its last page matters less, and each try costs more. */
const MOST_PAGES_FITTED = 8;

/** A sheet in the size of type that best fills its pages. */
export function bestFit<T extends Setting>(
  kind: SheetModel["kind"],
  page: Page,
  setAt: (size: number, page: Page) => T,
): T {
  const usual = kind === "quick" ? SIZES.smallest : SIZES[kind];
  const first = setAt(usual, page);
  const { end } = first;
  if (end === undefined || end.page > MOST_PAGES_FITTED) return first;
  const pages = end.page;
  const column = Math.floor((end.x / page.width) * page.columns);
  const filled = pages - 1 + (column + end.y / page.height) / page.columns;
  // A quick reference grows to fill its pages. A longer one shrinks if that saves a scrap of a page.
  const grows = kind === "quick" || pages === 1;
  const wanted = grows ? pages : pages - 1;
  if (!grows && filled - wanted > 0.4) return first;
  // Type takes room both ways, so the pages that it fills go nearly as the square of its size.
  const guess = Math.min(SIZES.largest, usual * (wanted / filled) ** 0.55);
  // So little would leave a column empty, even in the largest type.
  const roomier = filled < 0.35 && page.columns === 2 ? inOneColumn(page) : page;
  const least = (grows ? usual : SIZES.smallest) + SIZES.step;
  for (let size = guess - (guess % SIZES.step); size >= least; size -= SIZES.step) {
    const setting = setAt(size, roomier);
    if (setting.end && setting.end.page <= wanted) return setting;
  }
  return first;
}
