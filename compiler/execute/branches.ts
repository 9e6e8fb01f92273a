import { isRuleError } from "../../runtime/errors.js";
import type { Branch, Template } from "../check/prose.js";
import type { Prose } from "../model/ruleset.js";
import type { Reporter } from "../source/diagnostic.js";
import type { Program } from "./program.js";

/** Blanks the parts of prose that an `{{ if }}` switches off, so that no reader meets a branch. */
export function chooseBranches(
  program: Program,
  templates: ReadonlyMap<Prose, Template>,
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
}
