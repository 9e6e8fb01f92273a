import { join } from "node:path";
import { expect, test } from "vitest";
import { scripted } from "../../runtime/dice.js";
import { compilePath, programOf, root } from "../support/index.js";

function example(name) {
  const compilation = compilePath(join(root, "docs/examples/house-rules", `${name}.yaml`));
  expect(compilation.diagnostics).toEqual([]);
  const program = programOf(compilation);
  const { rules, records, scenes } = program.ruleset;
  const preset = (record, key) => records.get(record).presets.get(key).value;
  // The longbow has +7, and -2 at this distance, against AC 17.
  const shot = (more = {}) => ({
    flyer: { ...preset("flyer", "pegasus"), missile: preset("weapon", "longbow"), ...more },
    foe: preset("flyer", "griffon"),
    distance: 120,
    angle: "front",
  });
  const rule = rules.get("ranged_attack");
  return {
    program,
    fight: program.scene(scenes.get("fight")),
    shoot: (faces, more?) => program.run(rule, shot(more), scripted(faces)),
    chances: (of, more?) =>
      Object.fromEntries(
        program.odds(rule, shot(more), { of }).odds.map((row) => [row.value, row.fraction]),
      ),
  };
}

test("criticals double damage, and a fumble rolls on its table", () => {
  const { shoot, chances } = example("criticals");
  expect(shoot([20, 5])).toMatchObject({ outcome: "hit", attack: "critical", damage: 10 });
  expect(shoot([19, 5])).toMatchObject({ outcome: "hit", damage: 5 });
  expect(shoot([2])).toMatchObject({ outcome: "miss", mishap: null });
  expect(shoot([1, 6, 2])).toMatchObject({ outcome: "miss", mishap: "You drop 20 ft" });
  // 1 in 20 fumbles, and 5 of the 12 faces are harmless.
  expect(chances("mishap")).toMatchObject({ null: "19/20", "You only look foolish": "1/48" });
});

test("the borrowed wind hinders shots, is rolled for a fight, and keeps its credit", () => {
  const { program, fight, shoot, chances } = example("windy-dogfight");
  // A 12 hits in a calm, and a severe wind takes off 4.
  expect([chances("outcome").hit, chances("outcome", { wind: 40 }).hit]).toEqual(["9/20", "1/4"]);
  expect(shoot([], { wind: 60 })).toMatchObject({ outcome: "refused", unmet: ["calm"] });
  expect(program.ruleset.sources.map(({ title }) => title)).toContain("Flying");
  const state = fight.start("duel", { roll: (sides) => Math.min(sides, 18) });
  expect(state.world.mph).toBe(40);
});
