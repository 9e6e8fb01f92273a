import { spawnSync } from "node:child_process";
import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolders } from "../support/folders.js";
import { cliPath, kiteDuelText, skywright } from "../support/index.js";
import { contentsOf } from "./support.js";

const scratch = scratchFolders();
const building = (dc: number) => [
  ..."build kites.yaml --format html,md,play --set".split(" "),
  `constants.stall_dc=${dc}`,
];
/** The DC that each of the two sheets prints. */
const printedDcs = (folder) =>
  ["md", "html"].map(
    (ending) =>
      /Under \D*(\d+)/.exec(contentsOf(folder)[`generated/kite-duel/sheets/player.${ending}`])[1],
  );

/** Kills its process outright once the first sheet is in place. */
const KILLER = `
  const fs = require("node:fs");
  const { renameSync } = fs;
  fs.renameSync = (from, to) => {
    renameSync(from, to);
    if (to.endsWith("player.html")) process.kill(process.pid, "SIGKILL");
  };`;

test("a build that is killed halfway loses nothing, and the next one takes over", async () => {
  const mine = { "generated/kite-duel/sheets/map.png": "mine" };
  const folder = scratch({ "kites.yaml": kiteDuelText, "killer.cjs": KILLER, ...mine });
  const state = join(folder, "generated/kite-duel/.skywright");
  await skywright(building(13), folder);
  spawnSync(process.execPath, ["-r", "./killer.cjs", cliPath, ...building(14)], { cwd: folder });
  expect(printedDcs(folder)).toEqual(["13", "14"]);
  // This spares the test the wait for the lock to go stale.
  utimesSync(join(state, ".files.lock"), 1, 1);
  expect((await skywright(building(15), folder)).status).toBe(0);
  expect(printedDcs(folder)).toEqual(["15", "15"]);
  expect(contentsOf(folder)).toMatchObject(mine);
  expect(readdirSync(state)).toEqual(["files", "sources"]);
});

test("builds that run at once take turns, and leave the whole of one", async () => {
  const folder = scratch({ "kites.yaml": kiteDuelText });
  const runs = await Promise.all([13, 14, 15, 16].map((dc) => skywright(building(dc), folder)));
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
  const [dc] = printedDcs(folder);
  expect((await skywright(building(Number(dc)), folder)).stdout).toMatch(/^up to date/);
});

test("of two inits of one folder, one is refused", async () => {
  const folder = scratch();
  const runs = await Promise.all([1, 2].map(() => skywright(["init", "mine"], folder)));
  expect(runs.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([0, 2]);
  expect(readdirSync(join(folder, "mine"))).toEqual([
    "prose.lock",
    "ruleset.schema.json",
    "ruleset.yaml",
  ]);
});

test("init copies no control character from the ruleset that it extends", async () => {
  const odd = String.raw`"a\e\x9b\x7f\uFFFD\u202Eb"`;
  const folder = scratch({
    "base.yaml": `id: base\ntitle: Base\nconstants: {dc: {value: 1, label: ${odd}}}
records: {kite: {fields: {name: text}, presets: {red: {name: ${odd}}}}}`,
  });
  await skywright(["init", "mine", "--extends", "base.yaml"], folder);
  expect(contentsOf(folder)["mine/ruleset.yaml"]).toMatch(/^[ -~\n]+$/);
  expect((await skywright(["check", "mine"], folder)).status).toBe(0);
});

test.each([
  ["--csv", "kites.yaml"],
  ["--csv", "out", "--svg", "./out"],
])("odds %s %s writes over nothing that it needs", async (...flags) => {
  const files = { "kites.yaml": "id: kites\ntitle: Kites\nrules: {gust: {formula: d6}}" };
  const folder = scratch(files);
  expect((await skywright(["odds", "kites.yaml", "gust", ...flags], folder)).status).toBe(2);
  expect(contentsOf(folder)).toEqual(files);
});
