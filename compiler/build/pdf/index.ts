import type { SheetModel } from "../../sheets/model.js";
import builtInTemplate from "../../sheets/templates/sheet.typ?raw";
import type { SheetOptions } from "../sheet-options.js";
import { setCards } from "./cards.js";
import { setReference, SIZES } from "./fit.js";
import { fontsWith, type Fonts, type OwnFonts } from "./fonts.js";
import { checkGlyphs } from "./glyphs.js";
import { hasLongEntry } from "./long.js";
import { pageOf } from "./page.js";
import type { Typst } from "./typst.js";

export interface PdfJob extends Pick<SheetOptions, "paper" | "layout"> {
  readonly sheets: readonly SheetModel[];
  readonly ownFonts?: OwnFonts;
  /** A publisher's own, and the folder that it may read. */
  readonly template?: string;
  readonly folder?: string;
}

/** It is slow to start, and serves every job. */
let native: Typst | undefined;

/** Each sheet's PDF by its name, with the same bytes every time. Call it in turn. */
export async function typeset(job: PdfJob): Promise<Map<string, Uint8Array>> {
  const fonts = fontsWith(job.ownFonts);
  const pdfs = new Map<string, Uint8Array>();
  for (const sheet of job.sheets) {
    await checkGlyphs(sheet, fonts);
    const typst = await typstFor(sheet, job, fonts);
    try {
      pdfs.set(sheet.name, await pdfOf(sheet, job, fonts, typst));
    } finally {
      await typst.release();
    }
  }
  return pdfs;
}

async function typstFor(sheet: SheetModel, job: PdfJob, fonts: Fonts): Promise<Typst> {
  const { template, folder, ownFonts } = job;
  if (template === undefined && ownFonts === undefined && !logoNamesOtherFiles(sheet))
    return (native ??= (await import("./native.js")).nativeTypst(builtInTemplate, fonts));
  const { sandboxedTypst } = await import("./sandbox.js");
  return template === undefined
    ? sandboxedTypst(builtInTemplate, fonts, undefined)
    : sandboxedTypst(template, fonts, folder);
}

async function pdfOf(
  sheet: SheetModel,
  job: PdfJob,
  fonts: Fonts,
  typst: Typst,
): Promise<Uint8Array> {
  const { template = builtInTemplate } = job;
  const page = pageOf(sheet, job, fonts.families);
  if (sheet.kind === "cards") return setCards(sheet, page, typst);
  // A template that knows nothing of parts would repeat its title on each.
  if (!hasLongEntry(sheet) || !template.includes("batch.later"))
    return setReference(sheet, page, typst);
  const size = sheet.kind === "quick" ? SIZES.smallest : SIZES.full;
  return (await import("./parts.js")).setInParts(sheet, { ...page, size }, typst);
}

/** An SVG can ask for a font or a file by its text and images, or by an entity that hides them. */
function logoNamesOtherFiles({ logo }: SheetModel): boolean {
  if (!logo?.mediaType.includes("svg")) return false;
  const svg = Buffer.from(logo.base64, "base64").toString("latin1");
  return /[<:](text|image|feImage)\b|<!ENTITY/.test(svg);
}
