import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { node, root, skywright } from "../support/index.js";
import { blocksOf, patternOf, promisedBy } from "../support/manual.js";
import { hasGit, scratchFolders, writeFiles } from "../support/folders.js";
import { installInto, outputOf, printed, typeErrors } from "./support.js";

const scratch = scratchFolders();
const app = scratch();

beforeAll(() => installInto(app, ["d20-aerial", "pf-flight"]));

test("the examples on packages and encounters type-check, and print what they say", async () => {
  const examples = ["packages.md", "encounters.md"].flatMap((page) => blocksOf(page, "ts"));
  expect(examples).toHaveLength(5);
  const files = Object.fromEntries(examples.map((code, index) => [`${index}.ts`, code]));
  const options = { noEmit: false, noUncheckedIndexedAccess: true, lib: ["es2022", "dom"] };
  expect(await typeErrors(writeFiles(app, files), Object.keys(files), options)).toBe("");
  for (const [index, code] of examples.entries())
    expect(await printed(app, `import "./${index}.js";`)).toBe(promisedBy(code));
});

test("the saved encounter that is shown can be opened, and is saved the same again", async () => {
  const [saved] = blocksOf("encounters.md", "json");
  const code = `import { encounter } from "pf-flight/encounter";
    console.log(JSON.stringify(encounter(${saved})));`;
  expect(JSON.parse(await printed(app, code))).toEqual(JSON.parse(saved));
});

test("the fall that is shown goes on from one command to the next", async () => {
  const folder = scratch();
  const commands = blocksOf("encounters.md", "console")
    .join("\n")
    .split(/^\$ skywright /m)
    .slice(1);
  expect(commands).toHaveLength(4);
  for (const [command, ...output] of commands.map((each) => each.trim().split("\n"))) {
    const { stdout, stderr } = await skywright(command.replaceAll('"', "").split(" "), folder);
    expect(stderr + stdout).toMatch(patternOf(output));
  }
});

test.runIf(hasGit())(
  "a changeset from diff gives a homebrewer the next version and a changelog",
  async () => {
    const rules = (more) => `id: my-rules\ntitle: Mine\nversion: 0.1.0\nconstants: {${more}}`;
    const folder = scratch({
      "my-rules/ruleset.yaml": rules("gust: 1"),
      "package.json": '{ "name": "my-rules", "version": "0.1.0", "private": true }',
    });
    const changeset = (command) =>
      node([join(root, "node_modules/@changesets/cli/bin.js"), command], folder);
    await outputOf("git", ["init"], folder);
    await changeset("init");
    await skywright(["build", "my-rules", "--out", "released", "--format", "ts"], folder);
    writeFiles(folder, { "my-rules/ruleset.yaml": rules("gust: 2, lull: 3") });
    await skywright(["diff", "released/my-rules", "my-rules", "--changeset"], folder);
    await changeset("version");
    expect(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).version).toBe("0.2.0");
    expect(readFileSync(join(folder, "CHANGELOG.md"), "utf8")).toMatch(
      /## 0\.2\.0\s+### Minor Changes\s+- Changes to the rules:\s+- Gust: 1 → 2\s+- Lull/,
    );
  },
);
