import { expect, test } from "vitest";
import { changeLine, isSetting, outlineOf } from "../../compiler/load/house/outline.js";
import { KITE_DUEL } from "../load/support.js";
import { bundledIds, compilePath } from "../support/index.js";
import { diffFromBase, overBundled, workspace } from "./support.js";

const show = (...args) => workspace({ "kites.yaml": KITE_DUEL }).run("show", ...args);

test("with no ruleset, the bundled ones", async () => {
  const { rulesets } = JSON.parse((await show("--json")).stdout);
  expect(rulesets.map(({ id }) => id)).toEqual(bundledIds);
  expect(rulesets).toContainEqual({ id: "d20-aerial", title: "Aerial Combat" });
});

test("a ruleset's rules and constants", async () => {
  const { stdout } = await show("kites.yaml");
  expect(stdout).toMatch(/close_in +kite, foe and range/);
  expect(stdout).toContain("change:\n  constants.stall_dc: 12\n  constants.gust_damage: 2d6+1\n");
});

test("a rule's prose, inputs and settings", async () => {
  const { stdout } = await show("kites.yaml", "close_in");
  expect(stdout).toContain("Under 12 you stall.");
  expect(stdout).toMatch(/range +range: melee, near or far/);
  expect(stdout).toContain("\n  rules.close_in.outcomes.stall.when: mine < stall_dc\n");
});

test.each(["close_in", "grounded", "wind"])(
  "the command that it gives for %s runs",
  async (name) => {
    const { run } = workspace({ "kites.yaml": KITE_DUEL });
    const { things } = JSON.parse((await run("show", "kites.yaml", name, "--json")).stdout);
    expect(await run(...things[0].command.split(" ").slice(1))).toMatchObject({ status: 0 });
  },
);

test.each([
  [["Stall", "DC"], "  constants.stall_dc: 12"],
  [["gust"], "  constants.gust_damage: 2d6+1"],
  [["spot", "far", "large"], "  tables.spot_dc.rows.far.large: 10"],
  [["tables.wind.rows.11–30"], "  tables.wind.rows.11-30.dc: 2"],
  [["barge"], "  records.kite.presets.barge.speed: 45"],
  [
    ["rules.close_in.requires.room.else"],
    "  rules.close_in.requires.room.else: You are already in melee.",
  ],
  [["already"], "  rules.close_in"],
])("%j finds its line", async (words, line) => {
  expect((await show("kites.yaml", ...words)).stdout.split("\n")).toContain(line);
});

test.each([
  ["wnid", "`wind`"],
  ["tables.wnid.rows", "`tables.wind.rows`"],
])("%s gets a suggestion", async (word, suggestion) => {
  expect(await show("kites.yaml", word)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(suggestion),
  });
});

test.each(bundledIds)(
  "every line that it can give for %s, pasted as it is, changes nothing",
  (id) => {
    const { root } = compilePath(id).loaded;
    const lines = outlineOf(root)
      .filter((part) => isSetting(part, root))
      .map(changeLine);
    expect(lines.length).toBeGreaterThan(100);
    expect(diffFromBase(overBundled(id, `change:\n  ${lines.join("\n  ")}`)).changes).toEqual([]);
  },
);
