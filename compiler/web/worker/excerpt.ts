import { isRuleError } from "../../../runtime/errors.js";
import type { Finished } from "../../compile/finish.js";
import { renderHtml, SheetError, sheetModels } from "../../sheets/index.js";
import { child } from "../../source/tree.js";

// A whole sheet takes several times as long as a key may, so the part in sight is drawn first.

/** The sections of a sheet that the reader can see. */
export interface Sight {
  readonly sheet: string;
  readonly sections: readonly string[];
}

/** A sheet's title and some of its sections, as a page. */
export interface Excerpt {
  readonly sheet: string;
  readonly html: string;
}

/** The declarations that must be checked to draw what is in sight. */
export function focusOf({ sheet, sections }: Sight): string[] {
  return [`sheets.${sheet}`, ...sections.map((section) => `sheets.${sheet}.sections.${section}`)];
}

/** `slice` must have the focus of `sight`. */
export function excerptOf(slice: Finished, { sheet, sections }: Sight): Excerpt | undefined {
  // Where no sheet is written, the one that is made up shows everything.
  const enough = slice.isWhole || child(slice.loaded?.root, "sheets") ? slice : slice.refocus();
  // A slice holds only the head of a scene.
  const scenic = enough.ruleset?.presentation.sheets
    .get(sheet)
    ?.sections.filter(({ show }) => show.some(({ kind }) => kind === "scene"));
  const drawn = sections.filter(
    (name) => enough.isWhole || !scenic?.some((each) => each.name === name),
  );
  try {
    const [model] = sheetModels(
      { ...enough, baseline: () => slice.baseline() },
      { only: sheet, sections: drawn },
    );
    return model && { sheet, html: renderHtml(model) };
  } catch (error) {
    // The whole sheet is asked for next, and its view shows the fault.
    if (error instanceof SheetError || isRuleError(error)) return undefined;
    throw error;
  }
}
