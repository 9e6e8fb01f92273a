import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { workspace } from "./house-rules/support.js";
import { root } from "./support/index.js";
import { blocksOf, brokenLinks, manualPages, patternOf } from "./support/manual.js";

const read = (path) => readFileSync(join(root, path), "utf8");

test("the README's YAML and code are the bundled ruleset's own", () => {
  const { rules } = parse(read("rulesets/d20-aerial/1-flyers.yaml"));
  expect(rules).toMatchObject(parse(blocksOf("../README.md", "yaml")[1]));
  expect(read("generated/d20-aerial/src/lib/rules.ts")).toContain(
    blocksOf("../README.md", "ts")[0],
  );
});

test("the README's house rule changes the race as it says", async () => {
  const { run } = workspace({ "bell-curve.yaml": blocksOf("../README.md", "yaml")[0] });
  const [command, ...output] = blocksOf("../README.md", "console")[0].split("\n");
  const { stdout } = await run(...command.split(" ").slice(2));
  expect(stdout).toMatch(patternOf(output));
});

test("every link in the manual leads to a file, and to a heading that it has", () => {
  expect(brokenLinks(root)).toEqual([]);
});

test("nothing tells a user to run npx in a way that could fetch a stranger's package", () => {
  const sources = ["compiler", "rulesets", "schema"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((path) => /\.(tsx?|ya?ml|json|hbs)$/.test(path))
      .map((path) => join(folder, path)),
  );
  const unsafe =
    /npx (?:-y |--yes )?(?:skywright|changeset)\b|npm i\w* (?:-\S+ )*skywright(?![\w/-])/;
  expect([...manualPages(root), ...sources].filter((path) => unsafe.test(read(path)))).toEqual([]);
});
