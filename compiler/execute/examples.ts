import { scripted } from "../../runtime/dice.js";
import { isRuleError, type ErrorCode } from "../../runtime/errors.js";
import { givenOr, own } from "../../runtime/inputs.js";
import { isEqual } from "../../runtime/loops.js";
import type { Value } from "../../runtime/value.js";
import type { Slice } from "../check/incremental/slice.js";
import { sectionOf } from "../model/names.js";
import type { Callable, Example } from "../model/ruleset.js";
import { present, type Type } from "../model/type.js";
import type { Reporter } from "../source/diagnostic.js";
import type { Program } from "./program.js";
import { playExample } from "./scene-examples.js";
import { asYaml } from "./values.js";
import { asFields } from "../model/fields.js";

const DICE_ERRORS: ReadonlySet<ErrorCode | undefined> = new Set([
  "too-few-dice",
  "too-many-dice",
  "bad-face",
]);

/** What an example gives now: a result, or the message of an error. */
export function runExample(
  callable: Callable,
  { given, dice: faces }: Example,
  program: Program,
): { result: Value } | { error: string; code: ErrorCode } {
  try {
    const dice = scripted(faces);
    const result = program.run(callable, given, dice);
    dice.finish();
    return { result };
  } catch (error) {
    if (isRuleError(error)) return { error: error.message, code: error.code };
    throw error;
  }
}

/** Runs those of the ruleset's own examples that are unproved, and works out everything that its prose prints. */
export function verify(program: Program, slice: Slice, reporter: Reporter): void {
  const { tables, rules, placeholders } = program.ruleset;
  for (const placeholder of placeholders) {
    try {
      program.evaluate(placeholder);
    } catch (error) {
      if (!isRuleError(error)) throw error;
      reporter.report("placeholder-failed", placeholder.span, { reason: error.message });
    }
  }
  for (const scene of program.ruleset.scenes.values()) {
    for (const example of scene.examples.filter(({ inherited }) => !inherited)) {
      if (!slice.isUnproved(`scenes.${scene.name}.examples.${example.name}`)) continue;
      const wrong = playExample(program.scene(scene), example);
      if (wrong === undefined) continue;
      const facts = { rule: scene.name, example: example.name, problem: wrong.problem };
      reporter.report("example-failed", wrong.span, {
        ...facts,
        ofDice: DICE_ERRORS.has(wrong.code),
      });
    }
  }
  for (const callable of [...tables.values(), ...rules.values()]) {
    if (!slice.isUnproved(`${sectionOf(callable)}.${callable.name}`)) continue;
    for (const example of callable.examples.filter(({ inherited }) => !inherited)) {
      const run = runExample(callable, example, program);
      const problem =
        "error" in run
          ? run.error
          : differences(run.result, example.expected, callable.type, "the result").join(" ");
      if (problem)
        reporter.report("example-failed", example.expectedSpan, {
          rule: callable.name,
          example: example.name,
          problem,
          ofDice: "error" in run && DICE_ERRORS.has(run.code),
        });
    }
  }
}

function differences(actual: Value, expected: Value, type: Type, name: string): string[] {
  const inner = present(type);
  if (inner.kind === "record" && actual !== null && expected !== null) {
    return [...inner.record.fields.values()].flatMap((field) => {
      const wanted = own(asFields(expected), field.key);
      const found = givenOr(asFields(actual)[field.key], field.default ?? null);
      return wanted === undefined
        ? []
        : differences(found, wanted, field.type, `\`${field.name}\``);
    });
  }
  return isEqual(actual, expected)
    ? []
    : [`It expects ${name} to be ${asYaml(expected, type)}, but it is ${asYaml(actual, type)}.`];
}
