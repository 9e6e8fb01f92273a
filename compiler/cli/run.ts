import { factorOf } from "../../runtime/units.js";
import { inWords } from "../../runtime/words.js";
import { loadTranslator } from "../build/translation/index.js";
import { scripted } from "../../runtime/dice.js";
import { explanationText } from "../../runtime/explanation.js";
import { own } from "../../runtime/inputs.js";
import { same, type Fields, type Value } from "../../runtime/value.js";
import { focusOn } from "../compile/focus.js";
import type { Program } from "../execute/program.js";
import { asYaml, withYamlNames } from "../execute/values.js";
import { asFields } from "../model/fields.js";
import type { Loaded } from "../load/loaded.js";
import { outcomesOf } from "../model/repeat.js";
import type { Callable, Field, Measured } from "../model/ruleset.js";
import { innermost, present, type Type } from "../model/type.js";
import { rollsLine, withDice, type DiceOptions, type Rolls } from "./dice.js";
import { WrongCall } from "./failure.js";
import { findCallable, readInputs, typedInputs } from "./inputs.js";
import { open } from "./open.js";
import type { Logged } from "./state.js";
import { inert, print, printJson, styled } from "./terminal.js";

interface RunOptions extends DiceOptions {
  readonly input?: string;
  readonly language?: string;
  readonly set?: readonly string[];
  readonly explain?: boolean;
  readonly json?: boolean;
  readonly state?: string;
  readonly redo?: boolean;
  readonly units?: string;
}

export async function run(
  target: string,
  name: string,
  pairs: readonly string[],
  options: RunOptions,
): Promise<void> {
  if (options.redo && options.state === undefined) throw new WrongCall("--redo needs --state.");
  const { set, units } = options;
  const translator = await loadTranslator(options.language);
  // A saved game is checked against every rule.
  const focus = (loaded: Loaded) =>
    options.state === undefined ? focusOn(name, loaded) : undefined;
  const { ruleset, program } = open(target, { set, examples: false, translator, units }, focus);
  const callable = findCallable(ruleset, name);
  const typed = typedInputs(pairs, options.input);
  const { state: file } = options;
  if (file === undefined) {
    const inputs = readInputs(callable, typed);
    const [result, rolls] = withDice(options, (dice) => program.run(callable, inputs, dice));
    return report({ inputs, result, ...rolls }, callable, program, options);
  }
  const { runOnState } = await import("./state.js");
  const done = await runOnState({ ...options, file, target, program, callable, typed });
  report(done, callable, program, options);
}

interface Run extends Rolls {
  readonly inputs: Fields;
  readonly result: Value;
  readonly logged?: Logged;
}

function report(
  { inputs, result, seed, rolled, logged }: Run,
  callable: Callable,
  program: Program,
  options: RunOptions,
): void {
  const faces = rolled.map(({ face }) => face);
  const explanation = options.explain && program.explain(callable, inputs, scripted(faces));
  if (options.json) {
    return printJson({
      result: withYamlNames(result, callable.type),
      seed,
      faces,
      ...(logged && { ...logged, carried: logged.carried.map(({ name }) => name) }),
      ...(explanation && { explanation }),
    });
  }
  if (explanation) print(`${inert(explanationText(explanation))}\n`);
  for (const line of resultLines(callable, inputs, result, program)) print(inert(line));
  print(rollsLine({ seed, rolled }));
  if (logged)
    print(styled("dim", `step ${logged.step}; carried: ${carriedText(logged.carried, inputs)}`));
}

/** Each input that came from earlier steps. A record is too long to show. */
function carriedText(carried: readonly Field[], inputs: Fields): string {
  const shown = carried.map(({ name, key, type }) =>
    innermost(type).kind === "record" ? name : `${name}=${asYaml(inputs[key] ?? null, type)}`,
  );
  return shown.join(", ") || "nothing";
}

/** Of a record that a rule hands back, only what it changed. */
function fieldText(value: Value, before: Value | undefined, type: Type): string {
  if (present(type).kind !== "record" || !value || !before) return asYaml(value, type);
  const changed = Object.entries(value).filter(([key, now]) => !same(now, asFields(before)[key]));
  return changed.length > 0
    ? `unchanged but for ${asYaml(Object.fromEntries(changed), type)}`
    : "unchanged";
}

/** A result is in the ruleset's own units, as inputs are. Under `--units`, a comment converts it. */
function asShown(value: Value, { unit }: Measured): string {
  return value === null || factorOf(unit) === undefined ? "" : ` # ${inWords(value, { unit })}`;
}

function resultLines(
  callable: Callable,
  inputs: Fields,
  result: Value,
  program: Program,
): string[] {
  const { type } = callable;
  if (type.kind !== "record") return [asYaml(result, type) + asShown(result, callable)];
  const fields = asFields(result);
  const before = type.record.origin === "result" ? inputs : {};
  const lines = [...type.record.fields.values()]
    .filter(({ key }) => Object.hasOwn(fields, key))
    .map(
      (field) =>
        `${field.name}: ${fieldText(own(fields, field.key), own(before, field.key), field.type)}${asShown(own(fields, field.key), field)}`,
    );
  const rule = program.ruleset.rules.get(type.record.name);
  const body = rule && outcomesOf(rule);
  if (type.record.origin !== "result" || body === undefined) return lines;
  const unmet = [fields["unmet"]].flat();
  const reasons = body.requires
    .filter((requirement) => unmet.includes(requirement.name))
    .map(({ reason }) => reason);
  const outcome = body.outcomes.find(({ name }) => name === fields["outcome"]);
  const prose = [outcome?.text ?? outcome?.summary, ...reasons];
  return [
    ...lines,
    ...prose
      .filter((text) => text !== undefined)
      .map((text) => `# ${program.prose(text).replaceAll("\n", "\n# ")}`),
  ];
}
