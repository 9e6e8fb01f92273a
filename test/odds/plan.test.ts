import { expect, test } from "vitest";
import { Plan } from "../../compiler/emit/odds/plan.js";
import { diceRolledInTurn } from "../../compiler/emit/odds/readers.js";
import { readingsOf } from "../../compiler/emit/odds/readings.js";
import { visit, within } from "../../compiler/model/walk.js";
import { compileText, programOf } from "../support/index.js";

/** Plans a rule in which only a division can fail. */
function planOf(steps: Record<string, string>, formula: string) {
  const it = { inputs: { x: "integer" }, steps, formula };
  const rule = programOf(compileText(`rules: ${JSON.stringify({ it })}`)).ruleset.rules.get("it");
  const root = rule.body.formula;
  const divides = (e) => within([e], "arithmetic").some(({ operator }) => operator === "/");
  const plan = new Plan(rule.steps, root, divides);
  // The text of the expression at which each step is drawn.
  const places = {};
  for (const top of [root, ...rule.steps.map((step) => step.formula)]) {
    visit(top, (e) => {
      const text = e.span.file.text.slice(e.span.start, e.span.end);
      for (const { name } of plan.boundAt(e)) places[name] = e === root ? "the root" : text;
    });
  }
  return {
    plan,
    root,
    places,
    formulaOf: (name) => rule.steps.find((step) => step.name === name).formula,
  };
}

function readingsIn({ plan, formulaOf }) {
  const pool = formulaOf("pool");
  return readingsOf(pool, { ...pool }, plan)?.map(({ gather }) => gather);
}

const names = (locals) => locals.map(({ name }) => name);

test("steps that no die touches are worked out once, and a roll that no one reads is dropped", () => {
  const { plan, places } = planOf(
    { dc: "x + 10", roll: "d20", total: "roll + 2", idle: "d6" },
    "total >= dc",
  );
  expect(names(plan.certain)).toEqual(["dc"]);
  expect(places).toEqual({ total: "total", roll: "roll" });
});

test("a step is drawn at the smallest expression that holds all its uses", () => {
  const { plan, root, places } = planOf({ a: "d6", b: "d8" }, "a * a + max(b, 9 - b)");
  expect(places).toEqual({ a: "a * a", b: "max(b, 9 - b)" });
  expect(names(plan.freeIn(root.left))).toEqual([]);
  expect(names(plan.freeIn(root.left.left))).toEqual(["a"]);
});

test("a step is drawn outside a loop that reads it, so that every turn sees one value", () => {
  expect(planOf({ a: "d6" }, "1 + sum(a for i in 1..3)").places).toEqual({
    a: "sum(a for i in 1..3)",
  });
});

test("a step that both ends of a range read is drawn above the range", () => {
  expect(planOf({ a: "d6" }, "x in a..a + 2").places).toEqual({ a: "the root" });
});

test("a step that can fail still fails on the branch that does not read it", () => {
  const alone = planOf({ risky: "6 / (d2 - 1)" }, "if d4 > 2 then risky else 0");
  expect(names(alone.plan.survivors)).toEqual(["risky"]);
  expect(alone.places).toEqual({ risky: "risky" });
  // Its roll also decides the branch, so its failure cannot be drawn apart.
  const tied = planOf({ a: "d4", risky: "6 / (a - 1)" }, "if a > 2 then risky else 0");
  expect(tied.plan.survivors).toEqual([]);
  expect(tied.places).toEqual({ a: "the root", risky: "the root" });
});

test("each stage keeps only the steps that are still needed", () => {
  const steps = { a: "d6", b: "a + d6", c: "a + b", e: "b + c" };
  const { plan, root } = planOf(steps, "c * e + c * e");
  expect(plan.stagesAt(root).map(({ step, live }) => [step.name, names(live)])).toEqual([
    ["a", ["a"]],
    ["b", ["a", "b"]],
    ["c", ["b", "c"]],
    ["e", ["c", "e"]],
  ]);
});

test("a part is merged only where that spares work", () => {
  const { plan, root } = planOf({}, "max(d6, d6) * d8");
  expect([root, root.left, root.right].map((e) => plan.gainsByMerging(e))).toEqual([
    false,
    true,
    false,
  ]);
  const lone = planOf({}, "max(d6, d6) * 2");
  expect(lone.plan.gainsByMerging(lone.root.left)).toBe(false);
});

test("a pool that is only counted and summed is known by those readings", () => {
  const counted = planOf({ pool: "faces(9d6)" }, "count(f for f in pool if f > 4) + sum(pool)");
  expect(readingsIn(counted)).toEqual(["sum", "sum"]);
  const shown = planOf({ pool: "faces(9d6)" }, "pool");
  expect(readingsIn(shown)).toBeUndefined();
});

test("a pool that one loop compares with another roll is rolled die by die", () => {
  const { plan, root, formulaOf } = planOf(
    { pool: "faces(9d6)", bar: "d6" },
    "count(f for f in pool if f > bar)",
  );
  expect(diceRolledInTurn(root, plan)).toBe(formulaOf("pool"));
});
