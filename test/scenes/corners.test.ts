import { describe, expect, test } from "vitest";
import { compileText, programOf } from "../support/index.js";
import { sceneOf, sceneText, table } from "./support.js";

describe("an action whose rule repeats another", () => {
  const RULES = `
rules:
  breathe:
    inputs: {wind: integer, most: {type: integer, default: 3}}
    requires:
      tired: {when: wind < most, else: You are fresh.}
    outcomes:
      more: {when: d2 == 2, then: {wind: wind + 1}}
      done: {}
  rest: {inputs: {wind: integer}, repeat: breathe, while: outcome == more}`;
  const SCENE = `
figures: {runner: {tracks: {wind: {type: integer, default: 1}}}}
actions:
  rest: {given: {wind: wind}, ends_turn: true}
  wait: {ends_turn: true}
ends: {dusk: {when: round > 1}}
tactics: {plain: {rest: {}, wait: {}}}
setups:
  tired: {figures: {ann: {is: runner, tactic: plain}}}
  fresh: {figures: {ann: {is: runner}}, values: {ann.wind: 3}}`;

  test("is closed by that rule's requirements", () => {
    const game = table(sceneOf(SCENE, RULES), "fresh");
    expect(() => game.act("rest")).toThrow("You are fresh.");
  });

  test("keeps what the earlier runs did when a later one is refused", () => {
    expect(table(sceneOf(SCENE, RULES), "tired").act("rest", 2, 2).values["ann.wind"]).toBe(3);
  });

  test("has the same chances in the solver", () => {
    const program = programOf(compileText(sceneText(SCENE, RULES)));
    const { odds } = program
      .solver(program.ruleset.scenes.get("trial"))
      .odds("tired", { of: "ann.wind" });
    expect(odds.map(({ value, fraction }) => [value, fraction])).toEqual([
      [1, "1/2"],
      [2, "1/4"],
      [3, "1/4"],
    ]);
  });
});

test("a record named figure does not hide the type of that name", () => {
  const scene = sceneOf(
    `
figures: {figure: {tracks: {mount: optional figure}}}
actions: {saddle: {then: {mount: target}}}
setups: {pair: {figures: {ann: {is: plain}, bob: {is: plain}}}}`,
    "records: {figure: {fields: {speed: integer}, presets: {plain: {speed: 1}}}}",
  );
  expect(table(scene, "pair").act("saddle").values["ann.mount"]).toBe("bob");
});

test("an ending that reads the round comes before anyone acts in that round", () => {
  const scene = `
figures: {runner: {}}
actions: {wait: {ends_turn: true}}
ends: {dusk: {when: round > 2}}
tactics: {plain: {wait: {}}}
setups: {alone: {figures: {ann: {is: runner, tactic: plain}}}}`;
  const { state } = table(sceneOf(scene), "alone").act("wait").act("wait");
  expect(state).toMatchObject({ round: 3, ending: "dusk", acting: null });
  const program = programOf(compileText(sceneText(scene)));
  const solver = program.solver(program.ruleset.scenes.get("trial"));
  expect(solver.odds("alone", { of: "rounds" })).toMatchObject({
    odds: [{ value: 3 }],
    meanRounds: 3,
  });
  expect(solver.odds("alone", { of: "ending" }).meanRounds).toBe(3);
});

describe("an action that a ruling forces", () => {
  const scene = sceneOf(
    `
figures: {imp: {tracks: {fuel: {type: integer, default: 3}, heat: {type: integer, default: 0}}}}
actions:
  burn: {when: heat > 5, choose: {far: 1..5}, spends: {fuel: far}, then: {heat: heat + far}}
  vent: {given: {heat: heat}}
  wait: {ends_turn: true}
setups: {alone: {figures: {a: imp}}}`,
    `rules: {vent: {inputs: {heat: integer}, requires: {hot: {when: heat > 0, else: It is cold.}}, outcomes: {vents: {then: {heat: 0}}}}}`,
  );
  const burn = (far) => ({ action: "burn", choices: { far } });

  test("skips its conditions, and is paid for where it can be", () => {
    const game = table(scene, "alone");
    expect(game.set({ force: burn(2) }).values).toEqual({ "a.fuel": 1, "a.heat": 2 });
    expect(game.set({ force: burn(4) }).values).toEqual({ "a.fuel": 1, "a.heat": 6 });
  });

  test("keeps to its rule's requirements and its choices, and is no command that a player can give", () => {
    const game = table(scene, "alone");
    expect(() => game.set({ force: { action: "vent" } })).toThrow("even by a ruling. It is cold.");
    expect(() => game.set({ force: burn(9) })).toThrow("far must be 1 to 5");
    expect(() => game.act({ ...burn(1), force: true })).toThrow("cannot take burn");
  });
});
