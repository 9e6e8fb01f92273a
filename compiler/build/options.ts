import type { LoadOptions } from "../load/index.js";
import {
  BOOLEAN,
  checkArgument,
  checkOptions,
  FILES,
  FUNCTION,
  NAME,
} from "../source/arguments.js";
import { oneOf, someOf, TEXTS } from "../source/arguments.js";
import type { Files } from "../source/files.js";
import { FORMAT_NAMES } from "./formats/index.js";
import { LAYOUTS, PAPERS, THEMES, type SheetOptions } from "./sheet-options.js";

export const DEFAULT_OUT = "generated";

export interface BuildOptions extends SheetOptions, LoadOptions {
  /** Each ruleset goes in a folder of this one, named by its id. It is `generated` unless given. */
  readonly out?: string;
  /** The package's name, in place of the ruleset's id. */
  readonly name?: string;
  /** An npm scope, such as `@my-table`, to go before the package's name. */
  readonly scope?: string;
  /** A tag such as `de`, for the words of everything that is built. */
  readonly language?: string;
  /** A system of units that the ruleset's measures convert to, such as `metric`. */
  readonly units?: string;
  /** Where the rulesets are read from, if not the disk. */
  readonly files?: Files;
  /** Called after each part of the work. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** Throws a `TypeError` that names what is wrong. */
export function checkBuildArguments(targets: readonly string[], options: BuildOptions): void {
  checkArgument("The targets", targets, TEXTS);
  checkOptions<BuildOptions>(options, {
    out: NAME,
    formats: someOf(FORMAT_NAMES),
    name: NAME,
    scope: NAME,
    paper: oneOf(PAPERS),
    layout: oneOf(LAYOUTS),
    theme: oneOf(THEMES),
    marks: BOOLEAN,
    for: TEXTS,
    character: NAME,
    against: TEXTS,
    font: NAME,
    templates: NAME,
    set: TEXTS,
    language: NAME,
    units: NAME,
    files: FILES,
    onProgress: FUNCTION,
  });
  if (options.against !== undefined && options.character === undefined)
    throw new TypeError("The option `against` names the foes of a `character`. Name that too.");
  if (options.name !== undefined && targets.length > 1)
    throw new TypeError("The option `name` names one package. Build one ruleset, or use `scope`.");
}
