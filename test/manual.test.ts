import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { root } from "./support/index.js";
import { blocksOf } from "./support/manual.js";

const read = (path) => readFileSync(join(root, path), "utf8");

test("the README's YAML and code are the bundled ruleset's own", () => {
  const { rules } = parse(read("rulesets/d20-aerial/1-flyers.yaml"));
  expect(rules).toMatchObject(parse(blocksOf("../README.md", "yaml")[0]));
  expect(read("generated/d20-aerial/src/lib/rules.ts")).toContain(
    blocksOf("../README.md", "ts")[0],
  );
});

test("every link in the manual leads to a file, and to a heading that it has", () => {
  const pages = readdirSync(join(root, "docs"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".md") && !path.includes("node_modules"))
    .map((path) => join("docs", path));
  const anchorsOf = (path) =>
    Array.from(read(path).matchAll(/^#+ (.*)/gm), ([, heading]) =>
      heading
        .toLowerCase()
        .replaceAll(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = ["README.md", ...pages].flatMap((page) =>
    Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g))
      .filter(([, file, anchor]) => {
        const path = file ? join(dirname(page), file) : page;
        return !existsSync(join(root, path)) || (anchor && !anchorsOf(path).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
