import { expect, test } from "vitest";
import { toJson } from "../../compiler/source/diagnostic.js";
import { compileText, packageOf, programOf } from "../support/index.js";

const WEATHER = "enums: {weather: [clear, light_fog], size: [small, large]}";
const constant = (value, type) =>
  compileText(`${WEATHER}\nconstants:\n  a:\n    value: ${value}\n    type: ${type}`);
const errorsOf = ({ diagnostics }) =>
  diagnostics.filter(({ severity }) => severity === "error").map(toJson);

test.each([
  ["+2", "integer", 2],
  ["08", "integer", 8],
  ["010", "integer", 10],
  ['"12"', "integer", 12],
  ["–4", "integer", -4],
  ["−4", "integer", -4],
  ["3/4", "number", 0.75],
  ["½", "number", 0.5],
  ["1½", "number", 1.5],
  ["yes", "boolean", true],
  ["No", "boolean", false],
  ["TRUE", "boolean", true],
  ["Large", "size", "large"],
  ["Light Fog", "weather", "light_fog"],
  ["2D6", "dice", "2d6"],
  ["No", "text", "No"],
  ["1.10", "text", "1.10"],
])("%s as %s", (typed, type, value) => {
  expect(programOf(constant(typed, type)).ruleset.constants.get("a").value).toBe(value);
});

test.each([
  ["2 × 3", 6],
  ["6 ÷ 2", 3],
  ["5 – 4", 1],
  ["−4", -4],
  ["3 ≥ 3", true],
  ["4 ≤ 3", false],
  ["1\u00A0+\u00A02", 3],
  ["2D1", 2],
])("the formula %s", (formula, value) => {
  expect(packageOf(compileText(`rules:\n  r:\n    formula: ${formula}`)).r({})).toBe(value);
});

test("bands typed with an en dash or ≥", () => {
  const { t } = packageOf(
    compileText("tables:\n  t:\n    inputs: {n: integer}\n    rows: {0–10: 1, 11 – 20: 2, ≥21: 3}"),
  );
  expect([10, 11, 21].map((n) => t({ n }))).toEqual([1, 2, 3]);
});

test("prose keeps its marks, and a version and a page their zeros", () => {
  const program = programOf(
    compileText("version: 1.10\nrules:\n  r:\n    text: 2 × 3 ≥ 5\u00A0ft – so\n    ref: 83.60"),
  );
  const { text, ref } = program.ruleset.guidance.get("r");
  expect([program.prose(text), ref, program.ruleset.version]).toEqual([
    "2 × 3 ≥ 5\u00A0ft – so",
    "83.60",
    "1.10",
  ]);
});

test.each([
  ["constants:\n  a: 0,75", "0.75"],
  ["constants:\n  a: 1,500", "1500"],
  ["rules:\n  r:\n    formula: 0,75", "0.75"],
  ["constants:\n  a: .inf", ".inf"],
  ["constants:\n  a: .nan", ".nan"],
  ["rules:\n  r:\n    text: Roll on table #3", '"Roll on table #3"'],
  ["rules:\n  r:\n    formula: 1\n    label: Table #3", '"Table #3"'],
  ["source:\n  title: Kite Monthly #12", '"Kite Monthly #12"'],
  ["constants:\n  stall_dc: 1\nrules:\n  r:\n    formula: stal_dc", "Did you mean `stall_dc`?"],
])("%j gives one error", (yaml, words) => {
  const errors = errorsOf(compileText(yaml));
  expect(errors.map(({ line }) => line)).toEqual([yaml.split("\n").length]);
  expect(`${errors[0].message} ${errors[0].hint}`).toContain(words);
});

test("a comment after a number or an expression is only a comment", () => {
  expect(
    packageOf(compileText("constants:\n  a: 2 # two\nrules:\n  r:\n    formula: a + 1 # three")).r(
      {},
    ),
  ).toBe(3);
});
