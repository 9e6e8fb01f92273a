import { expect, test } from "vitest";
import { overBundled } from "../house-rules/support.js";
import { programOf } from "../support/index.js";
import { sceneIn, table } from "./support.js";

const without = (paths: string) => overBundled("d20-aerial", `remove: [${paths}]`);

test("a removed rule takes its actions, their offers and their tactics' lines with it", () => {
  const scene = programOf(without("rules.opportunity_attack, rules.spot")).ruleset.scenes.get(
    "fight",
  );
  expect(
    ["opportunity_attack", "free_attack", "spot"].filter((name) => scene.actions.has(name)),
  ).toEqual([]);
  expect(scene.actions.get("charge").after.map(({ name }) => name)).not.toContain("provoked");
  expect(scene.automatic.get("turn_start")).toEqual(["start_turn", "fall_free", "keep_hold"]);
});

test("an action can be removed while its rule stays", () => {
  const { rules, scenes } = programOf(without("scenes.fight.actions.natural_attack")).ruleset;
  expect([rules.has("natural_attack"), scenes.get("fight").actions.has("natural_attack")]).toEqual([
    true,
    false,
  ]);
});

test("an offer that is left with nothing still leads to its else", () => {
  const game = table(sceneIn(without("rules.knock_rider")), "riders");
  game
    .act("tactic")
    .act("tactic", 20, 1)
    .set({ values: { "knight.archer.distance": 100 } });
  game.act({ action: "charge", choices: { atRider: true } }, 20, 1, 15, 3);
  expect(game.values["archer.riderHp"]).toBe(22 - (3 + 4));
});
