import type { Field, Repeat, Step } from "../../model/ruleset.js";
import { fixedWork } from "../../model/work.js";
import { call, joined, js, marked, type Code } from "../code.js";
import { annotation } from "../types.js";
import { lowerSetting } from "./expression.js";
import { literal } from "../values.js";
import type { Scope } from "./scope.js";

/** An explanation keeps every run, so runs cost enough that one without end is stopped early. */
const LEAST_WORK = 100;

/** The loop of a rule that repeats another. */
export function lowerRepeat({ carried, run, again, times }: Repeat, scope: Scope): Code {
  const [last, count] = [scope.local(run), scope.local(times)];
  const work = Math.max(LEAST_WORK, fixedWork([run.formula, again.formula], scope.ruleset));
  const valueOf = (step: Step): Code =>
    marked({ kind: "step", step }, scope.lower(step.formula, true));
  return [
    carried.map((setting) => {
      const { field } = setting;
      return js`let ${scope.local(field)}${annotation(field.type)} = ${lowerSetting(setting, scope)};\n`;
    }),
    js`for (let ${count} = 1; ; ${count}++) {\n`,
    js`${call("spend", work, scope.rule)};\n`,
    js`const ${last}${annotation(run.type)} = ${valueOf(run)};\n`,
    js`if (!${valueOf(again)}) return { ...${last}, times: ${count} };\n`,
    carried.map(({ field }) => js`${scope.local(field)} = ${last}.${field.key};\n`),
    "}",
  ];
}

/** What the repeated rule is given for these inputs on its first run. */
export function firstArguments(
  { carried, run }: Repeat,
  inputs: readonly Field[],
  scope: Scope,
): Code {
  const settings = [...carried, ...(run.formula.kind === "call" ? run.formula.args : [])];
  return joined(
    inputs.map((input) => {
      const setting = settings.find(({ field }) => field === input);
      return setting ? lowerSetting(setting, scope) : literal(input.default ?? null);
    }),
  );
}
