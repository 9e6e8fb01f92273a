import { recorded, scripted } from "./dice.js";
import type { Step } from "./encounter-log.js";
import { declaredPart, type State } from "./encounter-state.js";
import type { Engine } from "./encounter.js";
import { isRuleError } from "./errors.js";
import { own } from "./inputs.js";
import { validInputs } from "./validate.js";
import { firstDifference } from "./saved/difference.js";

/** A logged step that the rules of today would not repeat. */
export interface Difference {
  /** Its place in the log, from 1. */
  readonly step: number;
  readonly message: string;
}

/** Runs a logged step again on its own values and faces, and says how it now differs, if it does. */
export function reviewStep(engine: Engine, logged: Step, before: State): string | undefined {
  const { meta } = engine;
  const callable = own(meta.rules, logged.rule) ?? own(meta.tables, logged.rule);
  if (callable === undefined) return "there is no such rule now.";
  // An input that took its default takes today's.
  const supplied = callable.inputs.flatMap(({ key, type }) => {
    const value = own(logged.inputs, key);
    const wasSupplied = logged.given.includes(key) || Object.hasOwn(before.values, key);
    return value !== undefined && wasSupplied ? [[key, declaredPart(meta, type, value)]] : [];
  });
  const faces = scripted(logged.rolled.map(({ face }) => face));
  const dice = recorded(faces);
  try {
    const inputs = validInputs(meta, logged.rule, Object.fromEntries(supplied));
    const result = engine.run(logged.rule, inputs, dice);
    const changed = firstDifference(logged.result, result, inputs, "result");
    if (changed !== undefined) return changed;
    faces.finish();
    for (const [index, { sides }] of dice.rolled.entries()) {
      const was = logged.rolled[index]?.sides;
      if (was !== sides) return `die ${index + 1} was a d${was}, and is now a d${sides}.`;
    }
    return undefined;
  } catch (error) {
    if (isRuleError(error)) return error.message;
    throw error;
  }
}
