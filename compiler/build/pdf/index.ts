import { optionFault } from "../../sheets/fault.js";
import type { SheetModel } from "../../sheets/model.js";
import builtInTemplate from "../../sheets/templates/sheet.typ?raw";
import type { SheetOptions } from "../sheet-options.js";
import { setCards } from "./cards.js";
import { setReference, SIZES } from "./fit.js";
import { bundledFonts, fontsAt } from "./fonts.js";
import { checkGlyphs } from "./glyphs.js";
import { hasLongEntry } from "./long.js";
import { pageOf } from "./page.js";
import type { Typst } from "./typst.js";

/** A function from a sheet to its PDF, which has the same bytes every time. Call it in turn. */
export async function typesetter(
  options: SheetOptions,
  ownTemplate?: string,
): Promise<(sheet: SheetModel) => Promise<Uint8Array>> {
  if (ownTemplate !== undefined && /\bdatetime\.today\(/.test(ownTemplate)) {
    const problem = "it asks for today's date, but a sheet is the same on every build.";
    optionFault("bad-template", { name: "sheet.typ", problem });
  }
  const template = ownTemplate ?? builtInTemplate;
  const fonts = options.font === undefined ? bundledFonts() : await fontsAt(options.font);
  let native: Typst | undefined;

  async function typstFor(sheet: SheetModel): Promise<Typst> {
    if (ownTemplate === undefined && fonts.own.length === 0 && !logoNamesOtherFiles(sheet))
      return (native ??= (await import("./native.js")).nativeTypst(template, fonts));
    const folder = ownTemplate === undefined ? undefined : options.templates;
    return (await import("./sandbox.js")).sandboxedTypst(template, fonts, folder);
  }

  return async (sheet) => {
    await checkGlyphs(sheet, fonts);
    const typst = await typstFor(sheet);
    const page = pageOf(sheet, options, fonts.families);
    try {
      if (sheet.kind === "cards") return await setCards(sheet, page, typst);
      // A template that knows nothing of parts would repeat its title on each.
      if (!hasLongEntry(sheet) || !template.includes("batch.later"))
        return await setReference(sheet, page, typst);
      const size = sheet.kind === "quick" ? SIZES.smallest : SIZES.full;
      return await (await import("./parts.js")).setInParts(sheet, { ...page, size }, typst);
    } finally {
      await typst.release();
    }
  };
}

/** An SVG can ask for a font or a file by its text and images, or by an entity that hides them. */
function logoNamesOtherFiles({ logo }: SheetModel): boolean {
  if (!logo?.mediaType.includes("svg")) return false;
  const svg = Buffer.from(logo.base64, "base64").toString("latin1");
  return /[<:](text|image|feImage)\b|<!ENTITY/.test(svg);
}
