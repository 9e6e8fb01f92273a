import type { Callable, Ruleset } from "../../model/ruleset.js";
import { memoised } from "../../model/walk.js";
import type { Code } from "../code.js";
import { lowerRule } from "./rule.js";
import { lowerTable } from "./table.js";

const lowererOf = memoised((ruleset: Ruleset) =>
  memoised((callable: Callable) => lowerAfresh(callable, ruleset, true)),
);

function lowerAfresh(callable: Callable, ruleset: Ruleset, typed: boolean): Code {
  return callable.kind === "table" ? lowerTable(callable) : lowerRule(callable, ruleset, typed);
}

/**
 * The statements of a rule or a table, made once for all the passes and analyses that read them.
 * Code that is only to be run need not be `typed`, which spares `check` the search for casts.
 */
export function lowerCallable(callable: Callable, ruleset: Ruleset, typed = true): Code {
  return typed ? lowererOf(ruleset)(callable) : lowerAfresh(callable, ruleset, false);
}
