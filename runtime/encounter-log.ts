import { scripted, type Dice, type RolledDie } from "./dice.js";
import { isRuleError, ruleError, type RuleError } from "./errors.js";
import { isObject, own } from "./inputs.js";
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
  /** The ruleset's id and version. Another version will do, so long as the log still fits. */
  readonly ruleset: string;
  readonly version?: string;
  readonly log: readonly Step[];
}

type Apply = (rule: string, given: Fields, dice: Dice) => Step;

/** Applies each logged step again, and throws at the first that comes out differently. */
export function replay(saved: unknown, ruleset: string, apply: Apply): void {
  logOf(saved, ruleset).forEach((logged, index) => {
    const misfit = (cause: string, name = ""): RuleError =>
      Object.assign(refusal(`Step ${index + 1}${name} no longer fits: ${cause}`), {
        step: index + 1,
      });
    if (!isStep(logged)) throw misfit("it needs rule, given, inputs, rolled and result.");
    const cause = causeOfMisfit(logged, apply);
    if (cause !== undefined) throw misfit(cause, ` (${logged.rule.slice(0, 80)})`);
  });
}

function refusal(message: string): RuleError {
  return ruleError("bad-encounter", message);
}

function logOf(saved: unknown, ruleset: string): readonly unknown[] {
  const { format, ruleset: id, log } = (isObject(saved) ? saved : {}) as Record<string, unknown>;
  if (typeof format === "number" && format !== SAVE_FORMAT)
    throw refusal(`The encounter is saved in format ${format}, and this reads ${SAVE_FORMAT}.`);
  if (format !== SAVE_FORMAT || typeof id !== "string" || !Array.isArray(log))
    throw refusal("This is not a saved encounter: an object with format, ruleset and log.");
  if (id !== ruleset) throw refusal(`The encounter is for ${shown(id)}, not "${ruleset}".`);
  return Array.from(log);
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

function causeOfMisfit(logged: Step, apply: Apply): string | undefined {
  const given = Object.fromEntries(logged.given.map((key) => [key, logged.inputs[key]!]));
  const dice = scripted(logged.rolled.map(({ face }) => face));
  try {
    const { inputs, rolled, result } = apply(logged.rule, given, dice);
    dice.finish();
    const die = rolled.findIndex(({ sides }, index) => sides !== logged.rolled[index]!.sides);
    if (die >= 0)
      return `die ${die + 1} was a d${logged.rolled[die]!.sides}, and is now a d${rolled[die]!.sides}.`;
    // An input that the rule has gained since does no harm, if the result is the same.
    return (
      difference(logged.inputs, inputs, "inputs", Object.keys(logged.inputs)) ??
      difference(logged.result, result, "result")
    );
  } catch (error) {
    if (isRuleError(error)) return error.message;
    throw error;
  }
}

/** The first place where two values differ. The order of keys, which a store may change, is none. */
function difference(was: unknown, now: unknown, path: string, keys?: string[]): string | undefined {
  const bothLists = Array.isArray(was) && Array.isArray(now) && was.length === now.length;
  if (!bothLists && !(isObject(was) && isObject(now)))
    return was === now ? undefined : `${path} was ${shown(was)}, and is now ${shown(now)}.`;
  const [before, after] = [was, now] as [Record<string, unknown>, Record<string, unknown>];
  for (const key of keys ?? new Set([...Object.keys(after), ...Object.keys(before)])) {
    const found = difference(own(before, key), own(after, key), `${path}.${key.slice(0, 80)}`);
    if (found !== undefined) return found;
  }
  return undefined;
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isObject(value)) return "an object";
  return value === undefined ? "absent" : JSON.stringify(value).slice(0, 80);
}
