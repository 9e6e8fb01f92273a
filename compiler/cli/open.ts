import { diskFiles } from "../build/disk.js";
import type { Program } from "../execute/program.js";
import { compile, type Compilation } from "../index.js";
import type { LoadOptions } from "../load/index.js";
import type { Ruleset } from "../model/ruleset.js";
import { Failure } from "./failure.js";

export interface Opened extends Compilation {
  readonly ruleset: Ruleset;
  readonly program: Program;
}

/** Compiles the ruleset that a command names, or ends the command with its errors. */
export function open(target: string, options?: LoadOptions): Opened {
  const compilation = compile(target, diskFiles(), options);
  const { ruleset, program } = compilation;
  if (ruleset === undefined || program === undefined) throw new Failure(compilation);
  return { ...compilation, ruleset, program };
}
