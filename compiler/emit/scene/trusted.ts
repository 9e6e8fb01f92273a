import { camelCase } from "../../model/names.js";
import { readsOf } from "../../model/reads.js";
import { outcomesOf } from "../../model/repeat.js";
import type { Callable, Field, Rule, Ruleset } from "../../model/ruleset.js";
import type { Action, RuleRun, Scene } from "../../model/scene.js";
import { resultFieldsRead } from "../../model/scene-reads.js";
import { memoised } from "../../model/walk.js";
import { isMetered } from "../../model/work.js";
import { call, helper, joined, js, ts, type Code } from "../code.js";
import { declaration } from "../emitter.js";
import { MOST_SPELLED_OUT, requirementsExport } from "../exports.js";
import { readField } from "../fields.js";
import { argumentList, INPUT } from "../inputs.js";
import { WANTED } from "../odds/draws.js";
import { chancesFunction, DICE, plainFunction, unmetFunction } from "../pipeline.js";
import { unmetInputs } from "../refusal.js";
import { inputType } from "../types.js";
import { quoted, type Entry } from "../values.js";
import { handedBack } from "./actions.js";
import { lazyFunction, lazyProperty } from "./lazy.js";
import { objectByName, objectOfParts } from "./parts.js";

/** The rule of each action that runs one, as the runtime's `SolvingRule`. It trusts its inputs. */
export function trustedRules({ actions }: Scene, ruleset: Ruleset, typed: boolean): Code {
  const runs = [...actions.values()].flatMap((action) =>
    action.rule ? { action, ...action.rule } : [],
  );
  return objectByName(
    runs.map((run): Entry => {
      const { action, callable } = run;
      const isShared = typed && runs.some((other) => other !== run && other.callable === callable);
      const wanted = wantedBy(action, run);
      const parts = isShared
        ? [js`...${sharedRule(callable)}`]
        : functionsOf(callable, ruleset, typed);
      return [camelCase(action.name), objectOfParts({}, ...parts, wanted && js`wanted: ${wanted}`)];
    }),
  );
}

const sharedRule = memoised((callable: Callable) =>
  declaration("solving", camelCase(`${callable.name}_rule`), ({ ruleset }) => ({
    kind: "constant",
    type: helper("SolvingRule"),
    value: objectOfParts({}, ...functionsOf(callable, ruleset, true)),
  })),
);

function functionsOf(callable: Callable, ruleset: Ruleset, typed: boolean): (Code | undefined)[] {
  const input = callable.inputs.size > 0 ? js`${INPUT}${ts`: ${inputType(callable)}`}` : "_input";
  const calling = (callee: Code, given: readonly Code[], last: readonly Code[]): Code => {
    const value = js`${callee}(${joined([...given, ...last])})`;
    const body = isMetered(callable, ruleset)
      ? js`{\n${call("startWork")};\nreturn ${value};\n}`
      : value;
    return js`(${joined([input, ...last])}) => ${body}`;
  };
  const all = Array.from(callable.inputs.values(), argumentOf);
  const rule = callable.kind === "rule" ? callable : undefined;
  // Chances are kept once they are worked out, so a package may check their inputs, and be shorter.
  const listed =
    typed && all.length > MOST_SPELLED_OUT ? [js`...${argumentList(callable)}(${INPUT})`] : all;
  const chances = (of: Rule): Code =>
    calling(chancesFunction(of), listed, outcomesOf(of) ? [WANTED] : []);
  const unmet = (of: Rule): Code =>
    calling(unmetFunction(of), Array.from(unmetInputs(of), argumentOf), []);
  return [
    lazyProperty(typed, "run", () =>
      calling(plainFunction(callable), all, rule?.rolls ? [DICE] : []),
    ),
    rule && requirementsExport(rule) && lazyProperty(typed, "unmet", () => unmet(rule)),
    rule?.rolls && js`chances: ${lazyFunction(typed, () => chances(rule))}`,
    rule?.rolls &&
      js`reads: ${lazyFunction(typed, () => js`(${input}) => [${joined(readsCode(callable))}]`)}`,
  ];
}

/** A scene's records are whole already, and its numbers finished. */
function argumentOf(input: Field): Code {
  return readField(INPUT, input);
}

/** Each value that a rule reads. */
function readsCode(callable: Callable): Code[] {
  return [...readsOf(callable)].flatMap(([input, reads]) =>
    reads === "all" || input.type.kind !== "record"
      ? [argumentOf(input)]
      : Array.from(reads, (field) => readField(argumentOf(input), field)),
  );
}

/** Results that differ only in what the action never reads are one. */
function wantedBy(action: Action, { callable, again }: RuleRun): Code | undefined {
  const read = resultFieldsRead(action);
  if (read === undefined || callable.kind !== "rule" || !callable.rolls || !outcomesOf(callable))
    return undefined;
  const keys = new Set([
    ...(requirementsExport(callable) || read.length === 0 ? ["outcome"] : []),
    ...read.map(({ key }) => key),
    ...(again ? handedBack(callable) : []),
  ]);
  return quoted([...keys].join(" "));
}
