import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { asYaml } from "../../compiler/execute/values.js";
import { compile } from "../../compiler/index.js";
import { renderMarkdown, sheetModels } from "../../compiler/sheets/index.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { programOf } from "../support/index.js";
import { blocksOf } from "../support/manual.js";

const page = readFileSync(new URL("../../docs/expressions.md", import.meta.url), "utf8");
const [header, ...sections] = ["language.md", "tables.md", "rules.md"].flatMap((name) =>
  blocksOf(name, "yaml"),
);
const rows = Array.from(
  page.split("##")[0].matchAll(/^\| `(.+?)` \| `(.+?)` \|/gm),
  ([, formula, value]) => [formula, value],
);

function compileWith(more: string) {
  const files = [...sections, more].map((yaml, index) => [`game/${index}.yaml`, yaml]);
  return compile(
    "game",
    memoryFiles({ "game/ruleset.yaml": header, ...Object.fromEntries(files) }),
  );
}

test("the reference's blocks make a ruleset whose examples pass, with no warning", () => {
  const compilation = compileWith("rules: {one: {formula: 1}}");
  expect(programOf(compilation).ruleset.rules.has("close_in")).toBe(true);
  expect(compilation.diagnostics).toEqual([]);
  expect(rows.length).toBeGreaterThan(15);
});

test("the blocks of the pages on sheets add a sheet, diagrams and cards to that ruleset", () => {
  const compilation = compileWith(
    ["sheets.md", "diagrams.md"].flatMap((name) => blocksOf(name, "yaml")).join("\n"),
  );
  expect(compilation.diagnostics).toEqual([]);
  const [sheet, cards] = sheetModels(compilation, { for: ["swift"] }).map((model) =>
    renderMarkdown(model),
  );
  expect(sheet).toContain("Chance to close on a barge");
  expect(cards).toContain("Closes on a barge");
});

test.each(rows)("the reference says that %s is %s", (formula, value) => {
  const program = programOf(compileWith(`rules: {it: {formula: '${formula}'}}`));
  const rule = program.ruleset.rules.get("it");
  expect(asYaml(program.run(rule, {}), rule.type)).toBe(value);
});
