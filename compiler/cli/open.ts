import type { Analysis } from "../analysis/index.js";
import { diskFiles } from "../build/disk.js";
import type { Program } from "../execute/program.js";
import type { Finished } from "../compile/finish.js";
import { compileWith, type CompileOptions, type Shortcuts } from "../compile/index.js";
import type { Compilation } from "../execute/compilation.js";
import type { Loaded } from "../load/loaded.js";
import type { Ruleset } from "../model/ruleset.js";
import { Failure } from "./failure.js";
import { shellWord } from "./shell-word.js";
import { inert, print } from "./terminal.js";

export interface Opened extends Compilation {
  readonly ruleset: Ruleset;
  readonly program: Program;
  readonly loaded: Loaded;
  readonly analysis: Analysis;
}

/**
 * Compiles the ruleset that a command names, or ends the command with its errors. With a `focus`,
 * the model may hold only what that needs.
 */
export function open(
  target: string,
  options?: CompileOptions,
  focus?: Shortcuts["focus"],
): Opened & Finished {
  const compilation = opened(compileWith({ focus }, target, diskFiles(), options));
  noteWarnings(compilation, target);
  return compilation;
}

/** `check` shows a ruleset's warnings in full. It takes no `--set` or `--language`, so those are given here. */
function noteWarnings({ diagnostics, omitted, loaded }: Opened, target: string): void {
  const tried = new Set(
    loaded.written ? [] : loaded.edits.map(({ typed }) => typed.span.file.path),
  );
  const ofChanges = diagnostics.filter(
    ({ code, span }) => tried.has(span.file.path) || code === "untranslated",
  );
  for (const { code, message } of ofChanges)
    print(inert(`warning ${code}: ${message}`), process.stderr);
  const count = diagnostics.length - ofChanges.length + omitted;
  if (count === 0) return;
  const warnings = count === 1 ? "a warning" : `${count} warnings`;
  print(
    inert(`This ruleset has ${warnings}: see \`skywright check ${shellWord(target)}\`.`),
    process.stderr,
  );
}

export function opened<T extends Compilation>(compilation: T): T & Opened {
  const { ruleset, program, loaded, analysis } = compilation;
  if (!ruleset || !program || !loaded || !analysis) throw new Failure(compilation);
  return { ...compilation, ruleset, program, loaded, analysis };
}
