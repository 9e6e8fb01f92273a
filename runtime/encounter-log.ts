import type { RolledDie } from "./dice.js";
import { ruleError, type RuleError } from "./errors.js";
import { isObject } from "./inputs.js";
import type { Fields, Value } from "./value.js";

/** One rule applied. */
export interface Step<Result = Value> {
  readonly rule: string;
  /** The keys of the inputs that were given. The rest were carried, or are defaults. */
  readonly given: readonly string[];
  /** All that the rule ran on. */
  readonly inputs: Fields;
  readonly rolled: readonly RolledDie[];
  readonly result: Result;
}

export const SAVE_FORMAT = 1;

export interface SavedEncounter {
  readonly format: typeof SAVE_FORMAT;
  /** The ruleset's id, and the version that last wrote the save. Any version opens it. */
  readonly ruleset: string;
  readonly version?: string;
  readonly log: readonly Step[];
}

/** A copy of the steps in a save. Only their form is checked, since the rules may have changed. */
export function loggedSteps(saved: unknown, ruleset: string): Step[] {
  const { format, ruleset: id, log } = (isObject(saved) ? saved : {}) as Record<string, unknown>;
  if (typeof format === "number" && format !== SAVE_FORMAT)
    throw refusal(`The encounter is saved in format ${format}, and this reads ${SAVE_FORMAT}.`);
  if (format !== SAVE_FORMAT || typeof id !== "string" || !Array.isArray(log))
    throw refusal("This is not a saved encounter: an object with format, ruleset and log.");
  if (id !== ruleset)
    throw refusal(`The encounter is for ${JSON.stringify(id.slice(0, 80))}, not "${ruleset}".`);
  return Array.from(log, (step: unknown, index) => {
    if (isStep(step)) return JSON.parse(JSON.stringify(step)) as Step;
    const message = `Step ${index + 1} is damaged: it needs rule, given, inputs, rolled and result.`;
    throw Object.assign(refusal(message), { step: index + 1 });
  });
}

function refusal(message: string): RuleError {
  return ruleError("bad-encounter", message);
}

function isStep(value: unknown): value is Step {
  if (!isObject(value)) return false;
  const { rule, given, inputs, rolled, result } = value as Record<string, unknown>;
  return (
    typeof rule === "string" &&
    isObject(inputs) &&
    Array.isArray(given) &&
    given.every((key) => typeof key === "string" && Object.hasOwn(inputs as object, key)) &&
    Array.isArray(rolled) &&
    rolled.every((die) => Number.isInteger(die?.sides) && Number.isInteger(die.face)) &&
    result !== undefined
  );
}

export function stepsOf(save: { readonly ruleset: string }): Step[] {
  return loggedSteps(save, save.ruleset);
}
