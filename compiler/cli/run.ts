import { randomSeed, recorded, scripted, seeded, type RolledDie } from "../../runtime/dice.js";
import { explanationText } from "../../runtime/explanation.js";
import { own } from "../../runtime/inputs.js";
import { same, type Fields, type Value } from "../../runtime/value.js";
import type { Program } from "../execute/program.js";
import { asYaml, withYamlNames } from "../execute/yaml-names.js";
import type { Callable } from "../model/ruleset.js";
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
  const state =
    options.state === undefined
      ? undefined
      : new (await import("./state.js")).StateFile(options.state, program);
  if (options.redo) state!.undo();
  const typed = typedInputs(pairs, options.input);
  const inputs = readInputs(callable, typed, state?.carried(callable));
  const script = options.dice && scripted(options.dice);
  const seed = script ? null : (options.seed ?? randomSeed());
  const dice = recorded(script ?? seeded(seed!));
  const explanation = options.explain ? program.explain(callable, inputs, dice) : undefined;
  const result = explanation ? explanation.result : program.run(callable, inputs, dice);
  script?.finish();
  const logged = state?.record(callable, typed, inputs, dice.rolled);

  if (options.json) {
    const faces = dice.rolled.map(({ face }) => face);
    return printJson({
      result: withYamlNames(result, callable.type),
      seed,
      faces,
      ...logged,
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
    print(
      styled(
        "dim",
        `step ${logged.step}; carried: ${carriedText(logged.carried, callable, inputs)}`,
      ),
    );
}

/** Each input that came from earlier steps. A record is too long to show. */
function carriedText(names: readonly string[], callable: Callable, inputs: Fields): string {
  const shown = names.map((name) => {
    const { key, type } = callable.inputs.get(name)!;
    return innermost(type).kind === "record" ? name : `${name}=${asYaml(inputs[key]!, type)}`;
  });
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
  const body = program.ruleset.rules.get(type.record.name)?.body;
  if (type.record.origin !== "result" || body?.kind !== "outcomes") return lines;
  const unmet = (fields["unmet"] ?? []) as readonly string[];
  const reasons = body.requires
    .filter((requirement) => unmet.includes(requirement.name))
    .map(({ reason }) => reason);
  const prose = [
    body.outcomes.find((outcome) => outcome.name === fields["outcome"])?.text,
    ...reasons,
  ];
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
