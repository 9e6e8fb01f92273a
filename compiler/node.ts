import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { diskFiles } from "./build/disk.js";
import type { BuildResult } from "./build/index.js";
import type { BuildOptions } from "./build/options.js";
import { compile, type Compilation, type CompileOptions } from "./index.js";
import { HEADER_FILE } from "./load/locate.js";
import { checkArgument, TEXT } from "./source/arguments.js";
import { PROSE_LOCK } from "./load/prose-lock.js";
import { memoryFiles, YAML_EXTENSION } from "./source/files.js";

export * from "./index.js";
export { loadTranslator } from "./build/translation/index.js";
export { diskFiles };
export type { Output } from "./build/index.js";
export type { Format } from "./build/formats/index.js";
export type { BuildOptions, BuildResult };

/** Compiles a bundled id, a file, a folder or an installed package. */
export function compileFile(target: string, options?: CompileOptions): Compilation {
  return compile(target, diskFiles(), options);
}

/** Compiles one ruleset's YAML. It may extend a bundled ruleset, and can read no other file. */
export function compileString(yaml: string, options?: CompileOptions): Compilation {
  checkArgument("The YAML", yaml, TEXT);
  const { bundledFolder } = diskFiles();
  const bundled = readdirSync(bundledFolder, { recursive: true, encoding: "utf8" })
    .filter((path) => YAML_EXTENSION.test(path) || path.endsWith(PROSE_LOCK))
    .map((path) => [
      `rulesets/${path.replaceAll(sep, "/")}`,
      readFileSync(join(bundledFolder, path)),
    ]);
  const files = memoryFiles({ ...Object.fromEntries(bundled), [HEADER_FILE]: yaml });
  return compile(HEADER_FILE, files, options);
}

/** Builds each ruleset into a folder of its own. One that fails does not stop the others. */
export async function build(
  targets: readonly string[],
  options?: BuildOptions,
): Promise<BuildResult[]> {
  return (await import("./build/index.js")).build(targets, options);
}
