import type { Callable, Outcomes, Requirement, Rule } from "./ruleset.js";

/** The outcomes that a rule's result tells apart: its own, or those of the rule that it repeats. */
export function outcomesOf({ body }: Rule): Outcomes | undefined {
  if (body.kind === "repeat") return outcomesOf(body.callee);
  return body.kind === "outcomes" ? body : undefined;
}

/** What must hold for a rule to start: its own requirements, or those of the rule that it repeats. */
export function preconditionsOf(callable: Callable): readonly Requirement[] {
  return (callable.kind === "rule" && outcomesOf(callable)?.requires) || [];
}
