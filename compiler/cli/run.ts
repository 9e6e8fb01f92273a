import { randomSeed, recorded, scripted, seeded, type RolledDie } from "../../runtime/dice.js";
import type { Difference } from "../../runtime/encounter.js";
import { explanationText, type Explanation } from "../../runtime/explanation.js";
import { own } from "../../runtime/inputs.js";
import { same, type Fields, type Value } from "../../runtime/value.js";
import { metaKey } from "../emit/meta.js";
import type { Program } from "../execute/program.js";
import { asYaml, withYamlNames } from "../execute/yaml-names.js";
import { outcomesOf } from "../model/repeat.js";
import type { Callable, Field } from "../model/ruleset.js";
import { innermost, present, type Type } from "../model/type.js";
import { WrongCall } from "./failure.js";
import { findCallable, readInputs, typedInputs } from "./inputs.js";
import { open } from "./open.js";
import { inert, print, printJson, styled } from "./terminal.js";

interface RunOptions {
  readonly input?: string;
  readonly set?: readonly string[];
  readonly seed?: number;
  readonly dice?: readonly number[];
  readonly explain?: boolean;
  readonly json?: boolean;
  readonly state?: string;
  readonly redo?: boolean;
}

const MOST_FACES_SHOWN = 200;

export async function run(
  target: string,
  name: string,
  pairs: readonly string[],
  options: RunOptions,
): Promise<void> {
  if (options.redo && options.state === undefined) throw new WrongCall("--redo needs --state.");
  const { ruleset, program } = open(target, { set: options.set, examples: false });
  const callable = findCallable(ruleset, name);
  const typed = typedInputs(pairs, options.input);
  const roll = (carried?: Fields): Run =>
    rolled(program, callable, readInputs(callable, typed, carried), options);
  if (options.state === undefined) return report(roll(), callable, program, options);

  const { playOn, printDifferences } = await import("./state.js");
  const rule = metaKey(callable);
  const names = new Set(typed.map(({ key }) => key.text.split(".")[0]));
  const fields = [...callable.inputs.values()];
  const [done, logged] = await playOn(options.state, program, (encounter) => {
    if (options.redo && encounter.undo() === undefined)
      throw new WrongCall("--redo: there is no step to take back.");
    const { differences } = encounter;
    if (!options.json) printDifferences(differences);
    const before = encounter.carried(rule) as Fields;
    const done = roll(before);
    const given = fields
      .filter(({ name }) => names.has(name))
      .map(({ key }) => [key, done.inputs[key]]);
    encounter.apply(rule, Object.fromEntries(given), scripted(done.rolled.map(({ face }) => face)));
    const carried = fields.filter(
      ({ name, key }) => !names.has(name) && Object.hasOwn(before, key),
    );
    return [done, { step: encounter.log.length, carried, differences }] as const;
  });
  report(done, callable, program, options, logged);
}

interface Run {
  readonly inputs: Fields;
  readonly result: Value;
  readonly explanation?: Explanation<Value>;
  readonly rolled: readonly RolledDie[];
  /** Null where the faces were given. */
  readonly seed: number | null;
}

/** What an encounter made of a run. */
interface Logged {
  readonly step: number;
  readonly carried: readonly Field[];
  readonly differences: readonly Difference[];
}

function rolled(program: Program, callable: Callable, inputs: Fields, options: RunOptions): Run {
  const script = options.dice && scripted(options.dice);
  const seed = options.seed ?? randomSeed();
  const dice = recorded(script ?? seeded(seed));
  const explanation = options.explain ? program.explain(callable, inputs, dice) : undefined;
  const result = explanation ? explanation.result : program.run(callable, inputs, dice);
  script?.finish();
  return { inputs, result, explanation, rolled: dice.rolled, seed: script ? null : seed };
}

function report(
  { inputs, result, explanation, seed, ...dice }: Run,
  callable: Callable,
  program: Program,
  options: RunOptions,
  logged?: Logged,
): void {
  if (options.json) {
    const faces = dice.rolled.map(({ face }) => face);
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
  print(
    styled(
      "dim",
      `faces: ${facesText(dice.rolled)}; seed: ${seed ?? "none, as the dice were given"}`,
    ),
  );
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
  const changed = Object.entries(value).filter(([key, now]) => !same(now, (before as Fields)[key]));
  return changed.length > 0
    ? `unchanged but for ${asYaml(Object.fromEntries(changed), type)}`
    : "unchanged";
}

function resultLines(
  callable: Callable,
  inputs: Fields,
  result: Value,
  program: Program,
): string[] {
  const { type } = callable;
  if (type.kind !== "record") return [asYaml(result, type)];
  const fields = result as Fields;
  const before = type.record.origin === "result" ? inputs : {};
  const lines = [...type.record.fields.values()]
    .filter(({ key }) => Object.hasOwn(fields, key))
    .map(
      (field) =>
        `${field.name}: ${fieldText(fields[field.key]!, own(before, field.key), field.type)}`,
    );
  const rule = program.ruleset.rules.get(type.record.name);
  const body = rule && outcomesOf(rule);
  if (type.record.origin !== "result" || body === undefined) return lines;
  const unmet = (fields["unmet"] ?? []) as readonly string[];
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

/** Dice of one kind in a row are named once: `14 (d20), 2, 5, 3 (d6)`. */
function facesText(rolled: readonly RolledDie[]): string {
  const shown = rolled
    .slice(0, MOST_FACES_SHOWN)
    .map(({ sides, face }, index, all) =>
      all[index + 1]?.sides === sides ? `${face}` : `${face} (d${sides})`,
    );
  const more = rolled.length > shown.length ? ` and ${rolled.length - shown.length} more` : "";
  return (shown.join(", ") || "none") + more;
}
