import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { engineOf } from "../../compiler/index.js";
import { openEncounter } from "../../runtime/encounter.js";
import { scripted } from "../../runtime/index.js";
import { compileText, programOf, skywright } from "../support/index.js";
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

test("what was given is remembered, but one rule's default is not another's input", () => {
  const game = played();
  expect(game.apply("mend").result).toBe(25);
  game.apply("mend", { drag: 1 });
  expect(game.carried("sink")).toEqual({ height: 0, drag: 1 });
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

test("a save replays to the same state, whatever order a store gives its keys", () => {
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
  expect(open(played().toJSON(), later).apply("mend").result).toBe(45);
});

test.each([
  ["drop - height", "drop", 2, "(sink) no longer fits: result.harm was 2, and is now 5."],
  ["d6", "d8", 1, "die 1 was a d6, and is now a d8."],
  ["d6", "2d6", 1, "Too few dice"],
  ["d6", "4", 1, "Too many dice"],
  ["default: 0", "default: 1", 1, "inputs.drag was 0, and is now 1."],
  ["min: 0}", "min: 0, max: 5}", 1, "height must be a whole number from 0 to 5"],
  ["  sink:", "  fall:", 1, 'but is "sink"'],
])("changing %s to %s refuses the log at step %i", (before, after, step, cause) => {
  expect(() => open(played().toJSON(), RULES.replace(before, after))).toThrow(
    expect.objectContaining({
      code: "bad-encounter",
      step,
      message: expect.stringContaining(cause),
    }),
  );
});

test.each([
  [null, "not a saved encounter"],
  [{ format: 2 }, "format 2"],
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
  expect(JSON.parse(readFileSync(join(folder, "game.json"), "utf8"))).toEqual(played().toJSON());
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
  [
    "a log that no longer fits",
    JSON.stringify(played()),
    ["--set", "rules.sink.steps.drop=d8"],
    "Step 1",
  ],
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
