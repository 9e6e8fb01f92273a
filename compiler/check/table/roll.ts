import type { Band } from "../../../runtime/bands.js";
import type { Expression } from "../../model/expression.js";
import type { Field, RowKey } from "../../model/ruleset.js";
import { INTEGER } from "../../model/type.js";
import { rolls } from "../../model/walk.js";
import type { Reporter } from "../../source/diagnostic.js";
import { fail } from "../../source/stop.js";
import type { Scalar } from "../../source/tree.js";
import { parseExpression } from "../../syntax/parser.js";
import type { Context } from "../context.js";
import { rolled } from "../dice-values.js";
import { Scope } from "../expression.js";
import { totalsOf, uncovered, united } from "./totals.js";

/** A table's `roll`. */
export interface Roll {
  readonly dice: Expression;
  readonly totals: readonly Band[];
  /** What heads the rows. */
  readonly input: Field;
  /** The table declares that input, so a caller may give it in place of rolling. */
  readonly mayBeGiven: boolean;
}

export function checkRoll(written: Scalar, inputs: readonly Field[], context: Context): Roll {
  const { reporter } = context;
  const { span } = written;
  const typed = new Scope(context).check(parseExpression(written, reporter));
  const dice = typed.type.kind === "dice" ? rolled(typed, span) : typed;
  if (dice.type.kind !== "integer" || !rolls(dice)) fail(reporter, "bad-roll", span, undefined);
  const totals = totalsOf(dice, reporter);
  const [declared, extra] = inputs;
  const misfit = extra ?? (declared?.type.kind === "integer" ? undefined : declared);
  if (misfit)
    fail(reporter, "bad-value", misfit.span, {
      wanted: "at most one input, a whole number that stands for the roll",
      found: `\`${misfit.name}\``,
      hint: "To add to the roll or choose among tables, leave `roll` out, and roll in a rule: `omen(d20 + luck)`.",
    });
  const bounds = { min: totals[0]?.low, max: totals.at(-1)?.high };
  const named = { name: "roll", key: "roll", label: "Roll", span };
  const input = declared ?? { kind: "field", ...named, type: INTEGER, ...bounds };
  return { dice, totals, input, mayBeGiven: declared !== undefined };
}

/** The rows must cover what the dice can show, and need cover nothing else. */
export function checkTotalsCovered(
  { dice, totals, input }: Roll,
  keys: readonly RowKey[],
  table: string,
  reporter: Reporter,
): void {
  const { min = -Infinity, max = Infinity } = input;
  const [outside] = uncovered(totals, [{ low: min, high: max }]);
  if (outside)
    fail(reporter, "value-out-of-bounds", dice.span, {
      name: input.name,
      value: String(outside.low),
      bound: outside.low < min ? `less than ${min}` : `more than ${max}`,
    });
  const values = uncovered(totals, united(keys)).map(({ low, high }) =>
    low === high ? `${low}` : `${low}${low < 0 ? " to " : "-"}${high}`,
  );
  if (values.length > 0) fail(reporter, "missing-row", dice.span, { table, input: "roll", values });
}
