import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { diskFiles } from "../../compiler/build/disk.js";
import { compile } from "../../compiler/index.js";
import { packageOf, plainPackage } from "../support/index.js";

const rules = plainPackage("pf-flight");
const { presets, scripted } = rules;

/** A table's worth of state: each rule is fed everything that the earlier ones returned. */
function encounter(start) {
  let state = start;
  return (rule, choices = {}, dice = []) => {
    state = { ...state, ...rule({ ...state, ...choices }, scripted(dice)) };
    return state;
  };
}

describe("figures from the source", () => {
  test.each([
    [0, 10, 0],
    [11, 20, 0],
    [21, 30, 2],
    [31, 50, 4],
    [51, 74, 8],
    [75, 174, 12],
    [175, 300, 16],
  ])("wind of %i to %i mph adds %i to the DC", (low, high, dc) => {
    expect([rules.windDc({ mph: low }), rules.windDc({ mph: high })]).toEqual([dc, dc]);
  });

  test.each([
    [false, { Light: 4, Moderate: 10, Strong: 3, Severe: 2, Storm: 1 }],
    [true, { Light: 1, Moderate: 3, Strong: 6, Severe: 6, Storm: 3, Hurricane: 1 }],
  ])("the faces of a d20 share out the winds (windy: %s)", (windy, faces) => {
    const counted = {};
    for (let face = 1; face <= 20; face++) {
      const { name } = rules.wind({ mph: rules.randomWind({ windy }, scripted([face])) });
      counted[name] = (counted[name] ?? 0) + 1;
    }
    expect(counted).toEqual(faces);
  });

  test.each([
    ["fine", 100, 100],
    ["tiny", 100, 100],
    ["small", 300, 300],
    ["medium", 600, 300],
    ["colossal", 600, 300],
  ])("a %s creature falls %i ft a round, or %i with high drag", (size, plain, dragged) => {
    expect(rules.freeFall({ size, highDrag: false })).toBe(plain);
    expect(rules.freeFall({ size, highDrag: true })).toBe(dragged);
  });

  test("a hit costs 10 ft for every 5 points of failure, or part", () => {
    // Fly +5 against DC 10 + 12 passes on a 17.
    const lost = [20, 17, 16, 12, 11, 7, 6, 1].map((face) =>
      rules.altitudeLost({ fly: 5, damage: 12 }, scripted([face])),
    );
    expect(lost).toEqual([0, 0, 10, 10, 20, 20, 30, 40]);
  });
});

describe("a griffon in a strong wind", () => {
  const griffon = presets.flyer.griffon;
  const aloft = { flyer: griffon, size: griffon.size, highDrag: griffon.highDrag, mph: 25 };

  test("is hit, plummets and is caught", () => {
    const play = encounter({ ...aloft, altitude: 1000 });
    // 8 + 6 against 10 + 14 + 2 fails by 12.
    expect(play(rules.takeHit, { damage: 14 }, [8])).toMatchObject({
      altitude: 970,
      plummeting: false,
    });
    // 11 + 6 against 20 + 2 fails by 5.
    expect(play(rules.turn, { angle: 180 }, [11]).plummeting).toBe(true);
    expect(play(rules.plummet)).toMatchObject({ altitude: 820, fallen: 150 });

    expect(play(rules.plummet)).toMatchObject({ altitude: 520, fallen: 450 });
    expect(play(rules.climb, { rise: 10, forward: 10 }).unmet).toEqual(["flying"]);
    expect(play(rules.aidFaller, { skill: 9, riding: true }, [1]).aid).toBe(2);
    // 13 + 6 + 2 is one short of 20 + 2.
    expect(play(rules.stopPlummet, {}, [13])).toMatchObject({ outcome: "still_falling", aid: 0 });

    expect(play(rules.plummet)).toMatchObject({ altitude: 220, fallen: 750 });
    // 7 + 9 meets 10, + 2 for size, + 4 for one hand.
    const rescue = { catcher: presets.catcher.griffonRider, distance: 150 };
    expect(play(rules.catchByHand, rescue, [7])).toMatchObject({
      outcome: "caught",
      altitude: 220,
      plummeting: false,
      grappled: true,
    });
    expect(play(rules.plummet)).toMatchObject({ outcome: "refused", altitude: 220 });
  });

  test("collides, and takes no more than 20d6 from the ground", () => {
    const play = encounter({ ...aloft, altitude: 400 });
    expect(play(rules.collide, { obstacle: "huge" }, [20]).plummeting).toBe(true);
    expect(play(rules.plummet).altitude).toBe(250);
    expect(play(rules.plummet, {}, Array(20).fill(6))).toMatchObject({
      outcome: "impact",
      altitude: 0,
      plummeting: false,
      fallDamage: 120,
    });
  });
});

test("an airboat tacks upwind", () => {
  // A strong wind is 40 ft a round and +2 DC. The sloop beats at up to 1.5 × 40.
  const play = encounter({
    vehicle: presets.vehicle.sloop,
    crew: presets.crew.able,
    mph: 25,
    heading: 0,
  });
  expect(play(rules.catchTheWind)).toMatchObject({ outcome: "stopped", speed: 0, drift: 10 });
  expect(play(rules.tackOrJib).unmet).toEqual(["moving", "bearing"]);
  expect(play(rules.steer, { angle: 45 }, [4])).toMatchObject({ heading: 45, moved: 0 });

  expect(play(rules.catchTheWind).speed).toBe(40);
  expect(play(rules.tackOrJib, {}, [13])).toMatchObject({ heading: 45, moved: 40 });
  expect(play(rules.tackOrJib).unmet).toEqual(["first_move"]);

  expect(play(rules.catchTheWind).speed).toBe(60);
  expect(play(rules.tackOrJib, {}, [14])).toMatchObject({ heading: -45, moved: 60 });
  expect(play(rules.changeHeight, { slope: "gentle", altitude: 200 }, [1]).altitude).toBe(220);

  expect(play(rules.reefSails, { wanted: 2 }, [9]).furled).toBe(2);
  expect(play(rules.catchTheWind).speed).toBe(30);
  expect(play(rules.tackOrJib, {}, [20])).toMatchObject({ heading: 45, moved: 30 });
});

test("a steam skiff stalls, capsizes, is righted and recovers", () => {
  const vehicle = presets.vehicle.steamSkiff;
  const play = encounter({
    vehicle,
    crew: presets.crew.veteran,
    size: vehicle.size,
    speed: 50,
    altitude: 2000,
    mph: 40,
  });
  // The crew rolls at +16, and a severe wind adds 4 to each DC.
  expect(play(rules.drive, { change: -30 }, [3])).toMatchObject({ speed: 20, moved: 20 });
  expect(play(rules.keepFlying, {}, [2])).toMatchObject({ capsized: true, plummeting: true });
  expect(play(rules.plummet).altitude).toBe(1700);

  play(rules.rideTheWind);
  expect(play(rules.plummet).altitude).toBe(1100);
  expect(play(rules.recoverVehicle).unmet).toEqual(["upright"]);
  expect(play(rules.rightVehicle, {}, [13]).capsized).toBe(false);

  expect(play(rules.recoverVehicle).unmet).toEqual(["first_move"]);

  play(rules.rideTheWind);
  expect(play(rules.plummet).altitude).toBe(500);
  expect(play(rules.recoverVehicle, {}, [8])).toMatchObject({ plummeting: false, speed: 30 });
  expect(play(rules.drive).unmet).toEqual(["first_move"]);
  // Stopping the plummet excuses it from its minimum speed for this turn only.
  expect(play(rules.keepFlying, { moved: 0 }).outcome).toBe("fast_enough");
  play(rules.rideTheWind);
  expect(play(rules.keepFlying, {}, [20]).outcome).toBe("stalls");
});

describe("a figure in no state to act", () => {
  const flyer = presets.flyer.griffon;
  const crew = presets.crew.able;
  const boat = { vehicle: presets.vehicle.sloop, crew, heading: 45, speed: 30 };
  const skiff = { vehicle: presets.vehicle.steamSkiff, crew, speed: 60 };
  const inTheAir = [
    ["goWithTheFlow", { flyer }],
    ["stayAloft", { flyer, distance: 0 }],
    ["turn", { flyer, angle: 90 }],
    ["dive", { flyer, descent: 0 }],
    ["run", { flyer }],
  ];
  const atTheHelm = [
    ["steer", boat],
    ["tackOrJib", boat],
    ["sailUntended", boat],
    ["drive", skiff],
    ["coast", skiff],
    ["changeHeight", { ...skiff, slope: "gentle", moved: 60 }],
  ];
  const unmet = (rule, inputs) => rules[rule](inputs, scripted([])).unmet;

  test.each([
    ...inTheAir,
    ...atTheHelm,
    ["startMove", {}],
    ["climb", { flyer, rise: 5 }],
    ["squeeze", { flyer, gap: 10 }],
    ["moveInWind", { flyer, mph: 0 }],
    ["mountedRound", { rider: presets.rider.knight }],
  ])("cannot %s while it plummets", (rule, inputs) => {
    expect(unmet(rule, { ...inputs, plummeting: true })).toEqual(["flying"]);
  });

  test.each([...atTheHelm, ["reefSails", { ...boat, wanted: 1 }], ["catchTheWind", boat]])(
    "cannot %s while capsized",
    (rule, inputs) => {
      expect(unmet(rule, { ...inputs, capsized: true })).toEqual(["upright"]);
    },
  );

  test.each([
    ...inTheAir,
    ["resistWind", { flyer, mph: 200 }],
    ["keepFlying", { ...skiff, moved: 0 }],
  ])("cannot %s on the ground", (rule, inputs) => {
    expect(unmet(rule, { ...inputs, altitude: 0 })).toEqual(["aloft"]);
  });
});

test("a hover frees one turn, and only until the flyer moves", () => {
  const play = encounter({ flyer: presets.flyer.griffon });
  expect(play(rules.stayAloft, { distance: 0 }, [9]).hovered).toBe(true);
  play(rules.climb, { rise: 20, forward: 20 });
  // 13 + 6 is one short of the 20 to turn about.
  expect(play(rules.turn, { angle: 180 }, [13]).outcome).toBe("failed");
});

test("a house rule splits a wind band, and the other rules follow", () => {
  const folder = mkdtempSync(join(tmpdir(), "gale-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const sizes = "siege: 0, checked: small, blown_away: tiny";
  writeFileSync(
    join(folder, "ruleset.yaml"),
    `id: gale
title: Gale
extends: pf-flight
remove: [tables.wind.rows.31-50]
add:
  tables.wind.rows.31-40: {name: Severe, speed: 60, dc: 4, ranged: -4, ${sizes}}
  tables.wind.rows.41-50: {name: Gale, speed: 80, dc: 6, ranged: -6, ${sizes}}
`,
  );
  const gale = plainPackage(folder);
  expect([40, 41, 50, 51].map((mph) => gale.windDc({ mph }))).toEqual([4, 6, 6, 8]);
  expect(gale.windDrift({ mph: 45 })).toBe(20);
  expect(gale.shoot({ mph: 45 }).attack).toBe(-6);
});

describe("with every ruling's constant switched", () => {
  const set = [
    "square=0.25",
    "wind_raises_own_checks=false",
    "downwind_is_free=false",
    "failure_drop=10",
    "extra_turns_add_up=true",
    "drag_limits_dives=false",
    "hits_can_plummet=true",
    "whole_fall_counts=false",
    "breakable_falls=[]",
    "missed_deck_hits=true",
    "straps_hold=false",
    "vehicle_hinders_one_shot=true",
    "attacking_hinders_airboats=true",
    "too_few_may_roll=false",
    "capsizing_plummets=true",
    "hang_on_dc=15",
    "headwind_slows=false",
    "jib_from=[reaching]",
    "steers_at_rest=false",
    "failed_tack_stalls=true",
    "carries_way=false",
  ].map((change) => `constants.${change}`);
  const other = packageOf(compile("pf-flight", diskFiles(), { set }));
  const { griffon: flyer, eagle } = presets.flyer;
  const crew = presets.crew.able;
  const boat = { vehicle: presets.vehicle.sloop, crew };
  const zeppelin = { vehicle: presets.vehicle.airship };

  test.each([
    ["catchTheWind", { ...boat, heading: 90, mph: 60 }, [], { drift: 22.5 }],
    ["moveInWind", { flyer: eagle, mph: 40 }, [12], { outcome: "moves" }],
    ["moveInWind", { flyer: eagle, mph: 40, downwind: true }, [11], { outcome: "checked" }],
    ["turn", { flyer, angle: 90, altitude: 50 }, [8], { altitude: 40 }],
    ["turn", { flyer, angle: 45, turnsMade: 2 }, [13], { outcome: "failed" }],
    ["dive", { flyer, descent: 300, altitude: 400 }, [14], { altitude: 100 }],
    ["takeHit", { flyer, damage: 6 }, [6], { outcome: "holds" }],
    ["takeHit", { flyer, damage: 6 }, [5], { altitude: 90, plummeting: true }],
    ["plummet", { size: "tiny", altitude: 10, fallen: 50 }, [4], { fallDamage: 4 }],
    ["breakFall", { flyer, altitude: 10 }, [4], { fallDamage: 4 }],
    ["catchOnDeck", { ...boat, size: "tiny", clearDeck: 3, fallen: 10 }, [1, 5], { fallDamage: 5 }],
    [
      "rideCheck",
      { rider: presets.rider.novice, task: "stay_in_saddle" },
      [2],
      { plummeting: true },
    ],
    ["shoot", { aboard: true }, [], { attack: -2 }],
    [
      "steer",
      { ...boat, crew: { ...crew, attacking: true }, heading: 90, speed: 5 },
      [11],
      { outcome: "failed" },
    ],
    ["avoidCapsize", { ...boat, crew: { ...crew, missing: 3 } }, [], { plummeting: true }],
    ["changeHeight", { ...boat, slope: "steep", moved: 10 }, [12], { reflexDc: 15 }],
    ["rideTheWind", { ...zeppelin, heading: 0, speed: 60, mph: 25 }, [], { speed: 60 }],
    ["tackOrJib", { ...boat, heading: 90, speed: 30 }, [7], { heading: -90 }],
    ["steer", { ...boat, heading: 0, angle: 45 }, [], { unmet: ["steerage"] }],
    ["tackOrJib", { ...boat, heading: 45, speed: 30 }, [11], { heading: 0 }],
    ["catchTheWind", { ...boat, heading: 0, speed: 60, mph: 25 }, [], { speed: 0 }],
  ])("%s takes the other reading (%#)", (rule, inputs, dice, expected) => {
    expect(other[rule](inputs, scripted(dice))).toMatchObject(expected);
  });
});
