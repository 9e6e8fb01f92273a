import type { LoadOptions } from "../load/index.js";
import type { Files } from "../source/files.js";
import { SHEET_FORMATS, type SheetOptions } from "./sheet-options.js";

// Apart from the code that uses them, so that the command line can list them and still start fast.

export const FORMATS = ["ts", ...SHEET_FORMATS, "play"] as const;
export type Format = (typeof FORMATS)[number];

export const DEFAULT_OUT = "generated";

export interface BuildOptions extends Omit<SheetOptions, "formats">, LoadOptions {
  /** Each ruleset goes in a folder of this one, named by its id. It is `generated` unless given. */
  readonly out?: string;
  /** All of them, unless given. `ts` is the package. */
  readonly formats?: readonly Format[];
  /** The package's name, in place of the ruleset's id. */
  readonly name?: string;
  /** An npm scope, such as `@my-table`, to go before the package's name. */
  readonly scope?: string;
  /** Where the rulesets are read from, if not the disk. */
  readonly files?: Files;
  /** Called after each part of the work. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** The format that a file of a build belongs to. */
export function formatOfFile(path: string): Format {
  if (!path.startsWith("sheets/")) return "ts";
  if (path === PLAY_PAGE) return "play";
  return path.endsWith(".html") ? "html" : path.endsWith(".pdf") ? "pdf" : "md";
}

export const PLAY_PAGE = "sheets/play.html";
