import type { Loaded } from "../load/loaded.js";
import type { NameResolver, Resolution } from "../load/reading.js";
import { Reporter } from "../source/diagnostic.js";
import type { Files } from "../source/files.js";
import { judge } from "./freshness.js";
import { check } from "./index.js";

/** Checks a ruleset that another imports from. Its errors are reported, and its warnings are not. */
export function resolveNames(
  lender: Loaded,
  reporter: Reporter,
  files: Files,
): Resolution | undefined {
  const trial = new Reporter();
  const { references, passages } = check(lender, trial, files);
  if (trial.failed) return void check(lender, reporter, files);
  const verdictOn = judge(lender, files);
  const byProse = new Map(passages.all.map((passage) => [passage.source, passage]));
  return {
    references,
    isStale(node) {
      const passage = node.kind === "scalar" ? byProse.get(node) : undefined;
      return passage !== undefined && ["stale", "inherited"].includes(verdictOn(passage));
    },
  };
}

/** For loads that share a cache, under which a file that has not changed keeps its nodes. */
export function rememberingResolver(): NameResolver {
  const known = new WeakMap<object, { sources: readonly unknown[]; names: Resolution }>();
  return (lender, reporter, files) => {
    const { written, parents, imports } = lender;
    const [header] = written?.files ?? [];
    // Edits, imports and spreadsheets make new nodes at each load.
    if (!written || !header || parents.length + imports.length + written.spreadsheets.length > 0)
      return resolveNames(lender, reporter, files);
    const sources = [written.lock.file?.text, written.files.length, ...written.files];
    const earlier = known.get(header);
    if (earlier && sources.every((each, index) => each === earlier.sources[index]))
      return earlier.names;
    const names = resolveNames(lender, reporter, files);
    if (names && !reporter.failed) known.set(header, { sources, names });
    return names;
  };
}
