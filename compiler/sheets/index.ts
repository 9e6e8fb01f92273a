import type { Compilation } from "../execute/compilation.js";
import { languageOf } from "../wording/language.js";
import { cardsModel } from "./cards.js";
import { characterModel } from "./character/index.js";
import { sheetsOf } from "./contents.js";
import { paletteOf, type Theme } from "./frame.js";
import { Differences, formerUnits } from "./house-rules.js";
import { finished } from "./lines.js";
import { Marker } from "./marked-line.js";
import type { SheetModel } from "./model.js";
import { SheetWriter } from "./sheet.js";

export { SheetError } from "./fault.js";
export type { SheetModel } from "./model.js";
export { proseToHtml, renderHtml } from "./render/html.js";
export { renderMarkdown } from "./render/markdown.js";

export interface ModelOptions {
  readonly theme?: Theme;
  /** False leaves out the marks and the list of what a house rule changed. */
  readonly marks?: boolean;
  /** The name of the one sheet that is wanted. */
  readonly only?: string;
  /** The names of the only sections that are wanted, for a preview. */
  readonly sections?: readonly string[];
  /** Presets to print as cards, on one more sheet named `cards`. */
  readonly for?: readonly string[];
  /** A preset to print a page for, on one more sheet named `NAME.character`. */
  readonly character?: string;
  /** The presets that its chances are worked out against. */
  readonly against?: readonly string[];
}

/** The sheets of a ruleset that compiled; none for one that did not. Throws a `SheetError`. */
export function sheetModels(compilation: Compilation, options: ModelOptions = {}): SheetModel[] {
  const { program } = compilation;
  if (program === undefined) return [];
  const { ruleset } = program;
  const palette = paletteOf(ruleset, options.theme);
  const { marks = true } = options;
  const before = compilation.baseline();
  const base = before && {
    program: before,
    differences: new Differences(ruleset, before.ruleset),
    marker: marks ? new Marker(languageOf(ruleset), formerUnits(compilation, before)) : undefined,
  };
  const sheets = sheetsOf(ruleset)
    .filter(({ name }) => name === (options.only ?? name))
    .map((sheet) => new SheetWriter(sheet, program, palette, base).write(options.sections));
  if (options.for?.length) sheets.push(cardsModel(options.for, program, palette, base));
  if (options.character !== undefined)
    sheets.push(characterModel(options.character, options.against ?? [], program, palette));
  return sheets.map(finished);
}
