export type ErrorCode =
  | "bad-input"
  | "bad-dice"
  | "bad-face"
  | "too-few-dice"
  | "too-many-dice"
  | "out-of-bounds"
  | "not-in-table"
  | "division-by-zero"
  | "negative-root"
  | "overflow"
  | "empty-list"
  | "over-limit"
  | "odds-too-costly"
  | "bad-encounter"
  | "bad-figure"
  | "closed-action"
  | "choice-needed"
  | "no-tactic"
  | "scene-over";

/** A plain `Error` and not a subclass, which `instanceof` would miss across two packages. */
export interface RuleError extends Error {
  readonly code: ErrorCode;
}

export function ruleError(code: ErrorCode, message: string): RuleError {
  return Object.assign(new Error(message), { name: "RuleError", code });
}

export function isRuleError(error: unknown): error is RuleError {
  return error instanceof Error && error.name === "RuleError";
}

export function badInput(rule: string, field: string, wanted: string, given: unknown): RuleError {
  const found = given === undefined ? "is missing" : `is ${shown(given)}`;
  return ruleError("bad-input", `${rule}: ${field} must be ${wanted}, but ${found}.`);
}

export function unmetRequirement(rule: string, requirement: string, reason: string): RuleError {
  return ruleError(
    "bad-input",
    `${rule}: the requirement ${requirement} is not met. ${reason}`.trim(),
  );
}

export function notInTable(table: string, input: string, key: number): RuleError {
  return ruleError("not-in-table", `The table ${table} has no row for ${input} ${key}.`);
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "number" || typeof value === "boolean" || value === null) return `${value}`;
  return Array.isArray(value) ? "a list" : `of type ${typeof value}`;
}
