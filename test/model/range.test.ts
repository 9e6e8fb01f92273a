import { expect, test } from "vitest";
import { mayOverflow, rangeOf } from "../../compiler/model/range.js";
import { isRuleError, seeded } from "../../runtime/index.js";
import { compileText, programOf } from "../support/index.js";
import { RANDOM_INPUTS, randomRuleset } from "../support/random-rules.js";

function formulaOf(formula: string, steps = {}) {
  const yaml = `
enums: {size: [small, medium, large]}
constants: {cap: 12}
tables:
  wind:
    inputs: {hull: size}
    columns: {dc: integer, drift: integer}
    rows: {small: {dc: 5, drift: -3}, medium: {dc: 9, drift: 0}, large: {dc: 7, drift: 40}}
rules:
  bonus:
    inputs: {on: boolean}
    modifiers: {help: {when: on, add: 2}, hurt: {when: on, add: -5}, luck: {add: d4}}
  it:
    inputs:
      a: {type: integer, min: -2, max: 3}
      b: {type: integer, min: 4, max: 10}
      free: integer
      hull: size
      spare: {type: optional integer, min: 20, max: 30}
    steps: ${JSON.stringify({ one: "1", ...steps })}
    formula: ${JSON.stringify(formula)}`;
  return programOf(compileText(yaml)).ruleset.rules.get("it").body.formula;
}

test.each([
  ["a + b", 2, 13],
  ["a - b", -12, -1],
  ["a * b", -20, 30],
  ["-a", -3, 2],
  ["a / b", -0.5, 0.75],
  // A whole divisor that is not 0 is at least 1 either way.
  ["b / a", -10, 10],
  ["abs(a)", 0, 3],
  ["abs(b)", 4, 10],
  ["floor(b / 3)", 1, 4],
  ["sqrt(b + 6)", 0, 4],
  ["mod(free, b)", 0, 10],
  ["min(a, b)", -2, 3],
  ["max(a, 1)", 1, 3],
  ["clamp(free, a, cap)", -2, 12],
  ["rank(hull)", 0, 2],
  ["if a > 0 then b else a", -2, 10],
  ["spare otherwise b", 4, 30],
  ["3d6", 3, 18],
  ["4d6kh3", 3, 18],
  ["4dF", -4, 4],
  ["(b)d8", 4, 80],
  // A die may explode 100 times, and then rolls once more.
  ["d6!", 1, 606],
  ["count(f for f in faces(5d6) if f > 4)", 0, 5],
  ["sum(a for i in 1..b)", -20, 30],
  ["wind(hull).dc", 5, 9],
  ["wind(hull).drift", -3, 40],
  ["bonus(true)", -5, 6],
  ["free", -1e15, 1e15],
])("%s lies from %d to %d", (formula, low, high) => {
  expect(rangeOf(formulaOf(formula))).toMatchObject({ low, high });
});

test("a step has the range of its formula, and a list knows how long it can be", () => {
  expect(rangeOf(formulaOf("twice + 1", { twice: "2 * b" }))).toMatchObject({ low: 9, high: 21 });
  expect(rangeOf(formulaOf("a..b"))).toEqual({ low: -2, high: 10, longest: 13 });
  expect(rangeOf(formulaOf("faces(4d6kh3)"))).toEqual({ low: 1, high: 6, longest: 3 });
});

test("only what can pass 2^53 may overflow, and past its guard it does not", () => {
  expect(mayOverflow(formulaOf("free * 9"))).toBe(false);
  const product = formulaOf("free * 10");
  expect(mayOverflow(product)).toBe(true);
  expect(rangeOf(product).high).toBe(2 ** 53 - 1);
});

test("no roll of a random rule falls outside its range", () => {
  let checked = 0;
  for (let seed = 0; seed < 100; seed++) {
    const program = programOf(compileText(randomRuleset(seed)));
    const rule = program.ruleset.rules.get("it");
    if (rule.body.kind !== "formula" || !["integer", "number"].includes(rule.type.kind)) continue;
    const { low, high } = rangeOf(rule.body.formula);
    const dice = seeded(seed);
    for (let roll = 0; roll < 20; roll++) {
      try {
        const value = program.run(rule, RANDOM_INPUTS, dice);
        expect(value >= low && value <= high, `seed ${seed} gave ${value}`).toBe(true);
        checked++;
      } catch (error) {
        if (!isRuleError(error)) throw error;
      }
    }
  }
  expect(checked).toBeGreaterThan(200);
});
