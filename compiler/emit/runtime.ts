import * as arithmetic from "../../runtime/arithmetic.js";
import * as dice from "../../runtime/dice.js";
import * as errors from "../../runtime/errors.js";
import * as guards from "../../runtime/guards.js";
import * as inputs from "../../runtime/inputs.js";
import * as loops from "../../runtime/loops.js";
import * as narrator from "../../runtime/narrator.js";
import * as notation from "../../runtime/notation.js";
import * as chances from "../../runtime/odds/chances.js";
import * as diceChances from "../../runtime/odds/dice.js";
import * as exact from "../../runtime/odds/exact.js";
import * as fields from "../../runtime/odds/fields.js";
import * as loopChances from "../../runtime/odds/loops.js";
import * as pools from "../../runtime/odds/pools.js";
import * as roll from "../../runtime/roll.js";
import * as value from "../../runtime/value.js";
import * as work from "../../runtime/work.js";

/** The runtime's files that generated code imports from, by their paths within `runtime/`. */
const FILES = {
  arithmetic,
  dice,
  errors,
  guards,
  inputs,
  loops,
  narrator,
  notation,
  roll,
  value,
  work,
  "odds/chances": chances,
  "odds/dice": diceChances,
  "odds/exact": exact,
  "odds/fields": fields,
  "odds/loops": loopChances,
  "odds/pools": pools,
};

type ExportsOf<File> = File extends object ? keyof File : never;
export type HelperName = ExportsOf<(typeof FILES)[keyof typeof FILES]>;

/** Something that generated code takes from the runtime. A type has no `value`. */
export interface Helper {
  readonly name: string;
  readonly file: string;
  readonly value?: unknown;
}

export const HELPERS: ReadonlyMap<string, Helper> = new Map(
  Object.entries(FILES).flatMap(([file, exports]) =>
    Object.entries(exports).map(
      ([name, exported]) => [name, { name, file, value: exported }] as const,
    ),
  ),
);

export const HELPER_TYPES = {
  Dice: { name: "Dice", file: "dice" },
  Narrator: { name: "Narrator", file: "narrator" },
  Explanation: { name: "Explanation", file: "explanation" },
  Chances: { name: "Chances", file: "odds/tally" },
  Wanted: { name: "Wanted", file: "odds/fields" },
  Odds: { name: "Odds", file: "odds/exact" },
  OddsOptions: { name: "OddsOptions", file: "odds/summary" },
} satisfies Record<string, Helper>;

/** The helpers that can throw for a ruleset's own reasons. Code that reaches none cannot fail. */
export const FALLIBLE: ReadonlySet<string> = new Set<HelperName>([
  "nonZero",
  "exact",
  "within",
  "diceCount",
  "dieSides",
  "sqrt",
  "notInTable",
  "integersFrom",
  "sumOf",
  "sumOver",
  "lowestOf",
  "highestOf",
]);
