import type { Checked } from "../check/index.js";
import type { Files } from "../source/files.js";
import type { Analysis } from "../analysis/index.js";
import type { ProseReview } from "../check/freshness.js";
import type { Loaded } from "../load/loaded.js";
import type { Ruleset } from "../model/ruleset.js";
import type { Diagnostic, Reporter } from "../source/diagnostic.js";
import type { Program } from "./program.js";

export interface Compilation {
  /** Errors, then warnings: the first 50 of each. */
  readonly diagnostics: readonly Diagnostic[];
  /** How many more there were. */
  readonly omitted: number;
  /** Both are absent after an error. */
  readonly ruleset?: Ruleset;
  readonly program?: Program;
  /** The sound part of the model and the index of names, even after errors, where the files fit the schema. */
  readonly analysis?: Analysis;
  /** The tree that was checked, where the files could be read. */
  readonly loaded?: Loaded;
  /** The paths of prose that no longer holds, and of prose that its record does not yet list. */
  readonly prose?: ProseReview;
  /** Compiles what it extends, if anything. */
  base(): Compilation | undefined;
  /** What it extends, under its own labels and units and less the same prose, to mark changes against. */
  baseline(): Program | undefined;
}

/** Puts a checked ruleset's words into another language. */
export type Reword = (loaded: Loaded, checked: Checked, reporter: Reporter) => void;

/** Reads a ruleset's translations. What it gives also serves for whatever the ruleset extends. */
export type Translator = (loaded: Loaded, files: Files, reporter: Reporter) => Reword;
