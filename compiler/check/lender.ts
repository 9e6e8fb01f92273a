import type { Loaded } from "../load/loaded.js";
import type { Resolution } from "../load/reading.js";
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
