import type { Compilation } from "../execute/compilation.js";
import { compile, type CompileOptions } from "./index.js";
import type { Files } from "../source/files.js";

/** Compiles rulesets again and again as they are edited. Each result equals that of `compile`. */
export class Session {
  compile(target: string, files: Files, options: CompileOptions = {}): Compilation {
    return compile(target, files, options);
  }
}
