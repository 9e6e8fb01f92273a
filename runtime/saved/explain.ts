import { scripted, type Dice } from "../dice.js";
import { isRuleError } from "../errors.js";
import type { Explanation } from "../explanation.js";
import type { Fields, Value } from "../value.js";
import { isSameJson } from "./json.js";

/** Whatever can say how a rule came to its result. */
export interface Explainer {
  explain(rule: string, inputs: Fields, dice: Dice): Explanation<Value>;
}

export interface RuleRun {
  readonly rule: string;
  readonly inputs: Fields;
  readonly result: Value;
}

/**
 * Explains a run of a rule, from the faces rolled just before it ended. The first few may have been
 * rolled for its inputs or for an entry, and `skipped` counts those.
 */
export function explainRun(
  explainer: Explainer,
  { rule, inputs, result }: RuleRun,
  faces: readonly number[],
): { explanation: Explanation<Value>; skipped: number } {
  for (const skipped of faces.keys()) {
    try {
      const dice = scripted(faces.slice(skipped));
      const explanation = explainer.explain(rule, inputs, dice);
      dice.finish();
      if (isSameJson(explanation.result, result)) return { explanation, skipped };
    } catch (error) {
      if (!isRuleError(error)) throw error;
    }
  }
  return { explanation: explainer.explain(rule, inputs, scripted([])), skipped: faces.length };
}
