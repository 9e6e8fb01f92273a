import * as arithmetic from "../../runtime/arithmetic.js";
import * as dice from "../../runtime/dice.js";
import * as diceFigures from "../../runtime/dice-figures.js";
import * as errors from "../../runtime/errors.js";
import { restingSides } from "../../runtime/faces.js";
import * as guards from "../../runtime/guards.js";
import * as inputs from "../../runtime/inputs.js";
import * as limits from "../../runtime/limits.js";
import * as lists from "../../runtime/lists.js";
import * as loops from "../../runtime/loops.js";
import * as narrator from "../../runtime/narrator.js";
import * as notation from "../../runtime/notation.js";
import * as chances from "../../runtime/odds/chances.js";
import * as diceChances from "../../runtime/odds/dice.js";
import * as exact from "../../runtime/odds/exact.js";
import * as fields from "../../runtime/odds/fields.js";
import * as groups from "../../runtime/odds/groups.js";
import { addEffort, withEffort } from "../../runtime/odds/job.js";
import * as loopChances from "../../runtime/odds/loops.js";
import * as pools from "../../runtime/odds/pools.js";
import { onlyIf, wholePool } from "../../runtime/odds/readings.js";
import * as sums from "../../runtime/odds/sums.js";
import * as phrases from "../../runtime/phrases.js";
import * as roll from "../../runtime/roll.js";
import { line, script } from "../../runtime/script.js";
import { between, figuresIn, ofKind, stillSet } from "../../runtime/scene/figure.js";
import { repeatChances, repeatOdds } from "../../runtime/solve/repeat.js";
import { drawn } from "../../runtime/solve/scene/trace.js";
import * as value from "../../runtime/value.js";
import { inWords } from "../../runtime/words.js";
import * as work from "../../runtime/work.js";

/** The runtime's files that generated code imports from, by their paths within `runtime/`. */
const FILES = {
  arithmetic,
  dice,
  "dice-figures": diceFigures,
  errors,
  faces: { restingSides },
  guards,
  inputs,
  limits,
  lists,
  loops,
  narrator,
  notation,
  phrases,
  roll,
  script: { line, script },
  value,
  words: { inWords },
  work,
  "scene/figure": { between, figuresIn, ofKind, stillSet },
  "odds/chances": chances,
  "odds/dice": diceChances,
  "odds/exact": exact,
  "odds/fields": fields,
  "odds/groups": groups,
  "odds/job": { addEffort, withEffort },
  "odds/loops": loopChances,
  "odds/pools": pools,
  "solve/scene/trace": { drawn },
  "solve/repeat": { repeatChances, repeatOdds },
  "odds/readings": { onlyIf, wholePool },
  "odds/sums": sums,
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

/** The runtime's types that generated code names, each with its file. */
export const HELPER_TYPES = {
  Dice: "dice",
  Die: "roll",
  Holder: "inputs",
  Figure: "scene/figure",
  SceneCode: "scene/code",
  Action: "scene/parts",
  Condition: "scene/parts",
  Choice: "scene/parts",
  Rule: "scene/parts",
  Entry: "scene/parts",
  Line: "scene/parts",
  Inputs: "scene/parts",
  Change: "scene/parts",
  Kind: "scene/parts",
  Ending: "scene/parts",
  Values: "scene/parts",
  Narrator: "narrator",
  Vocabulary: "vocabulary",
  Explanation: "explanation",
  Chances: "odds/tally",
  Wanted: "odds/fields",
  Odds: "odds/exact",
  OddsOptions: "odds/summary",
  FieldsOf: "odds/summary",
  ValueOf: "odds/summary",
  Repetition: "solve/repeat",
  SolvedOdds: "solve/report",
  SolvingCode: "solve/scene/code",
  SolvingRule: "solve/scene/code",
};

export type HelperType = keyof typeof HELPER_TYPES;

const TYPES = new Map(Object.entries(HELPER_TYPES).map(([name, file]) => [name, { name, file }]));

export function helperNamed(name: HelperName | HelperType): Helper {
  const found = HELPERS.get(name) ?? TYPES.get(name);
  if (found === undefined) throw new Error(`The runtime has no ${name}.`);
  return found;
}

/** The guards, which can throw for a ruleset's own reasons. So can ranges and some loops. */
export const FALLIBLE: ReadonlySet<string> = new Set<HelperName>([
  "nonZero",
  "exact",
  "within",
  "diceCount",
  "dieSides",
  "restingSides",
  "itemAt",
  "itemCount",
  "leastOf",
  "mostOf",
  "meanOf",
  "sqrt",
  "notInTable",
]);
