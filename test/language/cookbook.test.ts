import { expect, test } from "vitest";
import { renderMarkdown, sheetModels } from "../../compiler/sheets/index.js";
import { compileText, programOf } from "../support/index.js";
import { blocksOf } from "../support/manual.js";

const recipes = blocksOf("cookbook.md", "yaml").map((yaml) => [
  /^  (\w+):\n    [isf]/m.exec(yaml)[1],
  yaml,
]);

test.each(recipes)("the recipe %s passes its example, and has odds and a sheet", (name, yaml) => {
  const compilation = compileText(yaml);
  expect(compilation.diagnostics).toEqual([]);
  const program = programOf(compilation);
  const rule = program.ruleset.rules.get(name);
  const { odds } = program.odds(rule, rule.examples[0].given);
  expect(odds.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 9);
  expect(renderMarkdown(sheetModels(compilation)[0])).not.toMatch(/undefined|\[object/);
});

test("the poker recipe gives the textbook counts of 624 and 3,744 hands in 2,598,960", () => {
  const program = programOf(compileText(recipes.at(-1)[1]));
  const { odds } = program.odds(program.ruleset.rules.get("hand"), {});
  expect(odds.slice(0, 2).map(({ fraction }) => fraction)).toEqual(["1/4165", "6/4165"]);
});
