import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolders } from "../support/folders.js";
import { skywright } from "../support/index.js";

const scratch = scratchFolders();
const game = (id) => `id: ${id}\ntitle: A game\nrules: {gust: {formula: d6}}\n`;
const site = (folder, ...names) =>
  skywright(["site", ...names.map((name) => join(folder, name)), "--out", join(folder, "out")]);

test("a site replaces the page of 0.1.0 and its own files, and keeps all others", async () => {
  const folder = scratch({
    "a.yaml": game("one"),
    "b.yaml": game("two"),
    "out/index.html": '<meta name="generator" content="Skywright">',
    "out/CNAME": "Mine",
  });
  const read = (path) => readFileSync(join(folder, "out", path), "latin1");
  expect((await site(folder, "a.yaml")).status).toBe(0);
  expect(read("one/sheets/rules.pdf")).toMatch(/^%PDF-/);
  expect(JSON.parse(read("one/manifest.webmanifest")).start_url).toBe("play.html");
  expect(read("index.html")).not.toContain(folder.slice(1));
  const first = read("service-worker.js");

  expect((await site(folder, "b.yaml")).status).toBe(0);
  expect(existsSync(join(folder, "out/one/play.html"))).toBe(false);
  expect(read("service-worker.js")).not.toBe(first);
  expect(read("CNAME")).toBe("Mine");
});

test.each(["index.html", "service-worker.js"])("someone else's %s stops it", async (name) => {
  const folder = scratch({ "a.yaml": game("one"), [`out/${name}`]: "Mine" });
  const { status, stderr } = await site(folder, "a.yaml");
  expect([status, stderr]).toEqual([2, expect.stringContaining("Skywright did not write it")]);
  expect(readFileSync(join(folder, "out", name), "utf8")).toBe("Mine");
  expect(existsSync(join(folder, "out/one"))).toBe(false);
});

test("two rulesets with one id are refused", async () => {
  const folder = scratch({ "a.yaml": game("one"), "b.yaml": game("one") });
  expect((await site(folder, "a.yaml", "b.yaml")).stderr).toContain("have the id `one`");
});
