import { listed } from "../../../runtime/words.js";
import { codePoint } from "../../load/text.js";
import { optionFault } from "../../sheets/fault.js";
import type { SheetModel } from "../../sheets/model.js";
import type { Fonts } from "./fonts.js";

/** The bundled font has all of these, so that most sheets need no font to be opened. */
export const COMMON_CHARACTERS = /[ -~\u00A0-\u00FF–—‘’‚“”„•…′″←↑→↓−≤≥]/gu;

/** These take no glyph. */
const INVISIBLE = /[\t\n\r\p{Default_Ignorable_Code_Point}]/gu;

/** The keys of a sheet whose text is never printed. A diagram's `alt` has all of its words. */
const UNPRINTED = new Set(["name", "id", "key", "link", "file", "svg", "logo"]);

/** Throws `missing-glyph` if a sheet has a character that no font has. */
export async function checkGlyphs(sheet: SheetModel, fonts: Fonts): Promise<void> {
  const rare = new Set<string>();
  JSON.stringify(sheet, (key, value: unknown) => {
    if (UNPRINTED.has(key)) return undefined;
    if (typeof value === "string") {
      const rest = value.replaceAll(COMMON_CHARACTERS, "").replaceAll(INVISIBLE, "");
      for (const character of rest) rare.add(character);
    }
    return value;
  });
  if (rare.size === 0) return;
  const { facesIn } = await import("./faces.js");
  const faces = facesIn([...fonts.bundled, ...fonts.own]);
  const hasGlyphs = (text: string): boolean =>
    faces.some((face) => face.glyphsForString(text).every(({ id }) => id !== 0));
  // Typst builds an accented letter from its parts where a font lacks the whole.
  const lacking = [...rare].filter((each) => !hasGlyphs(each) && !hasGlyphs(each.normalize("NFD")));
  if (lacking.length === 0) return;
  const names = lacking.map((each) => `${each.replace(/\p{C}/u, "")} (${codePoint(each)})`.trim());
  optionFault("missing-glyph", {
    characters: listed(names, "or"),
    fonts: listed(fonts.families, "or"),
  });
}
