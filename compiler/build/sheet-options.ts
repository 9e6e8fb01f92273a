import type { Theme } from "../sheets/frame.js";
import type { Format } from "./formats/index.js";

// These are kept apart from the code that uses them, so that the command line starts fast.

export const PAPERS = ["a4", "letter", "a5"] as const;
export const LAYOUTS = ["page", "screen"] as const;
export const THEMES = ["colour", "mono"] as const satisfies Theme[];

export interface SheetOptions {
  /** All of them, unless given. `ts` is the package. */
  readonly formats?: readonly Format[];
  /** A4, unless given. */
  readonly paper?: (typeof PAPERS)[number];
  /** `screen` gives landscape panels for a game master's screen. */
  readonly layout?: (typeof LAYOUTS)[number];
  /** `mono` is black and white, and saves ink. */
  readonly theme?: Theme;
  /** False prints a house rule as a clean book, with no marks and no list of changes. */
  readonly marks?: boolean;
  /** Presets to print as cards. A record's name stands for all of its presets. */
  readonly for?: readonly string[];
  /** A preset to print a page for, with its own numbers and moves. */
  readonly character?: string;
  /** The foes against which that page gives its chances. */
  readonly against?: readonly string[];
  /** A font file for the PDFs, or a folder with the files of one family. */
  readonly font?: string;
  /** A folder with any of sheet.html.hbs, sheet.css, sheet.md.hbs and sheet.typ. */
  readonly templates?: string;
}
