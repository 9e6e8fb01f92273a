import { copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolders } from "../support/folders.js";
import { kiteDuel, root, skywright } from "../support/index.js";
import { kiteSkirmish } from "./support.js";

const scratch = scratchFolders();

async function begun(...more: string[]) {
  const folder = scratch();
  mkdirSync(join(folder, "club"));
  copyFileSync(kiteDuel, join(folder, "club/kite-duel.yaml"));
  copyFileSync(kiteSkirmish, join(folder, "club/kite-skirmish.yaml"));
  const scene = (line: string) => skywright(["scene", ...line.split(" ")], folder);
  const json = async (line: string) => JSON.parse((await scene(`${line} --json`)).stdout);
  const start = await json(
    ["start club/g.json club/kite-skirmish.yaml skirmish.two_on_one", ...more].join(" "),
  );
  return {
    folder,
    scene,
    json,
    start,
    text: () => readFileSync(join(folder, "club/g.json"), "utf8"),
  };
}

test("a game is played to its end, ruled on, undone and told", async () => {
  const { scene, json, start } = await begun("blue.line=4");
  expect(start).toEqual({
    round: 1,
    acting: "red",
    ending: null,
    winner: null,
    values: expect.objectContaining({
      mph: 5,
      "blue.line": 4,
      "red.blue.range": "melee",
      "red.speed": 90,
    }),
  });
  expect((await scene("status club/g.json")).stdout).toMatch(
    /close_in +target=green\n +cut +target=blue +\[diving=no\|yes\]\nClosed:\n.*\n +cut at green: Close to melee first\./,
  );
  expect(await json("act club/g.json cut --dice 10,4")).toMatchObject({
    acting: "green",
    result: { outcome: "hit", damage: 4 },
    values: { "blue.line": 0, "blue.out": true },
  });
  expect(await json("set club/g.json --take-out green")).toMatchObject({
    ending: "last_standing",
    winner: "red",
  });
  expect(await json("undo club/g.json")).toMatchObject({ acting: "green", ending: null });
  const { log } = await json("log club/g.json");
  expect([log.length, log[1].story]).toEqual([2, expect.arrayContaining(["blue is out"])]);
});

test("a game finds its rules and its --set after their folder is moved, and its log is read without them", async () => {
  const { folder, scene, json } = await begun("--set rules.cut.outcomes.hit.then.damage=7");
  renameSync(join(folder, "club"), join(folder, "moved"));
  expect((await json("act moved/g.json cut --dice 10")).values["blue.line"]).toBe(1);
  rmSync(join(folder, "moved/kite-skirmish.yaml"));
  expect((await scene("status moved/g.json")).stderr).toContain("--ruleset");
  expect((await scene("log moved/g.json")).stdout).toContain("blue’s line: 8 → 1");
});

test("--force takes a closed action, as a ruling", async () => {
  const { scene, json } = await begun("mph=20");
  expect((await scene("act club/g.json close_in target=green")).status).not.toBe(0);
  const { values } = await json("act club/g.json close_in target=green --force --dice 20,1");
  expect([values["red.green.range"], values["red.moves"]]).toEqual(["near", 1]);
  expect((await scene("log club/g.json")).stdout).toMatch(
    /game master rules\n +red: Close in at green/,
  );
});

test("a command that is refused leaves the file as it was", async () => {
  const { folder, scene, text } = await begun();
  const before = text();
  expect((await scene("start club/g.json club/kite-skirmish.yaml skirmish.duel")).stderr).toContain(
    "already there",
  );
  expect((await scene("act club/g.json cut --dice 10,4,4")).stderr).toContain("Too many dice");
  expect(text()).toBe(before);
  writeFileSync(join(folder, "club/g.json"), before.slice(0, 300));
  expect(await scene("act club/g.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not JSON"),
  });
  expect(text()).toBe(before.slice(0, 300));
});

test("scene log reads a save of format 1, with the names that the ruleset uses", async () => {
  const { stdout } = await skywright(
    ["scene", "log", "test/fixtures/saves/0.1.0-fall.json", "--json"],
    root,
  );
  const { log } = JSON.parse(stdout);
  expect(log.map(({ rule }) => rule)).toEqual(["plummet", "stop_plummet", "plummet"]);
  expect(log[0].inputs.flyer.high_drag).toBe(true);
});
