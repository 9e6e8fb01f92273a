import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { GLIDERS } from "../analysis/support.js";
import { scratchFolders } from "../support/folders.js";
import { root } from "../support/index.js";
import { startEditor, uriOf } from "./client.js";

const folderOf = scratchFolders();
const editor = await startEditor();
afterAll(() => editor.quit());

const HOUSE = "id: house\ntitle: House\nextends: ./base.yaml\nchange:\n  constants.margin: 5\n";
const codes = (messages) => messages.map(({ code }) => code);
const range = (line, from, to) => ({
  start: { line, character: from },
  end: { line, character: to },
});
const hasSome = (messages) => messages.length > 0;

/** Writes some files in a folder whose URI needs escapes, and gives their paths. */
function saved(files: Record<string, string>) {
  const named = Object.entries(files).map(([name, text]) => [`my rules é#/${name}`, text]);
  const folder = folderOf(Object.fromEntries(named));
  return named.map(([name]) => join(folder, name));
}

describe("messages", () => {
  test("follow the buffer and not the disk, and a quick fix clears one", async () => {
    const [house] = saved({ "house.yaml": HOUSE, "base.yaml": GLIDERS });
    editor.open(house);
    expect(await editor.messages(house)).toEqual([]);
    editor.replace(house, "margin", "margn");
    expect(await editor.messages(house)).toMatchObject([
      {
        code: "unknown-path",
        severity: 1,
        range: range(4, 2, 17),
        message: "`constants` has no `margn`.\nDid you mean `constants.margin`?",
      },
    ]);
    const [fix] = await editor.ask("codeAction", house, "margn: |5");
    expect(fix).toMatchObject({ title: "Write constants.margin", kind: "quickfix" });
    expect(editor.applied(fix.edit)).toEqual({ [house]: HOUSE });
    editor.close(house);
    expect(await editor.messages(house)).toEqual([]);
  });

  test.each([
    ["LF", "", "\n"],
    ["CRLF", "", "\r\n"],
    ["a byte order mark", "\uFEFF", "\r\n"],
  ])("count UTF-16 units, with %s", async (_, mark, end) => {
    const lines = [
      "constants: {gust: 2}",
      "id: x",
      "title: X",
      "rules:",
      "  a: {label: 🪁, formula: gusts + 1}",
    ];
    const [path] = saved({ "x.yaml": "" });
    editor.open(path, mark + lines.join(end));
    // The kite is two units, so `gusts` starts at 2 + 3 + 8 + 2 + 2 + 9.
    expect(await editor.messages(path)).toMatchObject([{ range: range(4, 26, 31) }]);
    editor.replace(path, "gusts", "gust");
    expect(await editor.ask("definition", path, "|gust + 1")).toEqual({
      uri: uriOf(path),
      range: range(0, 12 + mark.length, 16 + mark.length),
    });
    const edit = await editor.ask("rename", path, "{|gust", { newName: "squall" });
    expect(editor.applied(edit)[path]).toBe(mark + lines.join(end).replaceAll(/gusts?/g, "squall"));
  });

  test("a part of a folder is checked with the rest, even before it is first saved", async () => {
    const [header, part] = saved({
      "ruleset.yaml": "id: x\ntitle: X\nrules:\n  a: {formula: lift + drag}\n",
      "lift.yaml": "constants: {lift: 1}\n",
    });
    editor.open(part);
    expect(await editor.messages(part)).toEqual([]);
    expect(await editor.messages(header)).toMatchObject([{ range: range(3, 22, 26) }]);
    editor.open(join(part, "../drag.yaml"), "constants: {drag: 2}\n");
    expect(await editor.messages(header, (all) => all.length === 0)).toEqual([]);
  });

  test("include a failed example, which stays through the next key", async () => {
    const [path] = saved({ "base.yaml": GLIDERS.replace("outcome: level", "outcome: sunk") });
    editor.open(path);
    expect(codes(await editor.messages(path, hasSome))).toEqual(["example-failed"]);
    editor.replace(path, "spare", "spare, or more");
    expect(codes(await editor.messages(path))).toEqual(["example-failed"]);
  });

  test("a buffer with no file is checked", async () => {
    editor.open("untitled:Untitled-1", "id: x\ntitle: X\nrules:\n  a: {formula: b}\n");
    expect(codes(await editor.messages("untitled:Untitled-1"))).toEqual(["unknown-name"]);
  });

  test("a house rule is checked again when its base changes, in a buffer or on disk", async () => {
    const [house, base] = saved({ "house.yaml": HOUSE, "base.yaml": GLIDERS });
    editor.open(house);
    await editor.messages(house);
    writeFileSync(base, GLIDERS.replace("margin: 3", "margin: 5"));
    expect(codes(await editor.messages(house, hasSome))).toEqual(["changes-nothing"]);
    const link = join(folderOf(), "link.yaml");
    symlinkSync(base, link);
    editor.open(link, GLIDERS.replace("roll(gust)", "roll(gusts)"));
    const [told] = await editor.messages(house, (all) => codes(all).includes("unknown-name"));
    expect(told).toMatchObject({
      range: range(2, 0, 20),
      message: expect.stringMatching(/^In base.yaml: /),
    });
    expect(codes(await editor.messages(link))).toEqual(["unknown-name"]);
  });

  test("say which prose of the base is no longer printed", async () => {
    const base = "id: b\ntitle: B\nrules:\n  lift: {text: It is two., formula: 2}\n";
    const [house] = saved({
      "house.yaml": HOUSE.replace("constants.margin", "rules.lift.formula"),
      "base.yaml": base,
    });
    editor.open(house);
    expect(await editor.messages(house, hasSome)).toMatchObject([
      { severity: 3, message: expect.stringContaining("rules.lift.text") },
    ]);
  });

  test.each([
    ["ci.yaml", "name: CI\non: push\njobs: {}\n"],
    ["ruleset.yaml", "extends: spectral:oas\nrules:\n  tags: warn\n"],
    ["sigma.yaml", "title: A\nid: b\nstatus: test\nlogsource: {}\ndetection: {}\n"],
    ["page.yaml", "id: a\ntitle: A\ndescription: B\n"],
    ["empty.yaml", ""],
  ])("%s is left alone", async (name, text) => {
    const [path] = saved({ [name]: text });
    editor.open(path);
    expect(await editor.ask("completion", path, "|")).toBeNull();
    expect(editor.published.has(uriOf(path))).toBe(false);
  });
});

describe("questions", () => {
  test("completes a path and a formula that do not parse yet", async () => {
    const [house] = saved({ "house.yaml": HOUSE, "base.yaml": GLIDERS });
    editor.open(house);
    await editor.messages(house);
    editor.replace(house, "5\n", "5\n  constants.ce");
    const paths = await editor.ask("completion", house, "constants.ce|");
    expect(paths.find(({ label }) => label === "constants.ceiling").textEdit).toEqual({
      range: range(5, 2, 14),
      newText: "constants.ceiling: 900",
    });
    editor.replace(house, "constants.ce", "rules.dive.steps.pull: 1 + glider.");
    const fields = await editor.ask("completion", house, "glider.|");
    expect(fields.map(({ label }) => label)).toEqual(["size", "height", "loads"]);
  });

  test("hovers and finds references", async () => {
    const [path] = saved({ "base.yaml": GLIDERS });
    editor.open(path);
    const { contents } = await editor.ask("hover", path, "max: ceil|ing");
    expect(contents.value).toBe("```text\nconstant ceiling: integer\n```\n\nCeiling\n\nValue: 900");
    const found = await editor.ask("references", path, "|margin: 3", {
      context: { includeDeclaration: true },
    });
    expect(found.map((each) => each.range)).toEqual([range(9, 2, 8), range(26, 22, 28)]);
  });

  test("goes from a house rule into a bundled base, and will not rename there", async () => {
    const [house] = saved({
      "house.yaml": "id: h\ntitle: H\nextends: d20-aerial\nchange:\n  constants.stall_dc: 22\n",
    });
    editor.open(house);
    const {
      uri,
      range: { start },
    } = await editor.ask("definition", house, "stall|_dc");
    expect(fileURLToPath(uri)).toContain(join(root, "rulesets", "d20-aerial"));
    expect(
      readFileSync(new URL(uri), "utf8").split("\n")[start.line].slice(start.character),
    ).toMatch(/^stall_dc:/);
    await expect(editor.ask("prepareRename", house, "stall|_dc")).rejects.toThrow(
      "`stall_dc` belongs to the base, d20-aerial",
    );
  });

  test("a rename reaches an open house rule, and waits for the last one to be saved", async () => {
    const po = 'msgctxt "constants.margin.label"\r\nmsgid "Margin"\r\nmsgstr "Rand"\r\n';
    const [house, base, german] = saved({
      "house.yaml": HOUSE,
      "base.yaml": GLIDERS,
      "base.de.po": po,
    });
    for (const path of [house, base]) editor.open(path);
    const texts = editor.applied(
      await editor.ask("rename", base, "|margin: 3", { newName: "slack" }),
    );
    expect(texts).toEqual({
      [base]: GLIDERS.replaceAll("margin", "slack"),
      [house]: HOUSE.replace("margin", "slack"),
      [german]: po.replace("margin", "slack").replace("Margin", "Slack"),
    });
    for (const path of [house, base]) editor.edit(path, 0, Infinity, texts[path]);
    await expect(editor.ask("prepareRename", base, "|slack: 3")).rejects.toThrow(
      "Save base.de.po first",
    );
    writeFileSync(german, texts[german]);
    expect(await editor.ask("prepareRename", base, "|slack: 3")).toMatchObject({
      placeholder: "slack",
    });
  });
});

test("nothing above was a fault of the server", () => {
  expect(editor.faults).toEqual([]);
});
