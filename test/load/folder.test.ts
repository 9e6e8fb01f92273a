import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { diskFiles } from "../../compiler/build/disk.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { HEADER, houseRule, KITE_DUEL, loadFiles, loadFrom } from "./support.js";

describe("a folder", () => {
  const folder = {
    "game/10-last.yaml": "constants: {e: 5}",
    "game/2-next.YML": "constants: {d: 4}",
    "game/1-first.yaml": "constants: {c: 3}",
    "game/ruleset.yaml": `${HEADER}constants: {b: 1, a: 2}`,
    "game/to-do.yaml": "# nothing yet",
    "game/.#1-first.yaml": "an editor's lock",
    "game/notes.md": "not: read",
    "game/generated/other.yaml": "not: read",
  };

  test.each(["game", "game/", "./game/ruleset.yaml"])("named as %s merges in order", (target) => {
    expect(loadFiles(folder, target).keysAt("constants")).toEqual(["b", "a", "c", "d", "e"]);
  });

  test("may keep a record's presets in other files", () => {
    const { data } = loadFiles({
      "ruleset.yaml": HEADER,
      "a.yaml": "records: {kite: {presets: {one: {n: 1}}}}",
      "b.yaml": "records: {kite: {fields: {n: integer}, presets: {two: {n: 2}}}}",
    });
    expect(data.records.kite).toEqual({
      fields: { n: "integer" },
      presets: { one: { n: "1" }, two: { n: "2" } },
    });
  });

  test("may spread a scene over files, of which one must hold its figures", () => {
    const files = {
      "ruleset.yaml": HEADER,
      "a.yaml": "scenes: {trial: {actions: {wait: {}}}}",
    };
    const { data } = loadFiles({
      ...files,
      "b.yaml": "scenes: {trial: {figures: {kite: {}}, actions: {rest: {}}}}",
    });
    expect(data.scenes.trial).toEqual({ figures: { kite: {} }, actions: { rest: {}, wait: {} } });
    expect(loadFiles(files).diagnostics[0].message).toBe("`trial` needs `figures`.");
  });

  test("names both files of a duplicate", () => {
    const { places, diagnostics } = loadFiles(
      { ...folder, "game/z.yaml": "constants:\n  a: 9" },
      "game",
    );
    expect(places).toEqual(["duplicate-key game/z.yaml:2"]);
    expect(diagnostics[0].message).toContain("line 3 of game/ruleset.yaml");
  });

  test("reports the mistakes of every file", () => {
    const { places } = loadFiles({
      "ruleset.yaml": `${HEADER}rule: {}`,
      "a.yaml": "\trules: {}",
      "b.yaml": HEADER,
    });
    expect(places).toEqual([
      "unknown-key ruleset.yaml:3",
      "indented-with-other-space a.yaml:1",
      "header-outside-ruleset-file b.yaml:1",
    ]);
  });

  test("warns of a file that Notepad has renamed", () => {
    const { places, loaded } = loadFiles({ "ruleset.yaml": HEADER, "party.yaml.txt": "" });
    expect(places).toEqual(["ignored-file party.yaml.txt:1"]);
    expect(loaded).toBeDefined();
  });
});

describe("finding a ruleset", () => {
  const files = {
    "rulesets/kite-duel.yaml": KITE_DUEL,
    "node_modules/@club/gales/ruleset/ruleset.yaml": "id: gales\ntitle: Gales",
    "generated/calm/ruleset/ruleset.yaml": "id: calm\ntitle: Calm",
    "mine/storm.yaml": "id: storm\ntitle: Storm",
    "notes.txt": HEADER,
  };

  test.each([
    ["kite-duel", "kite-duel"],
    ["@club/gales", "gales"],
    ["generated/calm", "calm"],
    ["mine\\storm.yaml", "storm"],
  ])("%s", (target, id) => expect(loadFiles(files, target).data.id).toBe(id));

  test("one's own copy comes before the bundled one", () => {
    expect(loadFiles({ ...files, "kite-duel/ruleset.yaml": HEADER }, "kite-duel").data.id).toBe(
      "test",
    );
  });

  test.each([
    ["kite-dual", "Did you mean `kite-duel`?"],
    ["mine/storm", "Did you mean `mine/storm.yaml`?"],
    ["mine", "no `ruleset.yaml`"],
    ["notes.txt", "ends in `.yaml`"],
    ["zzz", "a bundled ruleset: `kite-duel`"],
  ])("%s is not found", (target, hint) => {
    expect(loadFiles(files, target).diagnostics).toMatchObject([
      { code: "ruleset-not-found", hint: expect.stringContaining(hint) },
    ]);
  });

  test("a file that cannot be read is an error", () => {
    const bytes = () => {
      throw Object.assign(new Error("locked"), { code: "EBUSY" });
    };
    const { diagnostics } = loadFrom({ ...memoryFiles(files), bytes }, "mine/storm.yaml");
    expect(diagnostics).toMatchObject([
      { code: "unreadable-file", message: expect.stringContaining("EBUSY") },
    ]);
  });
});

describe("on disk", () => {
  function onDisk(contents, links = {}) {
    const root = mkdtempSync(join(tmpdir(), "skywright-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    for (const [path, text] of Object.entries(contents)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    for (const [path, target] of Object.entries(links))
      symlinkSync(join(root, target), join(root, path));
    return (target) => loadFrom(diskFiles(), join(root, target));
  }

  test("a package is found from the house rule's folder upwards", () => {
    const load = onDisk({
      "node_modules/kites/ruleset/ruleset.yaml": KITE_DUEL,
      "rules/mine/a.yaml": houseRule("", "kites"),
    });
    expect(load("rules/mine/a.yaml").data.constants.stall_dc).toBe("12");
  });

  // Windows lets only administrators make links.
  describe.skipIf(process.platform === "win32")("links", () => {
    const contents = {
      "game/ruleset.yaml": HEADER,
      "game/parts/a.yaml": "constants: {a: 1}",
      "game-2/private.yaml": "secret: 1",
      "private.txt": "secret: 1",
    };

    test("one that leaves the folder is not read", () => {
      const { diagnostics } = onDisk(contents, { "game/b.yaml": "game-2/private.yaml" })("game");
      expect(diagnostics.map(({ code }) => code)).toEqual(["outside-folder"]);
    });

    test("one within the folder, or to the folder, is followed", () => {
      const load = onDisk(contents, { "game/b.yaml": "game/parts/a.yaml", shortcut: "game" });
      expect(load("shortcut").data.constants).toEqual({ a: "1" });
    });

    test("`extends` reads nothing that is not YAML", () => {
      const load = onDisk(
        { ...contents, "a.yaml": houseRule("", "[./private.txt, ./link.yaml]") },
        { "link.yaml": "private.txt" },
      );
      expect(load("a.yaml").diagnostics.map(({ code }) => code)).toEqual([
        "ruleset-not-found",
        "ruleset-not-found",
      ]);
    });
  });
});
