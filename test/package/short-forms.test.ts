// oxlint-disable unicorn/no-thenable -- `then` is a key of the language.
import { expect, test } from "vitest";
import { packageModules } from "../../compiler/emit/package.js";
import { compileText, packageOf, programOf } from "../support/index.js";

// The emitter writes some things in a shorter or quicker form. Each must mean what the long one does.

const GRADES = ["clumsy", "poor", "average", "good", "perfect"];
const TESTS = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};
const comparisons = Object.entries(TESTS).flatMap(([operator, holds]) =>
  GRADES.map((bound, rank) => ({
    formula: `grade ${operator} ${bound}`,
    holds: (own) => holds(own, rank),
  })),
);

const compilation = compileText(`
enums: {grade: [${GRADES.join(", ")}]}
records:
  die: {fields: {sides: integer}}
tables:
  wind:
    inputs: {mph: {type: integer, min: 0}}
    rows: {0-20: 0, 21-30: -2, 31: 7, 32-50: 4, 51+: 16}
rules:
  penalty:
    inputs: {hurt: boolean}
    formula: if hurt then -3 else 0
  hover:
    inputs: {height: integer, wings: integer}
    requires: {aloft: {when: height >= 0}, winged: {when: not (wings < 2)}}
    outcomes: {rises: {when: wings > 2, then: {height: height + 1}}, holds: {}}
  mirrored:
    inputs: {height: integer}
    formula: hover(-height, 2)
  hundred: {formula: 100d6}
${comparisons.map(({ formula }, at) => `  test${at}: {inputs: {grade: grade}, formula: "${formula}"}`).join("\n")}
`);
const rules = packageOf(compilation);
const program = programOf(compilation);

test("a banded table gives each row up to its ends", () => {
  const cells = [0, 20, 21, 30, 31, 32, 50, 51, 1e15].map((mph) => rules.wind({ mph }));
  expect(cells).toEqual([0, 0, -2, -2, 7, 4, 4, 16, 16]);
});

test("an enum is compared by rank, wherever the bound lies", () => {
  for (const [at, { formula, holds }] of comparisons.entries())
    expect(
      GRADES.map((grade) => rules[`test${at}`]({ grade })),
      formula,
    ).toEqual(GRADES.map((_, rank) => holds(rank)));
});

test("a penalty that does not apply is 0, and so is an input of −0 that is handed back", () => {
  expect([true, false].map((hurt) => rules.penalty({ hurt }))).toEqual([-3, 0]);
  expect(rules.hover({ height: -0, wings: 2 })).toEqual({ outcome: "holds", height: 0 });
  expect(rules.hover({ height: -0, wings: 1 }).height).toBe(0);
  expect(rules.mirrored({ height: 0 }).height).toBe(0);
});

test("each requirement is unmet exactly where its condition fails", () => {
  const unmet = (height, wings) => rules.hover({ height, wings }).unmet;
  expect([unmet(0, 2), unmet(-1, 2), unmet(0, 1), unmet(-1, 1)]).toEqual([
    undefined,
    ["aloft"],
    ["winged"],
    ["aloft", "winged"],
  ]);
});

const divisorOf = (a, b) => (b === 0n ? a : divisorOf(b, a % b));

test("long fractions are in lowest terms, and make 1", () => {
  const { odds } = program.odds(program.ruleset.rules.get("hundred"), {});
  const fractions = odds.map(({ fraction }) => fraction.split("/").map(BigInt));
  expect(fractions.filter(([above, below]) => divisorOf(above, below) !== 1n)).toEqual([]);
  const all = 6n ** 100n;
  expect(fractions.reduce((sum, [above, below]) => sum + (above * all) / below, 0n)).toBe(all);
});

test("types have their released names: a record's own, and the outcome of a rule that is called", () => {
  const types = packageModules(program).find(({ path }) => path === "lib/types");
  expect(types.statements).toContainEqual(expect.objectContaining({ name: "Die" }));
  expect(types.statements).toContainEqual(expect.objectContaining({ name: "HoverOutcome" }));
});
