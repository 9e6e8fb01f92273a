import { isRuleError } from "../../runtime/errors.js";
import { dropProse } from "../check/freshness.js";
import type { Checked } from "../check/index.js";
import type { Branch } from "../check/prose.js";
import type { Reporter } from "../source/diagnostic.js";
import type { Program } from "./program.js";

/** Blanks the parts of prose that an `{{ if }}` switches off, so that no reader meets a branch. */
export function chooseBranches(
  program: Program,
  { templates, passages }: Checked,
  reporter: Reporter,
): void {
  const isOff = ({ condition, holds }: Branch): boolean => {
    try {
      return program.evaluate(condition) !== holds;
    } catch (error) {
      if (!isRuleError(error)) throw error;
      reporter.report("placeholder-failed", condition.span, { reason: error.message });
      return true;
    }
  };
  for (const { parts, branches } of templates.values())
    for (const { start, end } of branches.filter(isOff)) parts.fill("", start, end);
  // Prose that is switched off altogether makes way for derived words.
  dropProse(passages, ({ teller, slot }) => {
    const prose = slot === "label" ? undefined : teller.named[slot];
    return (
      prose !== undefined &&
      templates.has(prose) &&
      prose.every((part) => typeof part === "string" && part.trim() === "")
    );
  });
}
