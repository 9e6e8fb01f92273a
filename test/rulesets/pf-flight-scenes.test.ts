import { describe, expect, test } from "vitest";
import { scripted, seeded } from "../../runtime/dice.js";
import { renderMarkdown } from "../../compiler/sheets/index.js";
import { table } from "../scenes/support.js";
import { overBundled } from "../house-rules/support.js";
import { sheetsOf } from "../sheets/support.js";
import { compilePath, plainPackage, programOf } from "../support/index.js";

const program = programOf(compilePath("pf-flight"));
const { wholeFall, presets } = plainPackage("pf-flight");
const sceneNamed = (name) => program.scene(program.ruleset.scenes.get(name));

describe.each([...program.ruleset.scenes.keys()])("%s", (name) => {
  const scene = sceneNamed(name);

  test.each(Object.keys(scene.about.setups))(
    "%s ends under its tactics, and not always alike",
    (setup) => {
      const results = new Set();
      for (let seed = 0; seed < 30; seed++) {
        const dice = seeded(seed);
        let state = scene.start(setup, dice);
        while (state.ending === null && state.round <= 30) state = scene.act(state, "tactic", dice);
        expect(state.ending).not.toBeNull();
        results.add(state.winner);
      }
      expect(results.size).toBeGreaterThan(1);
    },
  );
});

test("someone who is put overboard falls from the boat", () => {
  const game = table(sceneNamed("voyage"), {
    figures: [{ name: "sloop", kind: "vehicle", stats: presets.vehicle.sloop }],
    values: { mph: 15, "sloop.initiative": 2, "sloop.altitude": 1000 },
  });
  game.set({
    figures: [{ name: "cook", kind: "faller" }],
    values: { "cook.initiative": 1, "cook.fellFrom": "sloop" },
  });
  // A reach gains twice the wind's 20 ft. The cook drops 300 ft at once, and then 600 ft.
  expect(game.act("catchTheWind").act("steer", 10).values).toMatchObject({
    "cook.along": 40,
    "cook.altitude": 100,
  });
});

test("a griffon has two tries in 1,000 ft, each on 14 or more", () => {
  const fall = (...faces) =>
    wholeFall({ flyer: presets.flyer.griffon, altitude: 1000 }, scripted(faces));
  expect(fall(14)).toMatchObject({ outcome: "recovers", altitude: 550 });
  expect(fall(13, 13, ...Array(20).fill(1))).toMatchObject({ outcome: "impact", fallDamage: 20 });
});

test("3d6 is a house rule of three lines, prose included", () => {
  const compilation = overBundled(
    "pf-flight",
    "change: {constants.check_die: 3d6, constants.sure_hit: 18, constants.sure_miss: 3}",
  );
  const changed = programOf(compilation);
  const given = { flyer: presets.flyer.griffon, dc: 15 };
  const check = (...faces) =>
    changed.run(changed.ruleset.rules.get("fly_check"), given, scripted(faces));
  expect([check(3, 3, 3).outcome, check(3, 3, 2).outcome]).toEqual(["success", "failure"]);
  expect(compilation.prose.inherited).toEqual([]);
  const [quick] = sheetsOf(compilation);
  expect(renderMarkdown(quick)).toContain("Roll **3d6** (was d20) + Fly");
});
