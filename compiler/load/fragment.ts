import type { Reporter } from "../source/diagnostic.js";
import { memoryFiles } from "../source/files.js";
import type { SourceFile } from "../source/span.js";
import type { Node } from "../source/tree.js";
import { OverLimit } from "./limits.js";
import { startReading } from "./reading.js";
import { readYaml } from "./yaml/index.js";

/** A piece of YAML that belongs to no ruleset, such as a list typed on the command line. */
export function readFragment(file: SourceFile, reporter: Reporter): Node | undefined {
  try {
    return readYaml(file, startReading(memoryFiles({}), reporter)) ?? undefined;
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    return error.report(reporter);
  }
}
