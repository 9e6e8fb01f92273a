import { expect, test } from "vitest";
import { compile } from "../../compiler/index.js";
import { unitName, unitOf } from "../../compiler/model/unit.js";
import { expressionsOf, within } from "../../compiler/model/walk.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { bundledIds, compilePath, compileText } from "../support/index.js";

const BASE = `
id: base
title: Base
measures:
  feet: {type: integer, min: 0, unit: ft}
  length: {type: number, unit: ft}
  pounds: {type: integer, min: 0, unit: lb}
constants:
  drift: {value: 10, unit: ft per mph}
  pace: {value: 5, unit: ft/round}
  ceiling: {value: 90, unit: ft}
records:
  kite:
    fields:
      height: feet
      gap: optional length
      load: pounds
      wind: {type: integer, unit: mph}
      time: {type: integer, unit: round|rounds}
      share: {type: integer, unit: "%"}
      plain: integer
tables:
  lift: {inputs: {height: feet}, unit: lbs, rows: {0+: 3}}
rules:
`;
const ruleWith = (body: string) => compileText(`${BASE}  q:\n    inputs: {k: kite}\n    ${body}`);
const formula = (text: string, unit?: string) =>
  ruleWith(`formula: "${text}"${unit ? `\n    unit: ${unit}` : ""}`);
const clashes = ({ diagnostics }) =>
  diagnostics
    .filter(({ code }) => code !== "unused-name")
    .map(({ code, facts }) =>
      code === "units-differ" ? `${facts.found}, not ${facts.wanted}` : code,
    );

test.each([
  ["k.height > k.load", undefined, "lb, not ft"],
  ["k.height + k.load", undefined, "lb, not ft"],
  ["k.height + 10", "mph", "ft, not mph"],
  ["floor(max(k.height, 0))", "mph", "ft, not mph"],
  ["if k.plain > 0 then k.height else k.load", undefined, "lb, not ft"],
  ["k.gap otherwise k.load", undefined, "lb, not ft"],
  ["k.load in [k.height, 5]", undefined, "ft, not lb"],
  ["sum(k.load for n in 1..3)", "ft", "lb, not ft"],
  ["lift(k.load)", undefined, "lb, not ft"],
  ["lift(k.height) > k.height", undefined, "ft, not lb"],
  ["with(k, height = k.wind)", undefined, "mph, not ft"],
  ["k.load * drift", "ft", "lb × ft per mph, not ft"],
  ["k.time * k.height", "lb", "rounds × ft, not lb"],
  ["k.height / pace", "ft", "rounds, not ft"],
])("%s as %s is a warning, and still builds", (text, unit, clash) => {
  const compilation = formula(text, unit);
  expect(clashes(compilation)).toEqual([clash]);
  expect(compilation.program).toBeDefined();
});

test.each([
  "modifiers: {a: {add: k.height}, b: {add: k.load}}",
  "steps: {a: k.load + 1}\n    unit: ft\n    formula: a",
  "steps: {a: {formula: k.load, unit: ft}}\n    formula: a",
  "outcomes: {a: {when: k.plain > 0, then: {x: k.height}}, b: {then: {x: k.load}}}",
  "results: {x: {type: feet}}\n    outcomes: {a: {then: {x: k.load}}}",
])("%j is a warning", (body) => {
  expect(clashes(ruleWith(body))).toEqual(["lb, not ft"]);
});

test.each([
  ["k.wind * drift + ceiling", "feet", []],
  ["k.height + k.plain + (k.gap otherwise 0)", "FT", ["ft"]],
  ["k.time * pace", "ft", []],
  ["k.time * k.height", "ft", []],
  ["k.height / ceiling", "rounds", []],
  ["k.height > 30", undefined, ["ft"]],
  ["k.height / 2 > 30", undefined, ["", "ft"]],
  ["k.height / 2", "ft", [""]],
  ["k.plain * 5", "ft", ["ft"]],
  ["k.wind * 10", "ft", ["ft per mph"]],
  ["k.height * k.share / 100", "ft", [""]],
  ["floor(k.height / 5) * 5", "ft", ["ft", "ft"]],
  ["(floor(k.height / 10))d(k.plain)", undefined, ["ft"]],
  ["sqrt(k.height * k.height + 9)", "ft", ["ft^2"]],
  ["lift(40) + 2", undefined, ["ft", "lb"]],
  ["k.height / 10", undefined, [undefined]],
])("%s as %s is quiet, and its literals are in %j", (text, unit, units) => {
  const compilation = formula(text, unit);
  expect(clashes(compilation)).toEqual([]);
  const literals = within(expressionsOf(compilation.ruleset.rules.get("q")), "literal");
  expect(literals.map(({ type }) => unitOf(type) && unitName(unitOf(type)))).toEqual(units);
});

test("a renamed unit keeps its measure, and is printed wherever the old one was", () => {
  const compilation = compile(
    "mine.yaml",
    memoryFiles({
      "base.yaml": `${BASE}  q: {inputs: {k: kite}, formula: k.height + ceiling}`,
      "metric.yaml": "id: metric\ntitle: M\nextends: ./base.yaml\nchange: {measures.feet.unit: m}",
      "mine.yaml":
        "id: mine\ntitle: Mine\nextends: ./metric.yaml\nrules: {r: {inputs: {k: kite}, unit: ft, formula: q(k) + k.wind * drift}}",
    }),
  );
  expect(clashes(compilation)).toEqual([]);
  const { constants, measures, records, rules } = compilation.ruleset;
  const printed = [...constants.values(), measures.get("length"), rules.get("r")];
  expect(printed.map(({ unit }) => unit)).toEqual(["m per mph", "m/round", "m", "m", "m"]);
  expect([...unitOf(rules.get("r").type).powers]).toEqual([[{ name: "m", measure: "feet" }, 1]]);
  expect(records.get("kite").fields.get("gap").measure).toBe(measures.get("length"));
});

test.each(bundledIds)("%s mixes no units", (id) => {
  expect(clashes(compilePath(id))).toEqual([]);
});
