import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { build } from "../../compiler/node.js";
import { bundledIds } from "../support/index.js";
import { scratchFolders } from "../support/folders.js";
import { npm, packagingFaults, packed, printed } from "../package/support.js";

const scratch = scratchFolders();
const [out, app] = [scratch(), scratch({ "package.json": "{}" })];
const tarballs = new Map<string, string>();

beforeAll(async () => {
  await build(bundledIds, { out, formats: ["ts"], scope: "@table" });
  for (const id of bundledIds) tarballs.set(id, await packed(join(out, id), out));
  await npm(["install", "--offline", "--no-audit", ...tarballs.values()], app);
});

describe.each(bundledIds)("%s, packed and installed with no registry", (id) => {
  test("passes publint and are-the-types-wrong", async () => {
    expect(await packagingFaults(tarballs.get(id)!)).toEqual([]);
  });

  test("gives every entry point to require and import alike, with no eval", async () => {
    const code = `import { createRequire } from "node:module";
      const require = createRequire(import.meta.url);
      for (const entry of ["", "/explain", "/odds", "/meta", "/encounter"]) {
        const name = "@table/${id}" + entry;
        console.log(Object.keys(require(name)).join() === Object.keys(await import(name)).join());
      }`;
    const lines = await printed(app, code, ["--disallow-code-generation-from-strings"]);
    expect(lines.split("\n")).toEqual(Array(5).fill("true"));
  });

  test("has a source map for each script, which leads to a file of TypeScript", () => {
    const folder = join(app, "node_modules/@table", id);
    const scripts = readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".js"))
      .map((path) => join(folder, path));
    const sources = scripts.flatMap((script) => {
      const [, map] = /sourceMappingURL=(.*)\n$/.exec(readFileSync(script, "utf8"))!;
      const paths = JSON.parse(readFileSync(join(dirname(script), map), "utf8")).sources;
      return paths.map((path) => join(dirname(script), path));
    });
    expect(scripts.length).toBeGreaterThan(20);
    expect(sources.filter((path) => path.endsWith(".ts") && existsSync(path))).toHaveLength(
      scripts.length,
    );
  });
});
