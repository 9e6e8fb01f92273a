import { expect, test } from "vitest";
import { seeded } from "../../runtime/dice.js";
import { compilePath, compileText, kiteDuelText } from "../support/index.js";
import { blocksOf } from "../support/manual.js";
import { kiteSkirmish, skirmish, table } from "./support.js";

// The swift kite rolls d20 + 7 and the barge d20 + 2. A stall is under 12, and a cut needs 14.
const scene = skirmish();

test("the example compiles with nothing to say", () => {
  expect(compilePath(kiteSkirmish).diagnostics).toEqual([]);
});

test("a duel starts with its setup's values, and says why an action is closed", () => {
  const game = table(scene, "duel");
  expect(game.state).toMatchObject({ round: 1, acting: "red", ending: null });
  expect(game.values).toMatchObject({
    mph: 5,
    "red.line": 8,
    "blue.line": 12,
    "blue.red.range": "far",
  });
  expect(game.options).toMatchObject([
    { action: "closeIn", target: "blue", open: true },
    { action: "cut", open: false, reasons: ["Close to melee first."] },
  ]);
  expect(() => game.act("cut")).toThrow("Close to melee first.");
  expect(() => game.act("snap")).toThrow("only when something leads to it");
});

test("what a rule hands back goes to its owner, and a turn ends when nothing is open", () => {
  const game = table(scene, "duel").act("closeIn", 10, 10);
  expect(game.values).toMatchObject({
    "red.blue.range": "near",
    "blue.red.range": "near",
    "red.moves": 1,
  });
  game.act("closeIn", 1, 10, 1, 2);
  expect(game.values).toMatchObject({ "red.line": 4, "blue.line": 12, "red.moves": 0 });
  expect(game.state.acting).toBe("blue");
});

test("a choice is never remembered", () => {
  const game = table(scene, "two_on_one");
  game.act({ action: "cut", choices: { diving: true } }, 5, 3);
  expect(game.values["blue.line"]).toBe(5);
  game.act("cut", 10);
  expect(game.values["red.line"]).toBe(8);
});

test("a target is asked for where there are two, and pairs keep their own values", () => {
  const game = table(scene, "two_on_one").set({ values: { "red.blue.range": "near" } });
  expect(() => game.act("closeIn")).toThrow("needs a choice of target (blue or green)");
  game.act({ action: "closeIn", target: "green" }, 10, 10);
  expect(game.values).toMatchObject({ "green.red.range": "near", "blue.green.range": "far" });
});

test("an offer waits for its figure, across a save, and then the turn passes", () => {
  const fumbled = () => table(scene, "two_on_one").act("cut", 1);
  expect(fumbled().state).toMatchObject({ acting: "blue", turn: "red" });
  expect(scene.mayDecline(fumbled().state)).toBe(true);
  expect(fumbled().act("snap").values["red.line"]).toBe(7);
  const declined = fumbled().act("decline");
  expect([declined.values["red.line"], declined.state.turn]).toEqual([8, "blue"]);
});

test("the last side standing wins, and the game master can say otherwise", () => {
  const game = table(scene, "duel").set({ values: { "red.blue.range": "melee", "blue.line": 2 } });
  game.act("cut", 20, 2);
  expect(game.state).toMatchObject({ ending: "last_standing", winner: "red", acting: null });
  expect(() => game.act("cut")).toThrow("The scene is over");
  game.set({ values: { "blue.line": 1, "blue.out": false } });
  expect(game.state).toMatchObject({ ending: null, acting: "blue" });
});

test("a wind that grounds both kites is a stalemate", () => {
  const game = table(scene, "duel");
  game.set({ values: { mph: 40, "blue.size": "small" } });
  expect(game.state).toMatchObject({ ending: "stalemate", winner: null, round: 2 });
});

test("under its tactics, red wins the duel about 46 times in 100", () => {
  const dice = seeded(1);
  let wins = 0;
  for (let game = 0; game < 2000; game++) {
    let state = scene.start("duel", dice);
    while (state.ending === null) state = scene.act(state, "tactic", dice);
    if (state.winner === "red") wins++;
  }
  expect(Math.abs(wins / 2000 - 0.4642)).toBeLessThan(0.035);
});

test("the manual's scene compiles, and its example passes", () => {
  const [block] = blocksOf("scenes.md", "yaml");
  expect(compileText(kiteDuelText + block).diagnostics).toEqual([]);
});
