import { recorded, scripted } from "../dice.js";
import type { Engine } from "../encounter.js";
import { isRuleError } from "../errors.js";
import { own } from "../inputs.js";
import { firstDifference } from "../saved/difference.js";
import type { Difference } from "../saved/format.js";
import { current } from "../scene/state.js";
import { validInputs } from "../validate.js";
import type { SavedStep } from "./log.js";

export function reviewSteps(engine: Engine, log: readonly SavedStep[]): Difference[] {
  return log.flatMap((logged, index) => {
    const cause = reviewStep(engine, logged);
    const message = `Step ${index + 1} (${logged.rule.slice(0, 80)}) would now come out differently: ${cause}`;
    return cause === undefined ? [] : [{ step: index + 1, message }];
  });
}

/** Runs a logged step again on its own values and faces, and says how it now differs, if it does. */
function reviewStep(engine: Engine, logged: SavedStep): string | undefined {
  const { meta } = engine;
  const callable = own(meta.rules, logged.rule) ?? own(meta.tables, logged.rule);
  if (callable === undefined) return "there is no such rule now.";
  // An input that took its default takes today's.
  const supplied = callable.inputs.flatMap(({ key, type }) => {
    const value = own(logged.inputs, key);
    const wasSupplied = logged.given.includes(key) || logged.carried.includes(key);
    return value !== undefined && wasSupplied ? [[key, current(meta, type, value)]] : [];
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
