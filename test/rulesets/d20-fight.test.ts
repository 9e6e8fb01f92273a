import { describe, expect, test } from "vitest";
import { scripted, seeded } from "../../runtime/dice.js";
import { overBundled } from "../house-rules/support.js";
import { sceneIn, table } from "../scenes/support.js";
import { compilePath, programOf } from "../support/index.js";

// The ruleset's own examples play the fight. These play it under house rules.

test("the tactics can play on after any move, however rare", () => {
  const program = programOf(compilePath("d20-aerial"));
  const fight = program.ruleset.scenes.get("fight");
  const [scene, solver] = [program.scene(fight), program.solver(fight)];
  const state = scene.start("two_on_one", seeded(1));
  const { moves } = solver.rank(state, { estimate: true, runs: 8 });
  expect(moves.filter(({ command }) => command.choices.stopNearer)).not.toEqual([]);
  expect(moves.filter(({ odds }) => odds.unresolved > 0)).toEqual([]);
});

const housed = (body: string) => overBundled("d20-aerial", body);

describe("a critical hit that counts as a hit", () => {
  const criticals = `add:
  rules.attack_roll.outcomes.critical: {when: natural >= sure_success, counts_as: hit, before: hit}`;

  test("wounds, and is named for each blow of a lock", () => {
    const scene = sceneIn(housed(criticals));
    const { state } = table(scene, "duel", 20, 1).set({
      values: { "pegasus.griffon.distance": 5 },
    });
    const results = [];
    // The lock holds; one hoof is a critical for 3 + 4, one hits for 1 + 4, and the bite misses.
    const after = scene.act(state, { action: "lock" }, scripted([10, 20, 3, 10, 1, 2]), (event) => {
      if (event.result?.attack) results.push(event.result.attack);
    });
    expect(results).toEqual(["critical", "hit", "miss"]);
    expect(after.figures.griffon.tracks.hp).toBe(59 - 7 - 5);
  });

  test("leaves the prose of every attack true", () => {
    const { rules } = programOf(housed(criticals)).ruleset;
    const attacks = ["natural_attack", "charge", "pass", "carry_off", "ranged_attack", "bomb"];
    expect(attacks.filter((name) => rules.get(name).summary === undefined)).toEqual([]);
  });
});

test("3d6 in place of the d20 is three lines, and costs no prose", () => {
  const compilation = housed(`change:
  constants.core_die: 3d6
  constants.sure_success: 18
  constants.sure_failure: 3`);
  const program = programOf(compilation);
  const { rules } = program.ruleset;
  const chanceToHit = (ac) =>
    program
      .odds(rules.get("attack_roll"), { bonus: 0, ac }, { of: "outcome" })
      .odds.find(({ value }) => value === "hit").fraction;
  expect([0, 11, 40].map(chanceToHit)).toEqual(["215/216", "1/2", "1/216"]);
  const told = (ruleset) =>
    [...ruleset.rules.values()].filter(({ summary }) => summary).map(({ name }) => name);
  expect(told(program.ruleset)).toEqual(told(programOf(compilePath("d20-aerial")).ruleset));
  // Initiative, the charge's check and its attack each take three dice.
  const game = table(sceneIn(compilation), "duel", 6, 6, 6, 1, 1, 1);
  expect(game.act("charge", 3, 3, 3, 3, 3, 3, 3, 3, 2, 5).values["griffon.hp"]).toBe(59 - 9);
});

test("an action that is removed takes with it what only it was passed", () => {
  const { rules, scenes } = programOf(
    housed("remove: [scenes.fight.actions.natural_attack]"),
  ).ruleset;
  expect(rules.has("natural_attack")).toBe(true);
  expect(
    scenes
      .get("fight")
      .actions.get("rider_action")
      .after.flatMap(({ given }) => given),
  ).toEqual([]);
});

test("without Knock Rider, a hit on a rider still wounds", () => {
  const game = table(sceneIn(housed("remove: [rules.knock_rider]")), "riders");
  game
    .act("tactic")
    .act("tactic", 20, 1)
    .set({ values: { "knight.archer.distance": 100 } });
  game.act({ action: "charge", choices: { atRider: true } }, 20, 1, 15, 3);
  expect(game.values["archer.riderHp"]).toBe(22 - (3 + 4));
});
