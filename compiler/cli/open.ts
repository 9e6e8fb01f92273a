import type { Analysis } from "../analysis/index.js";
import { diskFiles } from "../build/disk.js";
import type { Program } from "../execute/program.js";
import { compile, type Compilation, type CompileOptions } from "../index.js";
import type { Loaded } from "../load/loaded.js";
import type { Ruleset } from "../model/ruleset.js";
import { Failure } from "./failure.js";

export interface Opened extends Compilation {
  readonly ruleset: Ruleset;
  readonly program: Program;
  readonly loaded: Loaded;
  readonly analysis: Analysis;
}

/** Compiles the ruleset that a command names, or ends the command with its errors. */
export function open(target: string, options?: CompileOptions): Opened {
  return opened(compile(target, diskFiles(), options));
}

export function opened(compilation: Compilation): Opened {
  const { ruleset, program, loaded, analysis } = compilation;
  if (!ruleset || !program || !loaded || !analysis) throw new Failure(compilation);
  return { ...compilation, ruleset, program, loaded, analysis };
}
