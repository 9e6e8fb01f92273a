import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runExample } from "../../compiler/execute/examples.js";
import { isRuleError, scripted, seeded } from "../../runtime/index.js";
import { fraction, parseFraction, plus } from "../support/fraction.js";
import { bundledIds, compilePath, programOf } from "../support/index.js";

function valueFor({ type, min, max }): fc.Arbitrary<unknown> {
  const [low, high] = [min ?? Math.min(-20, max ?? 0), max ?? Math.max(200, min ?? 0)];
  switch (type.kind) {
    case "integer":
      return fc.integer({ min: low, max: high });
    case "number":
      return fc.integer({ min: Math.ceil(low * 4), max: Math.floor(high * 4) }).map((n) => n / 4);
    case "boolean":
      return fc.boolean();
    case "text":
      return fc.string();
    case "dice":
      return fc.constantFrom("1d4", "2d6+3", "d10-2", "3");
    case "enum":
      return fc.constantFrom(...type.enum.values.keys());
    case "optional":
      return fc.option(valueFor({ type: type.of, min, max }));
    case "list":
      return fc.array(valueFor({ type: type.of, min, max }), { maxLength: 4 });
    default:
      return fieldsFor(type.record.fields);
  }
}

function fieldsFor(fields) {
  const all = [...fields.values()];
  const requiredKeys = all.filter((field) => field.default === undefined).map(({ key }) => key);
  return fc.record(Object.fromEntries(all.map((field) => [field.key, valueFor(field)])), {
    requiredKeys,
  });
}

function fits(value, { type, min = -Infinity, max = Infinity }): boolean {
  switch (type.kind) {
    case "integer":
    case "number":
      return (
        (type.kind === "integer" ? Number.isSafeInteger(value) : Number.isFinite(value)) &&
        !Object.is(value, -0) &&
        value >= min &&
        value <= max
      );
    case "boolean":
      return typeof value === "boolean";
    case "enum":
      return type.enum.values.has(value);
    case "optional":
      return value === null || fits(value, { type: type.of, min, max });
    case "list":
      return Array.isArray(value) && value.every((item) => fits(item, { type: type.of, min, max }));
    case "record":
      return [...type.record.fields.values()].every(
        (field) =>
          (field.name === "unmet" && value.outcome !== "refused") || fits(value[field.key], field),
      );
    default:
      return typeof value === "string";
  }
}

describe.each(bundledIds)("%s", (id) => {
  const compilation = compilePath(id);
  const program = programOf(compilation);
  const rules = [...program.ruleset.rules.values()];

  test("checks with no warning", () => {
    expect(compilation.diagnostics).toEqual([]);
  });

  test("every outcome has an example", () => {
    const missing = rules.flatMap((rule) => {
      const seen = rule.examples.map(
        (example) => runExample(rule, example, program).result?.outcome,
      );
      return (rule.body.outcomes ?? [])
        .filter(({ name }) => !seen.includes(name))
        .map(({ name }) => `${rule.name}.${name}`);
    });
    expect(missing).toEqual([]);
  });

  test("any valid inputs and dice give a result of the declared type, plain or explained", () => {
    const faults = new Map();
    for (const rule of [...rules, ...program.ruleset.tables.values()]) {
      fc.sample(fieldsFor(rule.inputs), { numRuns: 150, seed: 3 }).forEach((inputs, seed) => {
        try {
          const result = program.run(rule, inputs, seeded(seed));
          if (!fits(result, rule)) faults.set(rule.name, JSON.stringify(result));
          const explained = seed < 20 ? program.explain(rule, inputs, seeded(seed)).result : result;
          expect(explained).toEqual(result);
        } catch (error) {
          if (!isRuleError(error)) throw error;
          // A lookup past a table's last row, or an unmet requirement, is the ruleset's own answer.
          const isAnswer =
            error.code === "not-in-table" || /requirement \w+ is not met/.test(error.message);
          if (!isAnswer) faults.set(rule.name, error.message);
        }
      });
    }
    expect(Object.fromEntries(faults)).toEqual({});
  });

  test("every rule with dice gives its odds, of each field, on its examples' inputs", () => {
    for (const rule of rules.filter(({ rolls }) => rolls)) {
      const keys =
        rule.type.kind === "record"
          ? [...rule.type.record.fields.values()].map(({ key }) => key)
          : [undefined];
      for (const example of rule.examples) {
        const result = program.run(rule, example.given, scripted(example.dice));
        for (const of of keys) {
          const { odds, unresolvedFraction } = program.odds(rule, example.given, { of });
          const note = `${of} of ${rule.name}, ${example.name}`;
          expect(
            odds.map(({ value }) => value),
            note,
          ).toContainEqual(of ? (result[of] ?? null) : result);
          expect(
            odds
              .map((row) => parseFraction(row.fraction))
              .reduce(plus, parseFraction(unresolvedFraction)),
            note,
          ).toEqual(fraction(1));
        }
      }
    }
  });
});
