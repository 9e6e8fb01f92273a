import { camelCase } from "../../model/names.js";
import { readsOf } from "../../model/reads.js";
import { outcomesOf } from "../../model/repeat.js";
import type { Callable, Field, Ruleset } from "../../model/ruleset.js";
import type { Action, RuleRun, Scene, SceneValue } from "../../model/scene.js";
import {
  changesFigures,
  expressionsOfScene,
  lastRoundRead,
  readOnlyOnTurn,
  resultFieldsRead,
} from "../../model/scene-reads.js";
import { expressionsOfAction } from "../../model/scene-walk.js";
import { memoised, rolls } from "../../model/walk.js";
import { isMetered } from "../../model/work.js";
import { call, helper, joined, js, ts, variable, type Code } from "../code.js";
import { declaration, type Context, type Declaration } from "../emitter.js";
import { comparesListsIn, requirementsExport } from "../exports.js";
import { readField } from "../fields.js";
import { argumentsOf, INPUT } from "../inputs.js";
import { chancesFunction, DICE, plainFunction, unmetFunction } from "../pipeline.js";
import { unmetInputs } from "../refusal.js";
import { inputType } from "../types.js";
import { literal, objectCode, quoted, type Entry } from "../values.js";
import { actionCode, handedBack } from "./actions.js";
import { kindCode, valuesCode } from "./index.js";
import { objectOfParts } from "./parts.js";

/** What a solver needs beside a scene's code, as the runtime's `SolvingCode`. */
export const solvingCode: (scene: Scene) => Declaration = memoised((scene: Scene) =>
  declaration("solving", camelCase(`${scene.name}_solving`), (context) => {
    const kinds = [...scene.kinds.values()];
    const rules = [...scene.actions.values()].flatMap((action): Entry[] =>
      action.rule ? [[camelCase(action.name), ruleCode(action, action.rule, context.ruleset)]] : [],
    );
    const ofTurn = Array.from(readOnlyOnTurn(scene), camelCase);
    const value = objectOfParts({
      world: layoutCode(scene.world),
      kinds: objectCode(kinds.map(({ name, tracks }) => [name, layoutCode(tracks)])),
      between: layoutCode(scene.between),
      ofTurn: ofTurn.length > 0 && literal(ofTurn),
      changesFigures: changesFigures(scene),
      lastRound: lastRoundRead(scene),
      comparesLists: comparesListsIn(
        expressionsOfScene(scene),
        [...scene.actions.values()].flatMap(({ rule }) => rule?.callable ?? []),
      ),
      rules: objectCode(rules),
      drawn: drawnCode(scene, context),
      rollsOrder: kinds.some(({ order }) => order && rolls(order)),
    });
    return { kind: "constant", type: js`${helper("SolvingCode")}<never>`, value };
  }),
);

const [VALUES, LIST, AT] = [variable("values"), variable("list"), variable("at")];

function layoutCode(values: ReadonlyMap<string, SceneValue>): Code {
  const all = [...values.values()];
  const copying = (assign: (value: Code, slot: Code) => Code): Code => {
    const lines = all.map(({ key }, index) =>
      assign(js`${VALUES}[${quoted(key)}]`, js`${LIST}[${AT}${index > 0 ? ` + ${index}` : ""}]`),
    );
    return js`(${all.length > 0 ? joined([VALUES, LIST, AT]) : ""}) => {\n${lines}}`;
  };
  return objectOfParts({
    save: copying((value, slot) => js`${slot} = ${value};\n`),
    load: copying((value, slot) => js`${value} = ${slot};\n`),
  });
}

function ruleCode(action: Action, run: RuleRun, ruleset: Ruleset): Code {
  const { callable } = run;
  const args = argumentsOf(callable);
  const input = callable.inputs.size > 0 ? js`${INPUT}${ts`: ${inputType(callable)}`}` : "_input";
  const calling = (callee: Code, parameters: readonly Code[], given: readonly Code[]): Code => {
    const value = js`${callee}(${joined(given)})`;
    const body = isMetered(callable, ruleset)
      ? js`{\n${call("startWork")};\nreturn ${value};\n}`
      : value;
    return js`(${joined([input, ...parameters])}) => ${body}`;
  };
  const rule = callable.kind === "rule" ? callable : undefined;
  const dice = rule?.rolls ? [DICE] : [];
  const wanted = rule && outcomesOf(rule) ? [wantedBy(action, run)] : [];
  return objectOfParts({
    run: calling(plainFunction(callable), dice, [...args, ...dice]),
    unmet:
      rule &&
      requirementsExport(rule) &&
      calling(unmetFunction(rule), [], argumentsOf(rule, unmetInputs(rule))),
    chances: rule?.rolls && calling(chancesFunction(rule), [], [...args, ...wanted]),
    reads: rule?.rolls && js`(${input}) => [${joined(readsCode(callable, run))}]`,
  });
}

/** Results that differ only in what the action never reads are one. */
function wantedBy(action: Action, { callable, again }: RuleRun): Code {
  const read = resultFieldsRead(action);
  if (read === undefined) return "undefined";
  const keys = new Set([
    ...(requirementsExport(callable) || read.length === 0 ? ["outcome"] : []),
    ...read.map(({ key }) => key),
    ...(again ? handedBack(callable) : []),
  ]);
  return quoted([...keys].join(" "));
}

/** Each value that a rule reads, less the inputs that always take their defaults. */
function readsCode(callable: Callable, { inputs, again }: RuleRun): Code[] {
  const varies = (input: Field): boolean =>
    again !== undefined || inputs.some((each) => each.input === input && each.value);
  return [...readsOf(callable)].flatMap(([input, reads]) => {
    const value = readField(INPUT, input);
    if (!varies(input)) return [];
    return reads === "all" || input.type.kind !== "record"
      ? [value]
      : Array.from(reads, (field) => readField(value, field));
  });
}

function drawnCode(scene: Scene, context: Context): Code | undefined {
  const kinds = [...scene.kinds.values()];
  const anyRolls = (values: ReadonlyMap<string, SceneValue>): boolean =>
    [...values.values()].some(({ start }) => start && rolls(start));
  const actions = [...scene.actions.values()].filter((action) =>
    expressionsOfAction(action).some(rolls),
  );
  const parts = {
    world: anyRolls(scene.world) && valuesCode(scene.world, kinds, scene, context, true),
    kinds:
      kinds.some(({ tracks, order }) => anyRolls(tracks) || (order && rolls(order))) &&
      objectCode(kinds.map((kind) => [kind.name, kindCode(kind, scene, context, true)])),
    between: anyRolls(scene.between) && valuesCode(scene.between, kinds, scene, context, true),
    actions:
      actions.length > 0 &&
      objectCode(
        actions.map((action) => [camelCase(action.name), actionCode(scene, action, true)]),
      ),
  };
  return Object.values(parts).some(Boolean) ? objectOfParts(parts) : undefined;
}
