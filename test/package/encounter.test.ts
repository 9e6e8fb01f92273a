import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { engineOf } from "../../compiler/index.js";
import { openEncounter } from "../../runtime/encounter.js";
import { scripted, seeded } from "../../runtime/index.js";
import { compilePath, compileText, programOf, skywright } from "../support/index.js";
import { scratchFolders } from "../support/folders.js";

const RULES = `
id: descent
title: Descent
rules:
  sink:
    inputs:
      height: {type: integer, min: 0}
      drag: {type: integer, default: 0}
    requires: {aloft: {when: height > 0, else: It has landed.}}
    steps: {drop: d6 - drag}
    outcomes:
      lands: {when: drop >= height, then: {height: 0, harm: drop - height}}
      sinks: {then: {height: height - drop}}
  mend:
    inputs: {harm: {type: integer, min: 1, default: 1}, drag: {type: integer, default: 5}}
    formula: harm * 10 + drag
  haul:
    inputs: {height: {type: boolean, default: false}}
    formula: height
`;
const scratch = scratchFolders();
const open = (saved?: unknown, rules = RULES) =>
  openEncounter(engineOf(programOf(compileText(rules))), saved);

function played() {
  const game = open();
  game.apply("sink", { height: 7 }, scripted([4]));
  game.apply("sink", {}, scripted([5]));
  return game;
}

test("each rule is fed what the last returned, and the log holds inputs, faces and result", () => {
  const game = played();
  expect(game.state).toEqual({ height: 0, harm: 2 });
  expect(game.log[1]).toEqual({
    rule: "sink",
    given: [],
    inputs: { height: 3, drag: 0 },
    rolled: [{ sides: 6, face: 5 }],
    result: { outcome: "lands", height: 0, harm: 2 },
  });
  expect(game.unmet("sink")).toMatchObject([{ name: "aloft", reason: "It has landed." }]);
});

test("an input that has a default is carried only where a rule hands it back", () => {
  const game = played();
  expect(game.apply("mend").result).toBe(25);
  game.apply("mend", { drag: 1 });
  expect(game.carried("sink")).toEqual({ height: 0 });
  expect(game.apply("mend").result).toBe(25);
});

test("a value of another type is passed over, and a number out of bounds is refused", () => {
  const game = open();
  game.apply("sink", { height: 3 }, scripted([3]));
  expect(game.apply("haul").result).toBe(false);
  expect(() => game.apply("mend")).toThrow("harm must be a whole number from 1");
});

test("what one roll reported does not outlive the next, but a refusal changes nothing", () => {
  const game = played();
  expect(game.apply("sink").result).toMatchObject({ outcome: "refused" });
  expect(game.state).toEqual({ height: 0, harm: 2 });
  game.apply("sink", { height: 9 }, scripted([1]));
  expect(game.state).toEqual({ height: 8 });
});

test("undo goes back a step at a time, and a step that throws leaves no trace", () => {
  const game = played();
  expect(() => game.apply("sink", { height: 5 }, scripted([]))).toThrow("Too few dice");
  expect(() => game.apply("sink", { hieght: 5 })).toThrow("unknown key");
  expect([game.undo()!.rule, game.state]).toEqual(["sink", { height: 3 }]);
  game.undo();
  expect([game.undo(), game.state, game.log]).toEqual([undefined, {}, []]);
});

test("a save opens to the same state, whatever order a store gives its keys", () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const game = open(JSON.parse(JSON.stringify(played()), reversed));
  expect(game.state).toEqual({ height: 0, harm: 2 });
  expect(game.toJSON()).toEqual(played().toJSON());
});

test("a save outlives a change that leaves each step as it was", () => {
  const later = RULES.replace("harm * 10", "harm * 20").replace(
    "      drag: {",
    "      wet: {type: boolean, default: false}\n      drag: {",
  );
  const game = open(played().toJSON(), later);
  expect([game.differences, game.apply("mend").result]).toEqual([[], 45]);
});

test.each([
  [
    "drop - height",
    "drop",
    [2],
    "(sink) would now come out differently: result.harm was 2, and is now 5.",
  ],
  ["d6", "d8", [1, 2], "die 1 was a d6, and is now a d8."],
  ["d6", "2d6", [1, 2], "Too few dice"],
  ["d6", "4", [1, 2], "Too many dice"],
  ["default: 0", "default: 1", [1, 2], "result.height was 3, and is now 4."],
  ["min: 0}", "min: 0, max: 5}", [1], "height must be a whole number from 0 to 5"],
  ["  sink:", "  fall:", [1, 2], "there is no such rule now"],
  ["height - drop}", "height - drop, speed: 2}", [1], "result.speed was absent, and is now 2."],
])(
  "after %s changes to %s, a save goes on as logged and names steps %j",
  (was, now, steps, cause) => {
    const game = open(played().toJSON(), RULES.replace(was, now));
    expect(game.differences.map(({ step }) => step)).toEqual(steps);
    expect(game.differences[0].message).toContain(cause);
    expect([game.state, game.log]).toEqual([{ height: 0, harm: 2 }, played().log]);
    expect(game.apply("mend").result).toBe(25);
  },
);

test("a carried record loses a field that is gone, and a value that is gone is refused", () => {
  const rules = `
enums: {hue: [red, blue]}
records: {kite: {fields: {size: integer, tail: integer}}}
rules:
  look:
    inputs: {kite: kite, hue: {type: hue, default: red}}
    outcomes: {seen: {then: {hue: hue, worth: if hue == red then kite.size else 0}}}`;
  const game = open(undefined, rules);
  game.apply("look", { kite: { size: 3, tail: 1 }, hue: "blue" });
  const later = open(game.toJSON(), rules.replace(", tail: integer", "").replace("blue", "grey"));
  expect(() => later.apply("look")).toThrow('hue must be red or grey, but is "blue"');
  expect(later.apply("look", { hue: "red" }).result.worth).toBe(3);
});

describe("games saved by 0.1.0", () => {
  const saved = (name) =>
    JSON.parse(
      readFileSync(new URL(`../fixtures/saves/0.1.0-${name}.json`, import.meta.url), "utf8"),
    );
  const reopened = (save) => openEncounter(engineOf(programOf(compilePath(save.ruleset))), save);

  test.each(["fall", "duel"])("%s opens whole", (name) => {
    expect(reopened(saved(name)).log).toEqual(saved(name).log);
  });

  test("the fall goes on from 150 ft, and hits the ground", () => {
    const { inputs, result } = reopened(saved("fall")).apply("plummet", {}, seeded(1));
    expect([inputs.altitude, inputs.fallen, result.altitude]).toEqual([150, 450, 0]);
  });
});

test.each([
  [null, "not a saved encounter"],
  [{ format: 3 }, "format 3"],
  [{ ...played().toJSON(), state: { values: 1 } }, "state is damaged"],
  [{ format: 1, ruleset: "other", log: [] }, 'is for "other"'],
  [{ format: 1, ruleset: "descent", log: [null] }, "Step 1"],
  [
    {
      format: 1,
      ruleset: "descent",
      log: [{ rule: "haul", given: [], inputs: {}, rolled: [null], result: false }],
    },
    "Step 1",
  ],
])("%j is refused as a save", (saved, cause) => {
  expect(() => open(saved)).toThrow(cause);
});

test("run --state goes on from one command to the next, and --redo replaces the last step", async () => {
  const folder = scratch({ "descent.yaml": RULES });
  const run = async (...args) =>
    JSON.parse(
      (
        await skywright(
          ["run", "descent.yaml", "sink", "--state", "game.json", "--json", ...args],
          folder,
        )
      ).stdout,
    );
  await run("height=7", "--dice", "4");
  expect(await run("--dice", "1")).toMatchObject({
    result: { height: 2 },
    step: 2,
    carried: ["height"],
  });
  expect(await run("--dice", "5", "--redo")).toMatchObject({ result: { harm: 2 }, step: 2 });
  expect(JSON.parse(readFileSync(join(folder, "game.json"), "utf8"))).toEqual({
    ...played().toJSON(),
    source: { path: "descent.yaml" },
    review: { fingerprint: expect.any(String), differences: [] },
  });
  expect(readdirSync(folder)).toEqual(["descent.yaml", "game.json"]);
});

test("run --state makes the file's folder, and says what it rolled and carried", async () => {
  const folder = scratch({ "descent.yaml": RULES });
  const args = ["run", "descent.yaml", "sink", "--state", join("saves", "game.json"), "--dice"];
  await skywright([...args, "4", "height=7"], folder);
  expect((await skywright([...args, "1"], folder)).stdout).toMatch(
    /\nheight: 2\n.*\nfaces: 1 \(d6\);.*\nstep 2; carried: height=3\n$/s,
  );
});

test.each([
  ["too many dice", JSON.stringify(played()), ["height=5", "--dice", "1,2"], "Too many dice"],
  ["a file that is not JSON", "my notes", ["height=5"], "It is not JSON"],
  ["another game", JSON.stringify(played()).replace("descent", "ascent"), [], "is for"],
])("run --state leaves the file as it was after %s", async (_, text, args, cause) => {
  const folder = scratch({ "descent.yaml": RULES });
  writeFileSync(join(folder, "game.json"), text);
  const { status, stderr } = await skywright(
    ["run", "descent.yaml", "sink", "--state", "game.json", ...args],
    folder,
  );
  expect([status, readFileSync(join(folder, "game.json"), "utf8")]).toEqual([1, text]);
  expect(stderr).toContain(cause);
});

test("run --state goes on under changed rules, and says which steps they would change", async () => {
  const folder = scratch({ "descent.yaml": RULES, "game.json": JSON.stringify(played()) });
  const set = "rules.sink.outcomes.lands.then.harm=drop";
  const { stdout, stderr } = await skywright(
    ["run", "descent.yaml", "mend", "--state", "game.json", "--set", set],
    folder,
  );
  expect(stdout).toMatch(/^25\n/);
  expect(stderr).toContain("Step 2 (sink) would now come out differently");
});

test("of several run --state at once, each is logged", async () => {
  const folder = scratch({ "descent.yaml": RULES });
  const run = (harm) =>
    skywright(["run", "descent.yaml", "mend", `harm=${harm}`, "--state", "game.json"], folder);
  const runs = await Promise.all([1, 2, 3, 4, 5, 6].map(run));
  const { log } = JSON.parse(readFileSync(join(folder, "game.json"), "utf8"));
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0, 0, 0]);
  expect(new Set(log.map(({ result }) => result))).toEqual(new Set([15, 25, 35, 45, 55, 65]));
});

test("a save of format 1 becomes format 2, with the keys that the play page kept in it", () => {
  const page = { pending: { drag: 2 }, pendingBefore: [{}, {}] };
  const game = open({ format: 1, ruleset: "descent", log: played().log, ...page });
  expect(game.toJSON()).toEqual({ ...played().toJSON(), ...page });
});
