import { describe, expect, it } from "vitest";
import { diskFiles } from "../../compiler/build/disk.js";
import { compile } from "../../compiler/index.js";
import { packageOf, plainPackage } from "../support/index.js";

const game = plainPackage("pony-flight");
const { scripted } = game;
const { courier: pony, ace } = game.presets.pony;
const { pistol } = game.presets.shot;

describe("playing", () => {
  it("brings an overloaded pony down, and up again once it sheds the load", () => {
    let state = { pony, load: 120, altitude: 0 };
    const play = (rule, inputs, ...faces) => {
      const result = rule({ ...state, ...inputs }, scripted(faces));
      state = { ...state, ...result };
      return result;
    };

    // Speed 30 and a limit of 150; 120 lb takes the Flight target from 70 to 50.
    expect(play(game.fly, { rise: 30 })).toMatchObject({ outcome: "flew", altitude: 30 });
    expect(play(game.perform, { manoeuvre: "climb" }, 50).altitude).toBe(45);
    expect(play(game.perform, { manoeuvre: "hover" }, 51).altitude).toBe(35);

    // 40 lb more leaves a target of 70 - 60, and a fall of three dice.
    expect(play(game.changeLoad, { change: 40 }).outcome).toBe("must_land");
    expect(play(game.forcedLanding, {}, 11, 20, 4, 9)).toMatchObject({
      outcome: "fell",
      damage: 33,
      altitude: 0,
      everywhere: false,
    });

    expect(play(game.fly, { rise: 10 }).unmet).toContain("light_enough");
    expect(game.groundSpeed(state)).toBe(10);
    expect(play(game.changeLoad, { change: -10 }).outcome).toBe("can_fly");
    expect(play(game.fly, { rise: 10 })).toMatchObject({ outcome: "flew", altitude: 10 });
  });

  it("carries a Zig-Zag into the dodge, and the dodge into the shot", () => {
    const flying = { pony, load: 0 };
    const zigZag = game.aerialDodge({ ...flying, manoeuvre: "zig_zag" }, scripted([52]));
    const dodge = game.dodge({ ...flying, ...zigZag }, scripted([90, 30]));
    expect(dodge.dodged).toBe("very_hard");
    const shoot = (face) => game.attack({ shot: pistol, ...zigZag, ...dodge }, scripted([face]));
    expect([shoot(40).outcome, shoot(41).outcome]).toEqual(["hit", "miss"]);
  });

  it.each([
    ["zig_zag", "juke"],
    ["juke", "zig_zag"],
  ])("keeps both a %s and a %s until each is used", (first, second) => {
    let state = { pony: ace, load: 0, altitude: 50, shot: pistol };
    const play = (rule, inputs, ...faces) =>
      (state = { ...state, ...rule({ ...state, ...inputs }, scripted(faces)) });
    play(game.perform, { manoeuvre: first }, 10);
    play(game.aerialDodge, { manoeuvre: second }, 10);
    expect(play(game.aerialDodge, { manoeuvre: "barrel_roll" }, 96).outcome).toBe("exposed");

    // The Juke's second roll is against 80 × 3/4.
    expect(play(game.attack, {}, 10, 61).outcome).toBe("miss");
    // The Zig-Zag's better die is within 145 / 10. The next dodge has one die.
    expect(play(game.dodge, {}, 90, 14).dodged).toBe("extreme");
    expect(play(game.dodge, {}, 96).outcome).toBe("caught_flat");
  });

  it("learns a manoeuvre on the second try, which fills the last slot", () => {
    const lesson = { manoeuvre: "downdraft", load: 0, altitude: 5 };
    const first = game.learn({ pony, ...lesson }, scripted([8]));
    const second = game.learn({ ...first, ...lesson }, scripted([7]));
    expect([first.tries, second.outcome]).toEqual([1, "learned"]);
    expect(game.perform({ ...first, ...lesson }, scripted([52])).outcome).toBe("failed");
    expect(game.perform({ ...second, ...lesson }, scripted([52])).outcome).toBe("performed");
    expect(game.learn({ ...second, manoeuvre: "push" }).unmet).toEqual(["free_slot"]);
  });
});

describe("the book's figures, for Agility 6, Strength 5 and rank 40", () => {
  it.each([
    [100, false, 70, 35, 0, 0],
    [120, false, 50, 15, 0, 0],
    [150, false, 20, -15, 5, 10],
    [151, true, 19, -16, 5, 10],
    [200, true, -30, -65, 10, 20],
  ])("carries %i lb", (load, ...expected) => {
    expect([
      game.grounded({ pony, load }),
      game.flightTarget({ agility: 6, rank: 40, mfd: "normal", load }),
      game.flightTarget({ agility: 6, rank: 40, mfd: "very_hard", load }),
      game.groundPenalty({ strength: 5, load }),
      game.digPenalty({ strength: 5, load }),
    ]).toEqual(expected);
  });

  it("walks the MFD ladder", () => {
    const ladder = ["very_easy", "easy", "normal", "hard", "very_hard", "frustrating", "extreme"];
    expect(ladder.map((mfd) => game.flightTarget({ agility: 6, rank: 40, mfd, load: 0 }))).toEqual([
      140, 105, 70, 52, 35, 17, 7,
    ]);
  });

  it("leaves only a critical past the ladder", () => {
    const boom = { pony: ace, manoeuvre: "sonic_rainboom", load: 0 };
    const passes = (face) => game.manoeuvreRoll(boom, scripted([face])).passed;
    expect([passes(5), passes(6)]).toEqual([true, false]);
  });
});

describe("each reading can be switched by one constant", () => {
  const laden = { agility: 6, rank: 40, mfd: "very_hard", load: 120 };
  const atLimit = { pony, load: 150 };
  const overloaded = { pony, load: 151, altitude: 20 };

  it.each([
    ["penalty_after_mfd=false", "flightTarget", laden, [], 25],
    ["ladder_ends_in_criticals=false", "targetNumber", { base: 70, harder: 9 }, [], 7],
    ["hopeless_rolls_can_succeed=false", "skillRoll", { target: 0 }, [1], { passed: false }],
    ["hopeless_rolls_can_succeed=false", "rungsReached", { roll: 1, base: 70, penalty: 70 }, [], 2],
    ["can_fly_at_limit=false", "grounded", atLimit, [], true],
    ["part_steps_count=true", "groundPenalty", { strength: 5, load: 151 }, [], 10],
    ["follow_other_page=true", "flightSpeed", { pony, load: 171 }, [], 15],
    ["load_slows_flight=true", "flightSpeed", atLimit, [], 25],
    [
      "laden_flight_is_rolled=true",
      "fly",
      { ...atLimit, altitude: 0, rise: 5 },
      [21],
      { outcome: "faltered" },
    ],
    [
      "any_level_may_be_tried=false",
      "perform",
      { pony, manoeuvre: "juke", load: 0, altitude: 20 },
      [],
      { unmet: ["skilled"] },
    ],
    ["safe_landing_is_a_fall=true", "forcedLanding", overloaded, [19, 10, 4], { damage: 14 }],
  ])("%s changes %s", (change, rule, inputs, faces, expected) => {
    const set = [`constants.${change}`];
    const house = packageOf(compile("pony-flight", diskFiles(), { set }));
    expect({ result: house[rule](inputs, scripted(faces)) }).toMatchObject({ result: expected });
  });
});

describe("another core die", () => {
  const set = ["constants.core_die=2d50", "constants.best_rolls=10", "constants.worst_rolls=90"];
  const house = compile("pony-flight", diskFiles(), { set });

  it("is rolled for attacks and dodges, with its own criticals", () => {
    const rules = packageOf(house);
    expect(rules.attack({ shot: pistol }, scripted([4, 6])).outcome).toBe("critical_hit");
    expect(rules.attack({ shot: pistol }, scripted([45, 45])).outcome).toBe("critical_miss");
    // A Zig-Zag keeps 35 over 80, and 35 is half of the courier's 70.
    const weaving = { pony, load: 0, defence: "zig_zag" };
    expect(rules.dodge(weaving, scripted([40, 40, 20, 15])).dodged).toBe("very_hard");
  });

  it("leaves all the prose true", () => {
    expect(house.prose.inherited).toEqual([]);
  });
});
