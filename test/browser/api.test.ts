import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { writeFiles } from "../support/folders.js";
import { root } from "../support/index.js";
import { blocksOf, promisedBy } from "../support/manual.js";
import { scratch, visit } from "./support.js";

test("the manual's house rule extends a bundled ruleset in a browser", async () => {
  const example = blocksOf("api.md", "ts").find((code) => code.includes("skywright/rulesets"));
  const { outputFiles } = await build({
    stdin: { contents: example, loader: "ts", resolveDir: root },
    bundle: true,
    write: false,
  });
  writeFiles(scratch, { "app.html": "<!doctype html>" });
  const page = await visit(pathToFileURL(join(scratch, "app.html")).href);
  const printed = page.waitForEvent("console");
  await page.addScriptTag({ content: outputFiles[0].text });
  expect((await printed).text()).toBe(promisedBy(example));
});
