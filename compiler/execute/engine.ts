import { metaKey } from "../emit/meta.js";
import { engineFrom, type FullEngine, type RuleFunctions } from "./adapter.js";
import type { Program } from "./program.js";

/** A program as an encounter sees it, and as a generated package offers itself. */
export function engineOf(program: Program): FullEngine {
  const { rules, tables } = program.ruleset;
  const functions = [...rules.values(), ...tables.values()].map(
    (callable): [string, RuleFunctions] => [
      metaKey(callable),
      {
        run: (inputs, dice) => program.run(callable, inputs, dice),
        explain: (inputs, dice) => program.explain(callable, inputs, dice),
        odds: (inputs, options) => program.odds(callable, inputs, options),
        unmet: (inputs) => program.unmet(callable, inputs),
      },
    ],
  );
  return engineFrom(program.meta, new Map(functions));
}
