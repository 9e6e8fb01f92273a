import type { Theme } from "../sheets/frame.js";

// Apart from the code that uses them, so that the command line can list them and still start fast.

export const SHEET_FORMATS = ["html", "md", "pdf"] as const;
export const PAPERS = ["a4", "letter", "a5"] as const;
export const LAYOUTS = ["page", "screen"] as const;
export const THEMES = ["colour", "mono"] as const satisfies Theme[];

export interface SheetOptions {
  /** All three, unless given. */
  readonly formats?: readonly (typeof SHEET_FORMATS)[number][];
  /** A4, unless given. */
  readonly paper?: (typeof PAPERS)[number];
  /** `screen` gives landscape panels for a game master's screen. */
  readonly layout?: (typeof LAYOUTS)[number];
  /** `mono` is black and white, and saves ink. */
  readonly theme?: Theme;
  /** Presets to print as cards. A record's name stands for all of its presets. */
  readonly for?: readonly string[];
  /** A font file for the PDFs, or a folder with the files of one family. */
  readonly font?: string;
  /** A folder with any of sheet.html.hbs, sheet.css, sheet.md.hbs and sheet.typ. */
  readonly templates?: string;
}
