import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { packageVersion } from "../../compiler/build/package/manifest.js";
import { build, compileFile, compileString } from "../../compiler/node.js";
import { printed } from "../package/support.js";
import { hasGit, scratchFolders, writeFiles } from "../support/folders.js";
import { cliPath, kiteDuel, kiteDuelText, skywright } from "../support/index.js";
import { contentsOf } from "./support.js";

const scratch = scratchFolders();
const project = (more = {}) => scratch({ "kites.yaml": kiteDuelText, ...more });
const withDc = (dc: number) => kiteDuelText.replace("stall_dc: 12", `stall_dc: ${dc}`);

test("build writes every format, says so, and gives the same bytes again", async () => {
  const folder = project();
  const { status, stdout } = await skywright(["build", "kites.yaml"], folder);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^wrote generated.kite-duel\n.*kite-duel@1\.0\.0.*player\.pdf/s),
  ]);
  expect(Object.keys(contentsOf(join(folder, "generated/kite-duel")))).toEqual(
    expect.arrayContaining([
      ...["index", "explain", "odds", "meta", "encounter"].flatMap((entry) => [
        `${entry}.js`,
        `${entry}.d.ts`,
        `${entry}.js.map`,
        `src/${entry}.ts`,
      ]),
      ...["player.html", "player.md", "player.pdf", "play.html"].map((name) => `sheets/${name}`),
      "ruleset/ruleset.yaml",
    ]),
  );
  expect((await skywright(["build", "kites.yaml"], folder)).stdout).toMatch(/^up to date/);
});

test.runIf(hasGit())("a clone is built over, though Git has changed its line ends", async () => {
  const folder = project({ ".gitignore": "**/.skywright/files\n" });
  await build([join(folder, "kites.yaml")], { out: join(folder, "generated"), formats: ["ts"] });
  const clone = scratch();
  const git = (...args) =>
    expect(spawnSync("git", args, { cwd: folder, encoding: "utf8" })).toMatchObject({ status: 0 });
  git("init");
  git("add", ".");
  git("-c", "core.autocrlf=true", "checkout-index", "--all", `--prefix=${clone}/`);
  expect(contentsOf(clone)["generated/kite-duel/src/runtime/dice.ts"]).toContain("\r\n");
  const [{ diagnostics }] = await build([join(clone, "kites.yaml")], {
    out: join(clone, "generated"),
    formats: ["ts"],
    set: ["constants.stall_dc=14"],
  });
  expect(diagnostics).toEqual([]);
  expect(contentsOf(clone)["generated/kite-duel/lib/constants.js"]).toContain("stallDc = 14");
});

test("a format that is left out is kept, and named once its rules have changed", async () => {
  const folder = project();
  const buildAs = async (formats) =>
    (await skywright(["build", "kites.yaml", "--format", formats], folder)).stdout;
  await buildAs("html,md");
  expect(await buildAs("md")).toMatch(/^up to date.*player.md\n$/s);
  writeFiles(folder, { "kites.yaml": withDc(14) });
  expect(await buildAs("md")).toMatch(/^wrote.*out of date: html/s);
  expect(await buildAs("md")).toMatch(/^nothing to write.*out of date: html/s);
  expect(existsSync(join(folder, "generated/kite-duel/sheets/player.html"))).toBe(true);
});

test("a changed logo or template makes the formats that use it out of date", async () => {
  const logo = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`;
  const folder = scratch({
    "a.yaml": "id: a\ntitle: A\nstyle: {logo: logo.svg}\nrules: {one: {formula: 1}}",
    "logo.svg": logo(1),
    "templates/sheet.css": "p {}",
  });
  const staleAfter = async (formats, more = {}) =>
    (await build([join(folder, "a.yaml")], { out: folder, formats, ...more }))[0].output.stale;
  const templates = join(folder, "templates");
  await staleAfter(["html", "md"]);
  writeFiles(folder, { "logo.svg": logo(2) });
  expect(await staleAfter(["md"])).toEqual(["html"]);
  expect(await staleAfter(["html"], { templates })).toEqual([]);
  expect(await staleAfter(["md"])).toEqual([]);
  writeFiles(templates, { "sheet.css": "a {}" });
  expect(await staleAfter(["md"], { templates })).toEqual(["html"]);
});

test("a build does not write over a ruleset that it extends at any remove", async () => {
  const folder = scratch({
    "top/ruleset.yaml": "id: base\ntitle: Base\nrules: {one: {formula: 1}}",
    "middle.yaml": "id: middle\ntitle: Middle\nextends: ./top",
    "top.yaml": "id: top\ntitle: Top\nextends: ./middle.yaml",
  });
  const [{ diagnostics }] = await build([join(folder, "top.yaml")], {
    out: folder,
    formats: ["md"],
  });
  expect(diagnostics[0].code).toBe("output-holds-ruleset");
});

test.each([
  [{ paper: "A4" }, 'The option `paper` must be "a4", "letter" or "a5", not "A4".'],
  [{ formats: ["docx"] }, /`formats` must be an array with one or more of "ts".*not \["docx"\]/],
  [{ formats: [] }, "one or more"],
  [{ formats: "md" }, "must be an array"],
  [{ format: ["md"] }, "`format` is not one of the options. Did you mean `formats`?"],
  [{ out: "" }, "not empty"],
  [{ for: "swift" }, "an array of strings"],
  [{ set: { a: 1 } }, "an array of strings"],
  [{ files: { "a.yaml": "" } }, "memoryFiles()"],
  [{ name: "one" }, "names one package"],
  [null, "The options must be an object, not null."],
])("the API refuses the options %j", async (options, message) => {
  await expect(build(["a", "b"], options)).rejects.toThrow(message);
});

test("the API refuses a wrong argument to compile or build", async () => {
  await expect(build("kites")).rejects.toThrow("The targets must be an array of strings");
  expect(() => compileFile(kiteDuel, { set: "a=1" })).toThrow("`set` must be an array");
  expect(() => compileFile(kiteDuel, { example: false })).toThrow("Did you mean `examples`?");
  expect(() => compileString(undefined)).toThrow("The YAML must be a string");
});

test("--set reaches the code, the sheet and the carried YAML; --scope and --name name the package", async () => {
  const folder = project();
  const flags = [
    "--set",
    "constants.stall_dc=14",
    "--format",
    "ts,md",
    "--out",
    "out",
    "--scope",
    "@table",
    "--name",
    "kites",
  ];
  await skywright(["build", "kites.yaml", ...flags], folder);
  const output = join(folder, "out/kite-duel");
  expect(
    await printed(
      output,
      'import { constants } from "@table/kites"; console.log(constants.stallDc);',
    ),
  ).toBe("14");
  expect(contentsOf(output)["sheets/player.md"]).toMatch(/Under \W*14/);
  expect(compileFile(output).ruleset!.constants.get("stall_dc")!.value).toBe(14);
});

test("an error leaves the earlier output whole, and does not stop another ruleset", async () => {
  const folder = project({ "other.yaml": "id: other\ntitle: Other\nrules: {one: {formula: 1}}" });
  await skywright(["build", "kites.yaml", "--format", "md"], folder);
  const before = contentsOf(join(folder, "generated/kite-duel"));
  writeFiles(folder, { "kites.yaml": withDc(14).replace("expect: 7", "expect: 8") });
  const { status, stderr } = await skywright(
    ["build", "kites.yaml", "other.yaml", "--format", "md"],
    folder,
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining("example-failed")]);
  expect(contentsOf(join(folder, "generated/kite-duel"))).toEqual(before);
  expect(existsSync(join(folder, "generated/other/sheets"))).toBe(true);
});

test.each([
  ["output-in-the-way", { "generated/kite-duel/sheets/player.md": "mine" }, ["kites.yaml"]],
  ["output-in-the-way", { "generated/kite-duel": "mine" }, ["kites.yaml"]],
  ["output-not-written", { generated: "mine" }, ["kites.yaml"]],
  ["output-holds-ruleset", { "kite-duel/ruleset.yaml": kiteDuelText }, ["kite-duel", "--out", "."]],
  ["output-shared", { "copy.yaml": kiteDuelText }, ["kites.yaml", "copy.yaml"]],
  ["bad-package-name", {}, ["kites.yaml", "--scope", "My Table", "--format", "ts"]],
  [
    "sheet-named-play",
    { "kites.yaml": kiteDuelText.replace("player:", "play:") },
    ["kites.yaml", "--format", "play"],
  ],
  ["unknown-name", {}, ["kites.yaml", "--for", "swoft"]],
])("build ends with %s, and loses nothing", async (code, files, args) => {
  const folder = project(files);
  const before = contentsOf(folder);
  const { status, stdout } = await skywright(
    ["build", "--format", "md", "--json", ...args],
    folder,
  );
  expect([status, JSON.parse(stdout).diagnostics[0].code]).toEqual([1, code]);
  expect(contentsOf(folder)).toMatchObject(before);
});

test.each([[["--format", "docx"]], [["--format", ","]], [["--paper", "a9"]], [["--name", "one"]]])(
  "%j is a wrong call",
  async (args) => {
    expect((await skywright(["build", ...args], scratch())).status).toBe(2);
  },
);

test.each([
  [undefined, "0.0.0"],
  ["1.10", "1.10.0"],
  ["v2", "2.0.0"],
  ["2026.01.05", "2026.1.5"],
  ["1.2.3-beta.1", "1.2.3-beta.1"],
  ["1.2b", "1.2.0-b"],
  ["2nd printing", "0.0.0-2nd-printing"],
])("the version %s is published as %s", (version, expected) => {
  expect(packageVersion(version)).toBe(expected);
});

test("--watch follows saves, by rename too, and keeps the last good output through an error", async () => {
  const folder = project({
    "house/ruleset.yaml": "id: house\ntitle: House\nextends: ../kites.yaml",
  });
  const child = spawn(process.execPath, [cliPath, "build", "house", "--watch", "--format", "ts"], {
    cwd: folder,
  });
  onTestFinished(async () => {
    if (child.kill()) await once(child, "exit");
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const constantsOnceBuilt = async () => {
    for (let line = await lines.next(); !line.value.includes("Watching");)
      line = await lines.next();
    return readFileSync(join(folder, "generated/house/lib/constants.js"), "utf8");
  };
  const saveByRename = (text: string) => {
    writeFileSync(join(folder, "kites.yaml~"), text);
    renameSync(join(folder, "kites.yaml~"), join(folder, "kites.yaml"));
  };
  expect(await constantsOnceBuilt()).toContain("stallDc = 12");
  saveByRename(withDc(13));
  expect(await constantsOnceBuilt()).toContain("stallDc = 13");
  rmSync(join(folder, "kites.yaml"));
  expect(await constantsOnceBuilt()).toContain("stallDc = 13");
  saveByRename(withDc(14));
  expect(await constantsOnceBuilt()).toContain("stallDc = 14");
  writeFiles(folder, { "house/more.yaml": "constants: {extra: 1}" });
  expect(await constantsOnceBuilt()).toContain("extra = 1");
});

test("the API compiles a string that extends a bundled ruleset, but reads no file for it", () => {
  const extending = (base) =>
    compileString(`id: mine\ntitle: Mine\nextends: ${JSON.stringify(base)}`);
  expect(extending("d20-aerial").ruleset!.rules.has("eta")).toBe(true);
  expect(extending(kiteDuel).ruleset).toBeUndefined();
});

test("the API builds, and reports its progress to the end", async () => {
  const [out, seen] = [scratch(), []];
  const [{ output }] = await build([kiteDuel], {
    out,
    formats: ["md"],
    onProgress: (done, total) => seen.push(done / total),
  });
  expect(output).toMatchObject({
    id: "kite-duel",
    folder: join(out, "kite-duel"),
    files: ["sheets/player.md"],
  });
  expect(seen.at(-1)).toBe(1);
});
