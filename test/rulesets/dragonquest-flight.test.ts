import { describe, expect, it } from "vitest";
import { diskFiles } from "../../compiler/build/disk.js";
import { compile } from "../../compiler/index.js";
import { packageOf, plainPackage } from "../support/index.js";

const dq = plainPackage("dragonquest-flight");
const { scripted } = dq;
const { adept, novice, veteran, harpy, guard } = dq.presets.figure;
const { sword, shield, bow } = dq.presets.weapon;
const { swoop, levelFlight } = dq.presets.manoeuvre;

describe("playing", () => {
  it("overshoots into a bystander, recovers, attacks and is pulled down", () => {
    // Pulse 1. The target is 35 - 4 - 10 - 10 + 6 = 17, so an odd 33 overshoots by 8 - 5 hexes.
    const dive = dq.fly({ flier: adept, manoeuvre: swoop, obstacle: 2 }, scripted([33, 8]));
    expect(dive).toMatchObject({ outcome: "collision", flown: 11, control: "tumbling" });

    // The 9 hexes intended add 3 to each d10 - 2, and 37 is over the guard's 3 × 12.
    expect(dq.collision({ flier: adept, other: guard }, scripted([5, 9, 37]))).toEqual({
      outcome: "knocked_prone",
      flierDamage: 6,
      damage: 10,
      knockBack: 3,
    });

    // Pulses 2 and 3. Nothing is allowed until a roll of 35 + 6 or less.
    const attack = { attacker: adept, defender: guard, weapon: sword };
    expect(dq.fly({ flier: adept, ...dive }).unmet).toEqual(["in_control"]);
    const first = dq.recover({ flier: adept, ...dive }, scripted([42]));
    expect(dq.meleeAttack({ ...attack, ...first }).unmet).toEqual(["in_control"]);
    const second = dq.recover({ flier: adept, ...first }, scripted([41]));
    expect(second.outcome).toBe("recovered");

    // Pulse 4. A level pass at 37, then a Charge at 75 - 15 - 15 for d10 + 4 + 3.
    const pass = dq.fly({ flier: adept, action: "attack", ...second }, scripted([37]));
    expect(pass).toMatchObject({ outcome: "on_course", flown: 9 });
    expect(dq.meleeAttack({ ...attack, ...pass }, scripted([45, 2, 13]))).toMatchObject({
      outcome: "hit",
      damage: 9,
      broken: true,
    });

    // Pulse 5. Too low over the guard, whose 16 + 12 beats 12 + 15.
    const grapple = dq.closeCombat({ flier: { ...adept, height: 3 }, other: guard });
    expect(grapple).toMatchObject({
      outcome: "pulled_down",
      flier: { airborne: false, height: 0 },
    });
    expect(dq.fly(grapple).unmet).toEqual(["aloft"]);
  });

  it("climbs, lands, walks and takes off again", () => {
    const high = dq.fly({ flier: adept, rise: 25 }, scripted([37]));
    expect(high.flier).toEqual({ ...adept, height: 30 });
    const down = dq.fly({ ...high, action: "land" }, scripted([5]));
    expect(down.flier).toEqual({ ...adept, airborne: false, height: 0 });
    expect(dq.rollsNeeded(down)).toBe(0);
    expect(dq.fly(down).unmet).toEqual(["aloft"]);
    expect(dq.fly({ ...down, action: "take_off", rise: 5 }, scripted([5])).flier).toEqual(adept);
  });

  it("lets a guard swipe at a flier who tumbles past", () => {
    const wild = dq.fly({ flier: adept }, scripted([53, 9]));
    const swipe = { attacker: guard, defender: adept, weapon: sword, apart: 1, free: true };
    // 75 - 20 - 9 to hit, for 3 + 4.
    expect(dq.meleeAttack({ ...swipe, ...wild }, scripted([46, 3, 50]))).toMatchObject({
      outcome: "hit",
      damage: 7,
    });
  });

  it("loses only the rest of the pulse to a minor failure", () => {
    const wobble = dq.fly({ flier: adept }, scripted([38]));
    expect(wobble).toMatchObject({ outcome: "fell_short", flown: 8, control: "shaken" });
    expect(dq.castAloft({ flier: adept, invested: true, ...wobble }).unmet).toEqual(["in_control"]);
    expect(dq.fly({ flier: adept, ...wobble }, scripted([1])).control).toBe("steady");
  });

  it("trains a novice to Rank 0, one spell at a time", () => {
    const plan = dq.training({ flier: novice, newRank: 0 });
    expect(plan).toMatchObject({ experience: 250, hours: 4 });
    const dice = scripted([30, 80, 50]);
    const lesson = { flier: novice, newRank: 0, duration: 2.5, castChance: 50 };
    const cast = (last) => dq.practice({ ...lesson, ...last }, dice);
    const first = cast(plan);
    const second = cast(first);
    expect([first, second, cast(second)]).toEqual([
      { outcome: "practised", hours: 1.5, flier: novice },
      { outcome: "fizzled", hours: 1.5, flier: novice },
      { outcome: "trained", hours: 0, flier: { ...novice, rank: 0 } },
    ]);
  });
});

describe("the article's figures", () => {
  it("gives 35 for Agility 15, Perception 8 and Rank 3", () => {
    expect(dq.flightAbility({ agility: 15, perception: 8, rank: 3 })).toBe(35);
  });

  it("puts every roll in its band, odd long and even short", () => {
    for (let roll = 1; roll < 100; roll++) {
      const [outcome, miss] =
        roll <= 35 ? ["success", 0] : roll <= 50 ? ["minor_failure", 1] : ["major_failure", 3];
      const dice = scripted(roll > 50 ? [roll, 8] : [roll]);
      expect(dq.flightRoll({ target: 35, agility: 15, willpower: 14 }, dice)).toMatchObject({
        outcome,
        miss,
        overshoots: roll > 35 && roll % 2 === 1,
      });
    }
  });

  it("fails on a 100 however high the target", () => {
    const roll = (nerve) =>
      dq.flightRoll({ target: 120, agility: 15, willpower: 14 }, scripted([100, nerve, 6])).outcome;
    expect([roll(42), roll(43)]).toEqual(["major_failure", "catastrophe"]);
  });

  it("costs 125 XP and 4 hours times each Rank", () => {
    for (let rank = 1; rank <= 10; rank++) {
      expect(dq.training({ flier: { ...novice, rank: rank - 1 }, newRank: rank })).toMatchObject({
        experience: 125 * rank,
        hours: 4 * rank,
        drill: 2 * rank,
      });
    }
  });

  it.each([
    [null, []],
    [0, ["unarmed"]],
    [2, ["unarmed", "one_handed"]],
    [3, ["unarmed", "one_handed", "two_handed", "thrown"]],
    [5, ["unarmed", "one_handed", "two_handed", "thrown", "missile"]],
  ])("opens the right weapons at Rank %s", (rank, open) => {
    const kinds = ["unarmed", "one_handed", "two_handed", "thrown", "missile"];
    const attacker = { ...novice, rank };
    expect(kinds.filter((kind) => dq.mayWield({ attacker, weapon: { ...sword, kind } }))).toEqual(
      open,
    );
  });
});

describe("each reading can be switched by one constant", () => {
  const roll = { target: 35, agility: 15, willpower: 14 };
  const swing = { attacker: adept, defender: guard, weapon: sword };
  const fliers = { flier: novice, other: { ...harpy, hexes: 5 }, sameHeading: true };
  const shot = { attacker: veteran, defender: harpy, weapon: bow, apart: 10, movingTarget: -10 };
  const window = { flier: adept, manoeuvre: { ...levelFlight, toOpening: 2, runIn: 3 } };
  const hovering = { attacker: { ...adept, hexes: 0 }, weapon: sword };
  const passing = { attacker: guard, defender: adept, apart: 1 };
  const closing = { flier: { ...adept, height: 4 }, other: guard, byChoice: true };

  it.each([
    ["unskilled_use_willpower=false", "unskilledAbility", { flier: novice }, [], 8],
    ["one_roll_a_pulse=false", "rollsNeeded", { flier: adept, manoeuvres: 3 }, [], 3],
    ["normal_tmr_is_ground=false", "flightTarget", { flier: adept }, [], 41],
    ["whole_approach_counts=true", "flightTarget", window, [], 22],
    ["edge_roll_is_minor=false", "flightRoll", roll, [50, 7], { outcome: "major_failure" }],
    ["disaster_always_fails=false", "flightRoll", roll, [100, 42], { outcome: "success" }],
    ["least_major_miss=-4", "fly", { flier: adept }, [53, 2], { outcome: "fell_short", flown: 6 }],
    [
      "charge_run_up=2",
      "chargeModifier",
      { attacker: { ...adept, hexes: 1 }, weapon: shield },
      [],
      -15,
    ],
    ["can_end_behind_start=false", "fly", { flier: novice }, [80, 10], { flown: 0 }],
    ["rate_is_hexes_moved=false", "movementRate", { flier: adept }, [], 12],
    ["round_each_flier=true", "impact", fliers, [], 2],
    ["use_closing_speed=true", "impact", fliers, [], 0],
    ["weapons_need_rank=false", "mayWield", { attacker: adept, weapon: bow }, [], true],
    ["penalties_stack=false", "meleeChance", swing, [], 60],
    ["penalties_stack=false", "rangedChance", shot, [], 50],
    ["hovering_is_a_charge=false", "chargeModifier", hovering, [], 0],
    ["round_range_down=true", "range", { attacker: adept, defender: guard, apart: 1 }, [], 7],
    ["free_attacks_fill_the_zone=false", "freeAttack", passing, [], false],
    ["may_choose_to_close=true", "closeCombat", closing, [], { outcome: "pulled_down" }],
    [
      "grapple_with_modified_agility=false",
      "might",
      { figure: { ...guard, baseAgility: 14 } },
      [],
      30,
    ],
  ])("%s changes %s", (change, rule, inputs, faces, expected) => {
    const set = [`constants.${change}`];
    const house = packageOf(compile("dragonquest-flight", diskFiles(), { set }));
    expect({ result: house[rule](inputs, scripted(faces)) }).toMatchObject({ result: expected });
  });
});

describe("another core die", () => {
  const set = ["constants.core_die=3d6", "constants.disaster_roll=18"];
  const house = compile("dragonquest-flight", diskFiles(), { set });

  it("is rolled for flight, nerve, strikes and breakage", () => {
    const rules = packageOf(house);
    // 18 is the disaster, 3 is within 3 × Willpower, and the major miss is 9 - 5.
    const check = { target: 35, agility: 15, willpower: 14 };
    expect(rules.flightRoll(check, scripted([6, 6, 6, 1, 1, 1, 9]))).toMatchObject({
      outcome: "major_failure",
      miss: 4,
    });
    // The sword breaks on 1 + 3 × 4, and does 6 + 4 + 3.
    const blow = { attacker: adept, defender: guard, weapon: sword };
    expect(rules.meleeAttack(blow, scripted([2, 3, 4, 6, 4, 4, 5]))).toMatchObject({
      damage: 13,
      broken: true,
    });
  });

  it("leaves all the prose true", () => {
    expect(house.prose.inherited).toEqual([]);
  });
});
