import type { Proof } from "../check/incremental/proof.js";
import { resolveNames } from "../check/lender.js";
import { convert, unitSystem, type UnitSystem } from "../convert/index.js";
import type { Compilation, Reword, Translator } from "../execute/compilation.js";
import { load, type LoadCache, type LoadOptions } from "../load/index.js";
import type { Loaded } from "../load/loaded.js";
import type { NameResolver } from "../load/reading.js";
import { wholeFile } from "../load/text.js";
import {
  BOOLEAN,
  checkArgument,
  checkOptions,
  FILES,
  FUNCTION,
  TEXT,
  TEXTS,
} from "../source/arguments.js";
import { Reporter } from "../source/diagnostic.js";
import type { Files } from "../source/files.js";
import {
  finish,
  readOnly,
  unloaded,
  type Finished,
  type Finishing,
  type Proofs,
} from "./finish.js";
import { shippedProof } from "./shipped.js";

export interface CompileOptions extends LoadOptions {
  /** False skips the examples and the prose, for a caller that only wants to run a rule. */
  readonly examples?: boolean;
  /** Gives the ruleset in another language. `loadTranslator` makes one. */
  readonly translator?: Translator;
  /** Shows figures in a system of units that the ruleset's measures convert to, such as `metric`. */
  readonly units?: string;
}

/** How a caller inside the compiler is spared work. */
export interface Shortcuts {
  readonly cache?: LoadCache;
  readonly resolver?: NameResolver;
  readonly proofs?: Proofs;
  /** The declarations that it will use, or undefined for all. */
  readonly focus?: (loaded: Loaded, proof: Proof | undefined) => Finishing["focus"];
}

/** Compiles a bundled id, a file or a folder, and runs its examples. */
export function compile(target: string, files: Files, options: CompileOptions = {}): Compilation {
  return compileWith({}, target, files, options);
}

export function compileWith(
  shortcuts: Shortcuts,
  target: string,
  files: Files,
  options: CompileOptions = {},
): Finished {
  checkArgument("The target", target, TEXT);
  checkArgument("The files", files, FILES);
  checkOptions<CompileOptions>(options, {
    set: TEXTS,
    examples: BOOLEAN,
    translator: FUNCTION,
    units: TEXT,
  });
  const { set, examples = true, translator, units } = options;
  const { proofs = { find: (each) => shippedProof(each, files) }, focus, cache } = shortcuts;
  const { resolver = resolveNames } = shortcuts;
  const reporter = new Reporter();
  const loaded = load(target, files, reporter, { set, resolveNames: resolver, cache });
  if (loaded === undefined) return unloaded(reporter);
  const finishing = { files, proofs, examples };
  if (!translator && units === undefined)
    return finish(loaded, reporter, { ...finishing, focus: focus?.(loaded, proofs.find(loaded)) });

  // Examples expect the ruleset's own words, so it is proved in those before it is reworded.
  const original = finish(loaded, reporter, finishing);
  if (!original.ruleset) return original;
  const ofRewording = new Reporter();
  const translate = translator?.(loaded, files, ofRewording);
  const place = wholeFile(loaded.root.span.file.path);
  // A system that the ruleset lacks is reported before anything is reworded.
  if (units !== undefined) unitSystem(original.ruleset, units, place, ofRewording);
  if (ofRewording.failed) {
    const { diagnostics } = ofRewording;
    return { ...original, diagnostics, ruleset: undefined, program: undefined };
  }
  let system: UnitSystem | undefined;
  const reword: Reword = (from, checked, into) => {
    translate?.(from, checked, into);
    // The ruleset is reworded first, so a base is shown with its factors and their translated words.
    if (units !== undefined) system ??= unitSystem(checked.model, units, place, into);
    if (system) convert(checked, system, into);
  };
  return finish(loaded, ofRewording, { files, proofs: readOnly(proofs), examples: false, reword });
}
