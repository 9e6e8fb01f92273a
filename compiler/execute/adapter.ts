import type { Dice } from "../../runtime/dice.js";
import type { Engine } from "../../runtime/encounter.js";
import type { Explanation } from "../../runtime/explanation.js";
import { unknownRule, type Meta } from "../../runtime/meta.js";
import type { Odds, OddsOptions } from "../../runtime/odds/index.js";
import type { Fields, Value } from "../../runtime/value.js";

// The play page has emitted code and no compiler, so this file imports only the runtime.

/** The emitted functions of one rule or table. */
export interface RuleFunctions {
  run(inputs: Fields, dice: Dice): Value;
  explain(inputs: Fields, dice?: Dice): Explanation<Value>;
  odds(inputs: Fields, options?: OddsOptions): Odds;
  unmet(inputs: Fields): readonly string[];
}

/** An engine that can also explain a rule and give its odds. */
export interface FullEngine extends Engine {
  explain(rule: string, inputs: Fields, dice?: Dice): Explanation<Value>;
  odds(rule: string, inputs: Fields, options?: OddsOptions): Odds;
}

/** Calls rules by their keys in `meta`, wherever their functions were linked. */
export function engineFrom(meta: Meta, functions: ReadonlyMap<string, RuleFunctions>): FullEngine {
  const of = (rule: string): RuleFunctions => {
    const found = functions.get(rule);
    if (found === undefined) throw unknownRule(meta, rule);
    return found;
  };
  return {
    meta,
    run: (rule, inputs, dice) => of(rule).run(inputs, dice),
    explain: (rule, inputs, dice) => of(rule).explain(inputs, dice),
    odds: (rule, inputs, options) => of(rule).odds(inputs, options),
    unmet: (rule, inputs) => of(rule).unmet(inputs),
  };
}
