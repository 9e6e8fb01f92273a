import { check } from "./check/index.js";
import { verify } from "./execute/examples.js";
import { Program } from "./execute/program.js";
import { blamed } from "./load/house/blame.js";
import { load, type LoadOptions } from "./load/index.js";
import type { Loaded } from "./load/loaded.js";
import type { Ruleset } from "./model/ruleset.js";
import { Reporter, type Diagnostic } from "./source/diagnostic.js";
import type { Files } from "./source/files.js";

export interface Compilation {
  /** Errors, then warnings: the first 50 of each. */
  readonly diagnostics: readonly Diagnostic[];
  /** How many more there were. */
  readonly omitted: number;
  /** Both are absent after an error. */
  readonly ruleset?: Ruleset;
  readonly program?: Program;
  /** The tree that was checked, where the files could be read. */
  readonly loaded?: Loaded;
  /** Compiles what it extends, if anything. */
  base(): Compilation | undefined;
}

/** Compiles a bundled id, a file or a folder, and runs its examples. */
export function compile(target: string, files: Files, options?: LoadOptions): Compilation {
  const reporter = new Reporter();
  return finish(load(target, files, reporter, options), reporter, files);
}

function finish(loaded: Loaded | undefined, reporter: Reporter, files: Files): Compilation {
  const ruleset = loaded && check(loaded, reporter, files);
  const program = ruleset && new Program(ruleset);
  if (program) verify(program, reporter);
  let compiledBase: Compilation | undefined;
  const base = () => (compiledBase ??= loaded?.base && finish(loaded.base, new Reporter(), files));
  const { diagnostics, failed } = reporter;
  return {
    diagnostics: failed && loaded?.base ? blamed(diagnostics, loaded, base()!) : diagnostics,
    omitted: reporter.omitted,
    ...(!reporter.failed && { ruleset, program }),
    loaded,
    base,
  };
}
