import type { Entry, SheetModel } from "../../sheets/model.js";
import type { Page } from "./page.js";
import type { Press } from "./press.js";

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
export async function setCards(sheet: SheetModel, page: Page, press: Press): Promise<Uint8Array> {
  const setup = { ...page, size: TYPE_SIZE };
  const cards = sheet.sections.flatMap(({ entries }) => entries);
  const inOneGo = async (): Promise<Uint8Array> => (await press.set(sheet, setup, "cards")).pdf();
  if (cards.length <= 2 * BATCH) return inOneGo();

  let [cardHeight, perPage] = [0, Infinity];
  for (const batch of batchesOf(sheet, cards, BATCH)) {
    const { metadata } = await press.set<CardSize>(
      { ...batch, license: [] },
      { ...setup, batch: "measure" },
      "cards",
    );
    if (metadata === undefined) return inOneGo();
    cardHeight = Math.max(cardHeight, metadata.height);
    perPage = Math.min(perPage, metadata.perPage);
    await press.release();
  }

  const joined = new (await import("./join.js")).JoinedPdf();
  for (const batch of batchesOf(sheet, cards, perPage * Math.ceil(BATCH / perPage))) {
    const place = { cardHeight, pagesBefore: joined.pages };
    await joined.append(await (await press.set(batch, { ...setup, batch: place }, "cards")).pdf());
    await press.release();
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
