import type { Reporter } from "../source/diagnostic.js";
import type { Files } from "../source/files.js";
import { looseScalar } from "../source/tree.js";
import { Budget, OverLimit } from "./limits.js";
import { Lineage } from "./lineage.js";
import type { Loaded } from "./loaded.js";
import type { NameResolver } from "./reading.js";

export interface LoadOptions {
  /** Changes to try without writing a house rule, each as `path=value`. */
  readonly set?: readonly string[];
}

/** Reads the ruleset that `target` names: a path, a bundled id or an installed package. */
export function load(
  target: string,
  files: Files,
  reporter: Reporter,
  { set = [], resolveNames }: LoadOptions & { resolveNames: NameResolver },
): Loaded | undefined {
  const lineage = new Lineage(
    { files, reporter, budget: new Budget(), flawed: new Set() },
    resolveNames,
  );
  try {
    return lineage.load(looseScalar(target, "command line"), set);
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    return error.report(reporter);
  }
}
