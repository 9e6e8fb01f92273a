import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { usualPoints } from "../../compiler/execute/sweep.js";
import { sweep } from "../../compiler/web/worker/chart.js";
import { compiled, GLIDERS, houseRule } from "../analysis/support.js";
import { diffFromBase, workspace } from "../house-rules/support.js";

const game = (yaml) => `id: game\ntitle: Game\n${yaml}\n`;

test("a sweep counts the errors that it does not print", async () => {
  const rules =
    "rules: {it: {inputs: {x: integer}, formula: half(x)}, half: {inputs: {x: {type: integer, max: 0}}, formula: x}}";
  const { stdout } = await workspace({ "g.yaml": game(rules) }).run(
    "odds",
    "g.yaml",
    "it",
    "--vary",
    "x=0..8",
  );
  // Each of 1 to 8 is out of bounds, and five are printed.
  expect(stdout).toContain("and 3 more;");
});

test("explosions past the cut-off are given beside errors", async () => {
  const here = workspace({ "g.yaml": game("rules: {it: {formula: 1 / (d2! - 1)}}") });
  const { stdout } = await here.run("odds", "g.yaml", "it", "--csv", "it.csv");
  expect(stdout).toMatch(/error on 50% of rolls.*\nunresolved: /);
  const rows = readFileSync(here.path("it.csv"), "utf8").trim().split("\r\n").slice(1);
  const whole = 2n ** 400n;
  const shares = rows.map((row) => row.split(",").slice(-3, -1).map(BigInt));
  expect(shares.reduce((sum, [top, bottom]) => sum + (top * whole) / bottom, 0n)).toBe(whole);
});

test("run mentions warnings, and gives those about --set", async () => {
  const here = workspace({ "g.yaml": game("constants: {a: 1, b: 2}\nrules: {it: {formula: a}}") });
  expect((await here.run("run", "g.yaml", "it")).stderr).toContain(
    "has a warning: see `skywright check g.yaml`",
  );
  expect((await here.run("run", "g.yaml", "it", "--set", "rules.it.label={{a}}")).stderr).toMatch(
    /^warning placeholder-not-filled/,
  );
});

test("show lists every kind of thing, and what uses one", async () => {
  const here = workspace({ "g.yaml": GLIDERS });
  const show = async (...words) =>
    JSON.parse((await here.run("show", "g.yaml", ...words, "--json")).stdout);
  expect(await show()).toMatchObject({
    measures: [{ name: "feet" }],
    diagrams: [{ name: "drags" }],
    cards: [{ name: "glider", parts: ["can", "bulk"] }],
  });
  expect((await show("tables.drag")).things[0].usedBy).toEqual(["rules.dive", "diagrams.drags"]);
  expect((await show("pictures")).mentions).toEqual(["sheets.main"]);
});

test("diff names a result that an example no longer gives", () => {
  const house = houseRule(
    "remove: [rules.dive.outcomes.level.then, rules.dive.outcomes.sunk.then]\nchange: {rules.dive.examples.low.expect: level}",
  );
  expect(diffFromBase(house).examples).toEqual([
    { rule: "dive", example: "low", before: "lost: 0", after: "lost: no longer given" },
  ]);
});

test("the workbench's sweep keeps within bounds, and counts the values that it leaves out", () => {
  const values = Array.from({ length: 43 }, (_, index) => `v${index}`).join(", ");
  const inputs = "{kind: kind, n: {type: integer, min: 0}}";
  const { program } = compiled(
    game(
      `enums: {kind: [${values}]}\nrules: {it: {inputs: ${inputs}, formula: rank(kind) + n + d2}}`,
    ),
  );
  const { points, omitted } = sweep(
    { rule: "it", inputs: { kind: "v0", n: 0 } },
    "kind",
    program,
    undefined,
  );
  expect([points.length, omitted, points[2].odds.mean - points[0].odds.mean]).toEqual([40, 3, 2]);
  expect(usualPoints(program.ruleset.rules.get("it").inputs.get("n"), 1)).toEqual([
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
});
