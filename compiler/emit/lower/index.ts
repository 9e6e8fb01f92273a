import type { Callable, Ruleset } from "../../model/ruleset.js";
import { memoised } from "../../model/walk.js";
import type { Code } from "../code.js";
import { lowerRule } from "./rule.js";
import { lowerTable } from "./table.js";

const lowererOf = memoised((ruleset: Ruleset) =>
  memoised((callable: Callable) =>
    callable.kind === "table" ? lowerTable(callable) : lowerRule(callable, ruleset),
  ),
);

/** The statements of a rule or a table, made once for all the passes and analyses that read them. */
export function lowerCallable(callable: Callable, ruleset: Ruleset): Code {
  return lowererOf(ruleset)(callable);
}
