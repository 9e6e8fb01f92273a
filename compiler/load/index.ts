import type { Reporter } from "../source/diagnostic.js";
import type { Files } from "../source/files.js";
import { child, looseScalar } from "../source/tree.js";
import { readWritten } from "./folder.js";
import { Budget, OverLimit } from "./limits.js";
import { listsAsExpressions } from "./list-expressions.js";
import type { Loaded } from "./loaded.js";
import { locate, notFoundHint } from "./locate.js";
import type { Reading } from "./reading.js";

export interface LoadOptions {
  /** Changes to try without writing a house rule, each as `path=value`. */
  readonly set?: readonly string[];
}

/** Reads the ruleset that `target` names: a path, a bundled id or an installed package. */
export function load(
  target: string,
  files: Files,
  reporter: Reporter,
  _options: LoadOptions = {},
): Loaded | undefined {
  const reading: Reading = { files, reporter, budget: new Budget(), flawed: new Set() };
  try {
    const location = locate(target, ".", files);
    if (location === undefined) {
      const facts = { name: target, hint: notFoundHint(target, ".", files) };
      return reporter.report("ruleset-not-found", looseScalar(target, "command line").span, facts);
    }
    const written = readWritten(location, reading);
    if (written === undefined) return undefined;
    const root = listsAsExpressions(written.root, reading);
    const source = child(root, "source");
    const sources = source?.kind === "map" ? [source] : [];
    return reporter.failed ? undefined : { root, sources, ownFiles: new Set(written.files) };
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    return error.report(reporter);
  }
}
