import type { Block, Entry, SectionModel, SheetModel } from "../../sheets/model.js";
import { JoinedPdf } from "./join.js";
import { MOST_LINES_AT_ONCE, sizeOf } from "./long.js";
import type { Page } from "./page.js";
import { jobOf, type Listed } from "./setup.js";
import type { Typst } from "./typst.js";

/** A section, or the piece of one that falls in a part. One that goes on has no title. */
type Piece = SectionModel & { readonly entries: Entry[] };

/** A reference with a very long entry, set in parts that are then joined, to save memory. */
export async function setInParts(
  sheet: SheetModel,
  page: Page & { readonly size: number },
  typst: Typst,
): Promise<Uint8Array> {
  const parts = partsOf(sheet.sections);
  const set = async (later: readonly Listed[]): Promise<[JoinedPdf, Listed[]]> => {
    const joined = new JoinedPdf();
    const starts: Listed[] = [];
    for (const [at, sections] of parts.entries()) {
      const title = sections[0]?.title;
      if (at > 0 && title) starts.push({ title, page: joined.pages + 1 });
      const ending = at === parts.length - 1 ? {} : { credits: [], license: [] };
      const batch = { pagesBefore: joined.pages, later };
      const job = jobOf({ ...sheet, ...ending, sections, notes: [] }, { ...page, batch });
      await joined.append(await typst.pdf(job));
      await typst.release();
    }
    return [joined, starts];
  };
  // The contents list sections whose pages are known only once all before them are set.
  const later = parts
    .slice(1)
    .flatMap(([first]) => (first?.title ? [{ title: first.title, page: 0 }] : []));
  const [joined, starts] = await set(later);
  return (starts.length === 0 ? joined : (await set(starts))[0]).save();
}

/** Each piece of a long entry starts a part but its first, and so does each section after one. */
function partsOf(sections: readonly SectionModel[]): Piece[][] {
  const first: Piece[] = [];
  const parts = [first];
  for (const section of sections) {
    let piece: Piece = { ...section, entries: [] };
    if (parts.length === 1) first.push(piece);
    else parts.push([piece]);
    for (const entry of section.entries) {
      for (const [at, blocks] of cut(entry.blocks).entries()) {
        if (at > 0) {
          piece = { id: section.id, title: "", blocks: [], entries: [] };
          parts.push([piece]);
        }
        piece.entries.push(at === 0 ? { ...entry, blocks } : { title: [], ref: "", blocks });
      }
    }
  }
  return parts;
}

/** Blocks in runs that are each short enough to set at once. A table goes on under its header. */
function cut(blocks: readonly Block[]): Block[][] {
  let run: Block[] = [];
  const runs = [run];
  let size = 0;
  for (const block of blocks.flatMap(shortTables)) {
    if (size > 0 && size + sizeOf(block) > MOST_LINES_AT_ONCE) {
      run = [];
      runs.push(run);
      size = 0;
    }
    run.push(block);
    size += sizeOf(block);
  }
  return runs;
}

function shortTables(block: Block): Block[] {
  if (block.kind !== "table" || sizeOf(block) <= MOST_LINES_AT_ONCE) return [block];
  // The first leaves room for the words that lead into it.
  const each = Math.ceil(block.rows.length / Math.ceil(sizeOf(block) / (0.9 * MOST_LINES_AT_ONCE)));
  return Array.from({ length: Math.ceil(block.rows.length / each) }, (_, at) => ({
    ...block,
    turnedHead: null,
    rows: block.rows.slice(at * each, (at + 1) * each),
  }));
}
