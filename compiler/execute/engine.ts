import type { Engine } from "../../runtime/encounter.js";
import { describe, metaKey } from "../emit/meta.js";
import type { Program } from "./program.js";

/** A program as an encounter sees it, and as a generated package offers itself. */
export function engineOf(program: Program): Engine {
  const { rules, tables } = program.ruleset;
  const callables = new Map(
    [...rules.values(), ...tables.values()].map((callable) => [metaKey(callable), callable]),
  );
  return {
    meta: describe(program),
    run: (rule, inputs, dice) => program.run(callables.get(rule)!, inputs, dice),
    unmet: (rule, inputs) => program.unmet(callables.get(rule)!, inputs),
  };
}
