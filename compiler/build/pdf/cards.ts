import type { Entry, SheetModel } from "../../sheets/model.js";
import type { Page } from "./page.js";
import { jobOf } from "./setup.js";
import type { Typst } from "./typst.js";

/** What the template says of some cards: the height of the tallest, and how many fit a page. */
interface CardSize {
  readonly height: number;
  readonly perPage: number;
}

/** In points. */
const TYPE_SIZE = 9;
/** Typst needs about a megabyte for each card, so it is given about this many at a time. */
const BATCH = 60;

/** A sheet of cards, all of one size. */
export async function setCards(sheet: SheetModel, page: Page, typst: Typst): Promise<Uint8Array> {
  const setup = { ...page, size: TYPE_SIZE };
  const cards = sheet.sections.flatMap(({ entries }) => entries);
  const inOneGo = (): Promise<Uint8Array> => typst.pdf(jobOf(sheet, setup));
  if (cards.length <= 2 * BATCH) return inOneGo();

  let [cardHeight, perPage] = [0, Infinity];
  for (const batch of batchesOf(sheet, cards, BATCH)) {
    const job = jobOf({ ...batch, license: [] }, { ...setup, batch: "measure" });
    const metadata = await typst.query<CardSize>(job, "cards");
    if (metadata === undefined) return inOneGo();
    cardHeight = Math.max(cardHeight, metadata.height);
    perPage = Math.min(perPage, metadata.perPage);
    await typst.release();
  }

  const joined = new (await import("./join.js")).JoinedPdf();
  for (const batch of batchesOf(sheet, cards, perPage * Math.ceil(BATCH / perPage))) {
    const place = { cardHeight, pagesBefore: joined.pages };
    await joined.append(await typst.pdf(jobOf(batch, { ...setup, batch: place })));
    await typst.release();
  }
  return joined.save();
}

/** A sheet as several of `size` cards each. Only the last has the licence. */
function batchesOf(sheet: SheetModel, cards: readonly Entry[], size: number): SheetModel[] {
  return Array.from({ length: Math.ceil(cards.length / size) }, (_, at) => {
    const [from, to] = [at * size, (at + 1) * size];
    return {
      ...sheet,
      sections: sheet.sections.map((section) => ({ ...section, entries: cards.slice(from, to) })),
      license: to >= cards.length ? sheet.license : [],
    };
  });
}
