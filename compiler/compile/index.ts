import { analysisOf } from "../analysis/index.js";
import { dropProse, dropStaleProse } from "../check/freshness.js";
import { check } from "../check/index.js";
import { resolveNames } from "../check/lender.js";
import { convert, unitSystem, type UnitSystem } from "../convert/index.js";
import { chooseBranches } from "../execute/branches.js";
import { fillCells } from "../execute/cells.js";
import type { Compilation, Reword, Translator } from "../execute/compilation.js";
import { verify } from "../execute/examples.js";
import { Program } from "../execute/program.js";
import { blamed } from "../load/house/blame.js";
import { rewordedBase } from "../load/house/reword.js";
import { load, type LoadOptions } from "../load/index.js";
import type { Loaded } from "../load/loaded.js";
import {
  BOOLEAN,
  checkArgument,
  checkOptions,
  FILES,
  FUNCTION,
  TEXT,
  TEXTS,
} from "../source/arguments.js";
import type { Ruleset } from "../model/ruleset.js";
import { Reporter } from "../source/diagnostic.js";
import { wholeFile } from "../load/text.js";
import type { Files } from "../source/files.js";

export interface CompileOptions extends LoadOptions {
  /** False skips the examples and the prose, for a caller that only wants to run a rule. */
  readonly examples?: boolean;
  /** Gives the ruleset in another language. `loadTranslator` makes one. */
  readonly translator?: Translator;
  /** Shows figures in a system of units that the ruleset's measures convert to, such as `metric`. */
  readonly units?: string;
}

/** Compiles a bundled id, a file or a folder, and runs its examples. */
export function compile(target: string, files: Files, options: CompileOptions = {}): Compilation {
  checkArgument("The target", target, TEXT);
  checkArgument("The files", files, FILES);
  checkOptions<CompileOptions>(options, {
    set: TEXTS,
    examples: BOOLEAN,
    translator: FUNCTION,
    units: TEXT,
  });
  const reporter = new Reporter();
  const { examples = true, translator, units } = options;
  const loaded = load(target, files, reporter, { ...options, resolveNames });
  // Examples expect the ruleset's own words, so it is proved in those before it is reworded.
  const original = finish(loaded, reporter, files, { examples });
  if (!loaded || !original.ruleset || (!translator && units === undefined)) return original;
  const ofRewording = new Reporter();
  const translate = translator?.(loaded, files, ofRewording);
  const place = wholeFile(loaded.root.span.file.path);
  const systemOf = (ruleset: Ruleset): UnitSystem | undefined =>
    units === undefined ? undefined : unitSystem(ruleset, units, place, ofRewording);
  // A system that the ruleset lacks is reported before anything is reworded.
  systemOf(original.ruleset);
  let system: UnitSystem | undefined;
  const reword: Reword = (from, checked, into) => {
    translate?.(from, checked, into);
    // The ruleset is reworded first, so a base is shown with its factors and their translated words.
    system ??= systemOf(checked.model);
    if (system) convert(checked, system, into);
  };
  if (!ofRewording.failed) return finish(loaded, ofRewording, files, { examples: false, reword });
  return {
    ...original,
    diagnostics: ofRewording.diagnostics,
    ruleset: undefined,
    program: undefined,
  };
}

interface Finishing {
  readonly examples: boolean;
  /** The paths of prose to leave out. */
  readonly unprinted?: ReadonlySet<string>;
  readonly reword?: Reword;
}

function finish(
  loaded: Loaded | undefined,
  reporter: Reporter,
  files: Files,
  { examples, unprinted = new Set(), reword }: Finishing,
): Compilation {
  const checked = loaded && check(loaded, reporter, files);
  const analysis = loaded && checked && analysisOf(loaded, checked);
  const ruleset = reporter.failed ? undefined : checked?.model;
  const prose = loaded && checked && ruleset && dropStaleProse(loaded, checked, reporter, files);
  if (checked) dropProse(checked.passages, ({ path }) => unprinted.has(path));
  if (loaded && checked && ruleset) reword?.(loaded, checked, reporter);
  const program = ruleset && new Program(ruleset);
  if (program) fillCells(program, reporter);
  if (program && checked && !reporter.failed) chooseBranches(program, checked, reporter);
  if (program && examples && !reporter.failed) verify(program, reporter);
  let compiledBase: Compilation | undefined;
  const base = () =>
    (compiledBase ??=
      loaded?.base &&
      finish(loaded.base, new Reporter(), files, { examples: reporter.failed, reword }));
  const { diagnostics, failed } = reporter;
  const inherited = failed && !loaded?.isPartial ? base() : undefined;
  return {
    diagnostics: loaded && inherited ? blamed(diagnostics, loaded, inherited) : diagnostics,
    omitted: reporter.omitted,
    ...(!reporter.failed && { ruleset, program, prose }),
    analysis,
    loaded,
    base,
    baseline() {
      const reworded = loaded && rewordedBase(loaded);
      const unprinted = new Set([...(prose?.stale ?? []), ...(prose?.inherited ?? [])]);
      const earlier =
        reworded && finish(reworded, new Reporter(), files, { examples: false, unprinted, reword });
      // A new unit may not fit the base's own formulas.
      return earlier?.program ?? base()?.program;
    },
  };
}
