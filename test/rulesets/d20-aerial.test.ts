import { describe, expect, test } from "vitest";
import { compilePath, plainPackage, programOf } from "../support/index.js";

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
    expect(play(state, rules.sharpClimb).unmet).toEqual(["evading"]);

    state = play(state, rules.stall);
    state = play(state, rules.recover, {}, [12]);
    expect(state).toMatchObject({ outcome: "falling", altitude: 50, fallen: 450 });

    state = play(state, rules.recover, {}, [13]);
    expect(state).toMatchObject({ outcome: "recovered", altitude: 50, flyer: { motion: "level" } });
  });
});

test("every outcome has an example", () => {
  const { ruleset } = programOf(compilePath("d20-aerial"));
  const untried = [...ruleset.rules.values()].flatMap(({ name, body, examples }) =>
    (body.outcomes ?? [])
      .filter((outcome) => !examples.some(({ expected }) => expected.outcome === outcome.name))
      .map((outcome) => `${name}.${outcome.name}`),
  );
  expect(untried).toEqual([]);
});
