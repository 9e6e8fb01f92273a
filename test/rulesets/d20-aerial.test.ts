import { describe, expect, test } from "vitest";
import { overBundled } from "../house-rules/support.js";
import { packageOf, plainPackage } from "../support/index.js";

const rules = plainPackage("d20-aerial");
const { presets, scripted } = rules;
const { pegasus, griffon, goldDragon } = presets.flyer;

/** Plays one rule on the state so far with these dice, and gives the state that follows. */
function play(state, rule, choices = {}, dice = []) {
  return { ...state, ...rule({ ...state, ...choices }, scripted(dice)) };
}

describe("the source's printed figures", () => {
  test.each([
    ["medium", 90, "good", 13],
    ["large", 20, "good", 2],
    ["large", 50, "poor", 2],
    ["medium", 75, "average", 7],
    ["large", 80, "average", 7],
    ["large", 200, "poor", 14],
    ["huge", 50, "clumsy", 0],
    ["large", 120, "average", 11],
    ["small", 50, "perfect", 11],
    ["huge", 60, "poor", 2],
  ])("%s at %i ft, %s, has a flight bonus of %i", (size, speed, manoeuvrability, bonus) => {
    expect(rules.flightBonus({ size, speed, manoeuvrability })).toBe(bonus);
  });

  test("the presets have the printed flight bonuses", () => {
    const bonuses = Object.entries(presets.flyer).map(([name, flyer]) => [
      name,
      rules.flightBonus(flyer),
    ]);
    expect(Object.fromEntries(bonuses)).toEqual({
      sorcerer: 13,
      chimera: 2,
      gargoyle: 7,
      griffon: 7,
      goldDragon: 14,
      manticore: 0,
      pegasus: 11,
      willOWisp: 11,
      wyvern: 2,
    });
  });

  test("the pegasus and the dragon meet in 18 rounds", () => {
    expect(rules.eta({ distance: 6000, speed: 120, otherSpeed: 200 })).toBe(18);
  });

  test("the pegasus and the dragon have the printed ranges", () => {
    const limits = (flyer) =>
      ["melee", "move", "charge", "dogfight"].map((range) => rules.rangeLimit({ flyer, range }));
    expect(limits(pegasus)).toEqual([5, 120, 240, 480]);
    expect(limits(goldDragon)).toEqual([10, 200, 400, 800]);
  });
});

describe("play, each rule fed what the last returned", () => {
  test("a pegasus sights a gold dragon, gets behind it and lands a blow", () => {
    const pair = { flyer: pegasus, foe: goldDragon };
    let state = play({ ...pair, distance: rules.openingDistance(pair) }, rules.spot);
    expect(state).toMatchObject({ outcome: "spotted", distance: 6000 });
    expect(rules.eta({ ...state, speed: pegasus.speed, otherSpeed: goldDragon.speed })).toBe(18);

    state = play(state, rules.engage);
    expect(state).toMatchObject({ outcome: "foe_first", distance: 800, angle: "front" });

    // The pegasus manoeuvres at +17 and the dragon at +24. Level totals go to the dragon.
    state = play(state, rules.dogfight, { manoeuvre: "close_three" }, [19, 10]);
    expect(state).toMatchObject({ outcome: "blocked", distance: 800 });

    state = play(state, rules.dogfight, { manoeuvre: "close_three" }, [20, 10]);
    expect(state).toMatchObject({ outcome: "moved", distance: 480, provokes: false });

    state = play(state, rules.dogfight, { manoeuvre: "close_two" }, [5, 10]);
    state = play(state, rules.giveWay, { manoeuvre: "close_two", allowed: 1 });
    expect(state).toMatchObject({ outcome: "moved", distance: 240 });

    state = play(state, rules.dogfight, { manoeuvre: "shift_below" }, [15, 7]);
    expect(state).toMatchObject({ outcome: "moved", distance: 240, angle: "rear" });

    expect(play(state, rules.naturalAttack)).toMatchObject({
      outcome: "refused",
      unmet: ["range"],
    });

    // The check is 12 + 17 + 2 against 6 + 24; the attack, 14 + 7 + 2 + 2 against AC 25.
    state = play(state, rules.charge, {}, [12, 6, 14, 5]);
    expect(state).toMatchObject({
      outcome: "hit",
      damage: 5 + 4 + 2,
      distance: 5,
      flyer: { charging: false },
    });
  });

  test("a griffon dodges a blow, stalls to get away and pulls out low", () => {
    let state = { flyer: griffon, foe: pegasus, distance: 5, angle: "front", altitude: 500 };
    state = play(state, rules.evasiveManoeuvres);

    // 13 + 7 would hit AC 17, but the griffon now has 21.
    const blow = play(
      { ...state, flyer: state.foe, foe: state.flyer },
      rules.naturalAttack,
      {},
      [13],
    );
    expect(blow.outcome).toBe("miss");

    state = play(state, rules.voluntaryStall, {}, [14, 10]);
    expect(state).toMatchObject({ outcome: "stalled", disengaged: true });
    expect(play(state, rules.sharpClimb).unmet).toEqual(["evading", "flying"]);

    state = play(state, rules.stall);
    state = play(state, rules.recover, {}, [12]);
    expect(state).toMatchObject({ outcome: "falling", altitude: 50, fallen: 450 });

    state = play(state, rules.recover, {}, [13]);
    expect(state).toMatchObject({ outcome: "recovered", altitude: 50, flyer: { motion: "level" } });
  });
});

test("a lock is counted from turn to turn, and lapses when the flyer does something else", () => {
  let state = { flyer: griffon, foe: { ...griffon, locked: true }, distance: 5, angle: "front" };
  // The griffon's +14 needs a 4 for DC 18, and Constitution 16 lasts three rounds.
  for (const roundsLocked of [1, 2, 3]) {
    state = play(play(state, rules.startTurn), rules.lock, {}, [4]);
    expect(state).toMatchObject({ outcome: "locked", roundsLocked });
  }
  state = play(state, rules.startTurn);
  expect(play(state, rules.lock).unmet).toEqual(["stamina"]);
  expect(play(state, rules.fullAttack).unmet).toEqual(["locked"]);
  expect(play(state, rules.startTurn).roundsLocked).toBe(0);
});

describe("who may act", () => {
  const { longbow } = presets.weapon;
  const able = {
    ...griffon,
    manoeuvrability: "good",
    rider: presets.rider.knight,
    missile: longbow,
    evading: true,
    locked: true,
  };
  const inputs = {
    flyer: able,
    foe: able,
    distance: 5,
    angle: "rear",
    ownAngle: "bottom",
    altitude: 200,
    upward: 0.5,
    nearer: 5,
    manoeuvre: "out_one",
    allowed: 1,
    damage: 5,
    weapon: longbow,
    weight: 10,
    spellLevel: 1,
    casterLevel: 5,
  };
  const ownInputs = { pass: { distance: 60, angle: "front" } };
  const onFoot =
    "naturalAttack fullAttack rangedAttack riderAction castSpell magicMissile changeAltitude";
  const duels = "intercept rake lock strafe sharpClimb sharpDive dropSpeed voluntaryStall";
  const flights =
    "hover pickDistance pursue dogfight giveWay charge pass ram carryOff bomb evasiveManoeuvres";
  const names = (...lists) => lists.flatMap((list) => list.split(" "));
  const refusedWith = (change) =>
    names(onFoot, duels, flights, "stall knockRider").filter(
      (name) =>
        rules[name]({ ...inputs, ...ownInputs[name], ...change }, rules.seeded(1)).outcome ===
        "refused",
    );

  test.each([
    ["a level flyer", {}, []],
    ["a stalling flyer", { flyer: { ...able, motion: "stalling" } }, [onFoot, duels, flights]],
    ["a held flyer", { flyer: { ...able, held: true } }, [onFoot, duels, flights, "stall"]],
    ["a grounded flyer", { flyer: { ...able, motion: "grounded" } }, [duels, flights, "stall"]],
    [
      "a flyer over a grounded foe",
      { foe: { ...able, motion: "grounded" } },
      [duels, "knockRider"],
    ],
    [
      "a rider who chose Spellcraft",
      { flyer: { ...able, basis: "spellcraft" } },
      [duels, "dogfight charge"],
    ],
  ])("%s is refused just what it cannot do", (_, change, refused) => {
    expect(refusedWith(change)).toEqual(names(...refused));
  });
});

test("a save or skill that does not suit the way of flying gives no modifier", () => {
  const flyer = { ...griffon, basis: "spellcraft", skill: 20 };
  expect(() => rules.manoeuvreModifier({ flyer })).toThrow(
    "manoeuvre_modifier: the requirement suited is not met. Your chosen save or skill does not go with your way of flying.",
  );
  expect(rules.manoeuvreModifier({ flyer: { ...flyer, flight: "spell" } })).toBe(20 + 7);
});

describe("one constant switches a ruling", () => {
  const switched = (change) => packageOf(overBundled("d20-aerial", `change: {${change}}`));

  test("a charge that loses its check can fall short", () => {
    const { charge } = switched("constants.lost_charge_falls_short: true");
    const level = { flyer: griffon, foe: griffon, distance: 160, angle: "bottom" };
    expect(charge(level, scripted([1, 20]))).toMatchObject({
      outcome: "miss",
      distance: 160,
      provokes: false,
    });
  });

  test("the riding feat can be two feats", () => {
    const { manoeuvreModifier } = switched("constants.riding_feat: flying_mounted_combat");
    const flyer = { ...griffon, rider: presets.rider.knight, basis: "handle_animal", skill: 4 };
    expect(rules.manoeuvreModifier({ flyer })).toBe(4 + 7);
    expect(manoeuvreModifier({ flyer })).toBe(4 + 7 - 2);
  });
});

test("a house rule reaches the unit of a result that has a measure", () => {
  const { ruleset } = overBundled("d20-aerial", "change: {rules.charge.results.damage.unit: HP}");
  expect(ruleset.rules.get("charge").type.record.fields.get("damage").unit).toBe("HP");
});

test("a house rule's critical hit lands through every attack, and is named in its result", () => {
  const critical = "{when: natural == 20, counts_as: hit, before: hit}";
  const house = packageOf(
    overBundled("d20-aerial", `add: {rules.attack_roll.outcomes.critical: ${critical}}`),
  );
  const { longbow } = presets.weapon;
  const flyer = { ...griffon, missile: longbow, feats: ["fly_by_attack"], locked: true };
  const near = { flyer, foe: pegasus, distance: 5, angle: "front" };
  const landed = (rule, dice, more = {}) => {
    const { outcome, attack, damage } = house[rule]({ ...near, ...more }, scripted(dice));
    return [outcome, attack, damage];
  };
  // The bite is 2d6 + 4, each claw 1d4 + 2, and the longbow 1d8.
  const bite = ["hit", "critical", 10];
  expect(landed("naturalAttack", [20, 3, 3])).toEqual(bite);
  expect(landed("opportunityAttack", [20, 3, 3])).toEqual(bite);
  expect(landed("charge", [20, 1, 20, 3, 3])).toEqual(bite);
  expect(landed("pass", [20, 3, 3], { distance: 60 })).toEqual(bite);
  expect(landed("rangedAttack", [20, 5])).toEqual(["hit", "critical", 5]);
  const drop = { altitude: 10, weapon: longbow, weight: 0, grenade: true };
  expect(landed("bomb", [20, 5], drop)).toEqual(["hit", "critical", 5]);
  expect(landed("carryOff", [20, 10, 10]).slice(0, 2)).toEqual(["seized", "critical"]);
  expect(house.fullAttack(near, scripted([20, 3, 3, 1, 20, 2])).damage).toBe(10 + 4);
});
