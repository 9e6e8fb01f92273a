import { randomSeed, recorded, scripted, seeded, type RolledDie } from "../../runtime/dice.js";
import { explanationText } from "../../runtime/explanation.js";
import type { Fields, Value } from "../../runtime/value.js";
import type { Program } from "../execute/program.js";
import { asYaml, withYamlNames } from "../execute/yaml-names.js";
import type { Callable } from "../model/ruleset.js";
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
}

const MOST_FACES_SHOWN = 200;

export function run(
  target: string,
  name: string,
  pairs: readonly string[],
  options: RunOptions,
): void {
  const { ruleset, program } = open(target, { set: options.set, examples: false });
  const callable = findCallable(ruleset, name);
  const inputs = readInputs(callable, typedInputs(pairs, options.input));
  const script = options.dice && scripted(options.dice);
  const seed = script ? null : (options.seed ?? randomSeed());
  const dice = recorded(script ?? seeded(seed!));
  const explanation = options.explain ? program.explain(callable, inputs, dice) : undefined;
  const result = explanation ? explanation.result : program.run(callable, inputs, dice);
  script?.finish();

  if (options.json) {
    const faces = dice.rolled.map(({ face }) => face);
    return printJson({
      result: withYamlNames(result, callable.type),
      seed,
      faces,
      ...(explanation && { explanation }),
    });
  }
  if (explanation) print(`${inert(explanationText(explanation))}\n`);
  for (const line of resultLines(callable, result, program)) print(inert(line));
  print(
    styled(
      "dim",
      `faces: ${facesText(dice.rolled)}; seed: ${seed ?? "none, as the dice were given"}`,
    ),
  );
}

function resultLines(callable: Callable, result: Value, program: Program): string[] {
  const { type } = callable;
  if (type.kind !== "record") return [asYaml(result, type)];
  const fields = result as Fields;
  const lines = [...type.record.fields.values()]
    .filter(({ key }) => Object.hasOwn(fields, key))
    .map((field) => `${field.name}: ${asYaml(fields[field.key]!, field.type)}`);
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

function facesText(rolled: readonly RolledDie[]): string {
  const shown = rolled.slice(0, MOST_FACES_SHOWN).map(({ sides, face }) => `${face} (d${sides})`);
  const more = rolled.length > shown.length ? ` and ${rolled.length - shown.length} more` : "";
  return (shown.join(", ") || "none") + more;
}
