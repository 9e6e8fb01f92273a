import { seeded } from "../../../runtime/dice.js";
import { isRuleError } from "../../../runtime/errors.js";
import { same, type Fields, type Value } from "../../../runtime/value.js";
import { exportName, localName } from "../../emit/identifiers.js";
import { objectOf } from "../../emit/values.js";
import type { Program } from "../../execute/program.js";
import { camelCase } from "../../model/names.js";
import type { Callable, Field } from "../../model/ruleset.js";
import { present, type Type } from "../../model/type.js";

const SEED = 42;
const MOST_TRIED = 50;

/** A few lines that use the package, with the result that they really give. */
export function usageExample(program: Program, packageName: string): string {
  const from = (entry = ""): string => JSON.stringify(packageName + entry);
  const call = workingCall(program);
  if (call === undefined)
    return `import { meta } from ${from("/meta")};\n\nconsole.log(meta.title);`;
  const { callable, inputs, result } = call;
  const exported = exportName(callable.name);
  const taken = ["input", "result", "explain", "odds", "console"].includes(exported);
  const local = taken ? `${exported}_` : localName(exported);
  const input = objectOf(changesFrom({}, inputs, callable.inputs));
  const dice = callable.kind === "rule" && callable.rolls ? `, seeded(${SEED})` : "";
  const imports = [
    local === exported ? local : `${exported} as ${local}`,
    ...(input.includes("presets.") ? ["presets"] : []),
    ...(dice ? ["seeded"] : []),
  ];
  const [field] = callable.type.kind === "record" ? callable.type.record.fields.values() : [];
  const shown = field && isFields(result) ? result[field.key] : result;
  return [
    `import { ${imports.join(", ")} } from ${from()};`,
    `import * as explain from ${from("/explain")};`,
    ...(call.hasOdds ? [`import * as odds from ${from("/odds")};`] : []),
    "",
    `const input = ${input};`,
    `const result = ${local}(input${dice});`,
    `console.log(result${field ? `.${field.key}` : ""}); // ${json(shown)}`,
    `console.log(explain.explanationText(explain.${exported}(input${dice})));`,
    ...(call.hasOdds ? [`console.log(odds.${exported}(input).odds);`] : []),
  ].join("\n");
}

/** These two end a line of JavaScript, and so a comment. */
function json(value: Value | undefined): string {
  return JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}

function isFields(value: Value | undefined): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

interface Call {
  readonly callable: Callable;
  readonly inputs: Fields;
  readonly result: Value;
  readonly hasOdds: boolean;
}

/** The most telling call that runs: if it can be had, an example whose outcome hangs on the dice. */
function workingCall(program: Program): Call | undefined {
  const { rules, tables } = program.ruleset;
  const appeal = (callable: Callable): number =>
    (callable.examples.length > 0 ? 4 : 0) +
    (callable.kind === "rule" && callable.rolls ? 2 : 0) +
    (callable.kind === "rule" && callable.body.kind === "outcomes" ? 1 : 0);
  const best = [...rules.values(), ...tables.values()].toSorted((a, b) => appeal(b) - appeal(a));
  let foregone: Call | undefined;
  for (const callable of best.slice(0, MOST_TRIED)) {
    const rolled = callable.examples.find(({ dice }) => dice.length > 0) ?? callable.examples[0];
    const inputs = rolled?.given ?? samplesOf(callable.inputs);
    const result = unlessRuleError(() => program.run(callable, inputs, seeded(SEED)));
    if (result === undefined) continue;
    const rolls = callable.kind === "rule" && callable.rolls;
    const odds = rolls ? unlessRuleError(() => program.odds(callable, inputs).odds) : undefined;
    const call = { callable, inputs, result, hasOdds: odds !== undefined };
    if (odds?.length !== 1) return call;
    foregone ??= call;
  }
  return foregone;
}

function unlessRuleError<T>(run: () => T): T | undefined {
  try {
    return run();
  } catch (error) {
    if (isRuleError(error)) return undefined;
    throw error;
  }
}

function samplesOf(fields: ReadonlyMap<string, Field>): Fields {
  return Object.fromEntries(Array.from(fields.values(), (field) => [field.key, sampleOf(field)]));
}

function sampleOf({ type, default: given, min = -Infinity, max = Infinity }: Field): Value {
  if (given !== undefined) return given;
  switch (type.kind) {
    case "enum": {
      const [first] = type.enum.values.keys();
      if (first === undefined) throw new Error(`The enum ${type.enum.name} has no values.`);
      return first;
    }
    case "record":
      return type.record.presets.values().next().value?.value ?? samplesOf(type.record.fields);
    case "integer":
    case "number":
      return Math.min(Math.max(1, min), max);
    default:
      return {
        boolean: true,
        text: "",
        dice: "1d6",
        figure: "",
        list: [],
        optional: null,
        nothing: null,
      }[type.kind];
  }
}

/** The code of each field that differs from `base`, or from its default where `base` has none. */
function changesFrom(
  base: Fields,
  value: Fields,
  fields: ReadonlyMap<string, Field>,
): [string, string][] {
  return [...fields.values()]
    .filter(
      (field) =>
        !same(value[field.key], Object.hasOwn(base, field.key) ? base[field.key] : field.default),
    )
    .map(({ key, type }) => [key, codeOf(value[key], type)]);
}

/** A value as an app would write it: from the nearest preset, where one is near. */
function codeOf(value: Value | undefined, type: Type): string {
  const inner = present(type);
  if (inner.kind === "list" && Array.isArray(value))
    return `[${value.map((item) => codeOf(item, inner.of)).join(", ")}]`;
  if (inner.kind !== "record" || !isFields(value)) return json(value);
  const { name, fields, presets } = inner.record;
  const ways = Array.from(presets.values(), (preset) => {
    const changes = changesFrom(preset.value, value, fields);
    const code = `presets.${camelCase(name)}.${camelCase(preset.name)}`;
    return changes.length === 0 ? code : objectOf(changes, code);
  });
  const whole = objectOf(changesFrom({}, value, fields));
  return ways.reduce(
    (a, b) => (b.length < a.length ? b : a),
    ways.find((way) => !way.startsWith("{")) ?? whole,
  );
}
