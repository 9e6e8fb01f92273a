import type { RolledDie } from "../dice.js";
import { entriesOf, isDie, isUndoable, type Save, type Undoable } from "../saved/format.js";
import { isKeyed, isListOf, isText } from "../saved/json.js";
import type { Fields, Value } from "../value.js";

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

/** A step as format 2 saves it. */
export interface SavedStep extends Step {
  /** The keys of the inputs that were carried. */
  readonly carried: readonly string[];
}

/** The steps of a save of either format. */
export function stepsOf(save: Save): Step[] {
  return entriesOf(save, isStep, "rule, given, inputs, rolled and result");
}

export function savedStepsOf(save: Save): (SavedStep & Undoable)[] {
  const isSaved = (step: unknown): step is SavedStep & Undoable =>
    isKeyed(step) && isListOf(step["carried"], isText) && isStep(step) && isUndoable(step);
  return entriesOf(save, isSaved, "rule, given, carried, inputs, rolled, result and undo");
}

/** A step without what only a save needs. */
export function bare({ rule, given, inputs, rolled, result }: Step): Step {
  return Object.freeze({ rule, given, inputs, rolled, result });
}

function isStep(value: unknown): value is Step {
  if (!isKeyed(value)) return false;
  const { rule, given, inputs, rolled, result } = value;
  return (
    isText(rule) &&
    isKeyed(inputs) &&
    isListOf(given, isText) &&
    given.every((key) => Object.hasOwn(inputs, key)) &&
    isListOf(rolled, isDie) &&
    result !== undefined
  );
}
