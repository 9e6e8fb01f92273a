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
