import type { Expression, Local } from "../../model/expression.js";
import type { Ruleset } from "../../model/ruleset.js";
import type { Code } from "../code.js";

/** What lowering must know of the rule, or other thing, that an expression belongs to. */
export interface Scope {
  readonly ruleset: Ruleset;
  /** The name that its errors give, as code. */
  readonly rule: Code;
  /** Whether it counts its work as it runs. */
  readonly metered: boolean;
  /** The expressions that TypeScript must be told the whole type of. See `narrowing.ts`. */
  readonly widened: ReadonlySet<Expression>;
  /** The code of an input, a step or a loop's item. */
  readonly local: (local: Local) => Code;
  /** The code of a part of an expression. See `lower` in `expression.ts`. */
  lower(e: Expression, expected?: boolean): Code;
}
