import type { SheetModel } from "../../sheets/model.js";
import { inOneColumn, widened, type Page } from "./page.js";
import { jobOf, type Setup } from "./setup.js";
import type { Job, Typst } from "./typst.js";

/** In points, from the top left of a page. */
interface Position {
  readonly page: number;
  readonly x: number;
  readonly y: number;
}

/** Where a sheet's own pages end, before any licence, and where each of its entries starts. */
interface Ending extends Position {
  readonly entries?: readonly Position[];
}

interface Layout {
  readonly job: Job;
  readonly end: Ending | undefined;
  readonly setup: Setup;
}

type Lay = (setup: Setup) => Promise<Layout>;

/** In points. */
export const SIZES = { smallest: 8, full: 9, largest: 11, step: 0.25 };
/** A longer sheet is set only once: its last page matters less, and each try costs more. */
const MOST_PAGES_FITTED = 8;
/** A quick reference is meant for the two sides of one sheet of paper. */
const QUICK_PAGES = 2;
/** Columns are evened out where the last page's content would fill less than this share of them. */
const MOST_FILLED_BALANCED = 0.85;

/** A quick or full reference, in the size of type that best fills its pages. */
export async function setReference(
  sheet: SheetModel,
  page: Page,
  typst: Typst,
): Promise<Uint8Array> {
  const lay: Lay = async (setup) => {
    const job = jobOf(sheet, setup);
    return { job, setup, end: await typst.query<Ending>(job, "end") };
  };
  const isQuick = sheet.kind === "quick";
  const fitted = await bestFit(isQuick, page, lay);
  const { job } = isQuick || fitted.end?.page === 1 ? await balanced(fitted, lay) : fitted;
  return typst.pdf(job);
}

/** How far through its page a position is, from 0 to 1, reading down each column in turn. */
function shareOfPage({ x, y }: Position, { width, height, columns }: Page): number {
  return (Math.floor((x / width) * columns) + y / height) / columns;
}

async function bestFit(isQuick: boolean, page: Page, lay: Lay): Promise<Layout> {
  const usual = isQuick ? SIZES.smallest : SIZES.full;
  const first = await lay({ ...page, size: usual });
  const { end } = first;
  if (end?.page === undefined || end.page > MOST_PAGES_FITTED) return first;
  if (isQuick && end.page === QUICK_PAGES + 1) {
    const closer = await lay({ ...widened(page), size: usual, close: true });
    if (closer.end?.page === QUICK_PAGES) return closer;
  }
  const filled = end.page - 1 + shareOfPage(end, page);
  // A quick reference grows to fill its pages. A longer one shrinks if that saves a scrap of a page.
  const grows = isQuick || end.page === 1;
  const wanted = grows ? end.page : end.page - 1;
  if (!grows && filled - wanted > 0.4) return first;
  // Type takes room both ways, so the pages that it fills go nearly as the square of its size.
  const guess = Math.min(SIZES.largest, usual * (wanted / filled) ** 0.55);
  // So little would leave a column empty, even in the largest type.
  const roomier = filled < 0.35 && page.columns === 2 ? inOneColumn(page) : page;
  const least = (grows ? usual : SIZES.smallest) + SIZES.step;
  for (let size = guess - (guess % SIZES.step); size >= least; size -= SIZES.step) {
    const layout = await lay({ ...roomier, size });
    if (layout.end && layout.end.page <= wanted) return layout;
  }
  return first;
}

/** The same with its last page's columns of about one length. Typst itself fills each in turn. */
async function balanced(layout: Layout, lay: Lay): Promise<Layout> {
  const { setup, end } = layout;
  if (end?.entries === undefined || setup.columns === 1) return layout;
  const filled = shareOfPage(end, setup);
  if (filled > MOST_FILLED_BALANCED) return layout;
  const [first, ...starts] = end.entries.flatMap((entry, index) =>
    entry.page === end.page ? [{ index, share: shareOfPage(entry, setup) }] : [],
  );
  if (first === undefined || starts.length === 0) return layout;
  const columnBreaks = Array.from({ length: setup.columns - 1 }, (_, at) => {
    const ideal = (filled * (at + 1)) / setup.columns;
    const miss = ({ share }: typeof first): number => Math.abs(share - ideal);
    return starts.reduce((best, start) => (miss(start) < miss(best) ? start : best)).index;
  });
  const even = await lay({ ...setup, columnBreaks });
  return even.end?.page === end.page ? even : layout;
}
