import { describe, expect, test } from "vitest";
import { diskFiles } from "../../compiler/build/disk.js";
import { compile } from "../../compiler/index.js";
import { packageOf, plainPackage } from "../support/index.js";

const rules = plainPackage("battlesystem-airborne");
const { raiders, ringRiders } = rules.presets.unit;

test.each([
  [0, 12, 0],
  [1, 12, 3],
  [3, 13, 3],
  [4, 13, 6],
  [6, 14, 7],
  [7, 14, 10],
  [9, 15, 11],
  [10, 15, 15],
  [12, 16, 16],
  [13, 16, 16],
])('a 12" unit that dives %i" may move %i" and must move %i"', (dive, total, required) => {
  expect(rules.totalAllowance({ allowance: 12, dive })).toBe(total);
  expect(rules.requiredMovement({ allowance: 12, dive })).toBe(required);
});

test.each([
  ["c", 6, 2.9, 3, "crash"],
  ["c", 6, 3, 3, "clear"],
  ["c", 6, 2, 2, "clear"],
  ["d", 6, 1, 2, "crash"],
  ["e", 7, 3, 4, "crash"],
  ["e", 7, 3.5, 4, "clear"],
  ["c", 0, 0, 9, "clear"],
  ["a", 6, 0, 9, "clear"],
  ["b", 6, 1, 9, "clear"],
])(
  'class %s with %d" to spend, %d" from a wall %d" high: %s',
  (flightClass, remaining, distance, height, outcome) => {
    expect(rules.pullUp({ flightClass, remaining, distance, height }).outcome).toBe(outcome);
  },
);

describe("an assault on a courtyard", () => {
  test("a unit dives in, loses figures to a tower, and comes back to land", () => {
    const dive = rules.diveToAttack({ unit: raiders, altitude: 6, approach: 1 });
    expect(dive).toMatchObject({ altitude: 0, remaining: 6 });
    const pullUp = rules.pullUp({ ...dive, distance: 2, height: 3, figures: 8, inPath: 2 });
    expect(pullUp).toMatchObject({ outcome: "crash", figures: 6, altitude: 3, moved: 3 });

    const circle = rules.fly({ ...pullUp, unit: raiders, forward: 10, climb: 2 });
    expect(circle.altitude).toBe(5);

    // A 2" dive onto the wall owes 3", of which 2" are left: 1" forward and 1" up.
    const pass = rules.diveToAttack({ ...circle, unit: raiders, approach: 1, targetHeight: 3 });
    expect(pass).toMatchObject({ altitude: 3, remaining: 2 });
    const away = rules.pullUp({ ...pass, figures: pullUp.figures, distance: 0.5, height: 3.5 });
    expect(away).toMatchObject({ outcome: "clear", figures: 6, altitude: 4 });

    const landing = rules.groundAttack({ ...away, room: 4, begun: true, callOff: true });
    expect(landing).toMatchObject({ outcome: "some_lost", figures: 4, lost: 2 });
  });

  test("paratroops drop in and leave the garrison nowhere to go", () => {
    const drop = rules.paratroopDrop({ unit: ringRiders, figures: 8, room: 7 });
    const fight = { ...drop, defenders: 10, loser: "defender", blocked: true };
    expect(rules.verticalEnvelopment(fight)).toMatchObject({
      outcome: "defender_removed",
      defenders: 0,
      figures: 7,
    });
  });
});

describe("one constant switches a ruling", () => {
  const dive = { unit: raiders, altitude: 6, approach: 1 };
  const lowWall = { flightClass: "c", remaining: 6, distance: 1, height: 2, figures: 8, inPath: 3 };
  const zoom = { unit: rules.presets.unit.skirmishers, altitude: 6, dive: 6, climb: 20 };

  test.each([
    ["flat_share=50", "diveToAttack", { ...dive, altitude: 9 }, { remaining: 6 }],
    ["round_each_step=true", "diveToAttack", dive, { remaining: 5 }],
    ["bonus_rounds_up=true", "diveToAttack", { ...dive, altitude: 4 }, { remaining: 6 }],
    ["descent_cost=1", "diveToAttack", dive, { remaining: 0 }],
    ["deepest_dive=12", "diveToAttack", { ...dive, altitude: 13 }, { unmet: ["depth"] }],
    ["pass_height=1", "diveToAttack", dive, { altitude: 1, remaining: 5 }],
    ["bonus_is_forward_only=true", "fly", zoom, { unmet: ["bonus"] }],
    ["only_tall_walls=true", "pullUp", lowWall, { outcome: "clear" }],
    ["crash_takes_unit=true", "pullUp", lowWall, { lost: 8 }],
  ])("%s", (change, rule, inputs, expected) => {
    const set = [`constants.${change}`];
    const other = packageOf(compile("battlesystem-airborne", diskFiles(), { set }));
    expect(other[rule](inputs)).toMatchObject(expected);
    expect(rules[rule](inputs)).not.toMatchObject(expected);
  });
});
