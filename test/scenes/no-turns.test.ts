import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { engineOf } from "../../compiler/index.js";
import { openEncounter } from "../../runtime/encounter.js";
import { scripted } from "../../runtime/index.js";
import { encounterStory } from "../../runtime/saved/story.js";
import { scratchFolders } from "../support/folders.js";
import { compilePath, compileText, programOf, skywright } from "../support/index.js";

const scratch = scratchFolders();
const engines = new Map();

/** Plays with no turns, and saves and reopens the game between steps. A preset goes by its name. */
function play(ruleset: string) {
  if (!engines.has(ruleset))
    engines.set(
      ruleset,
      engineOf(programOf(ruleset.includes("\n") ? compileText(ruleset) : compilePath(ruleset))),
    );
  const engine = engines.get(ruleset);
  let game = openEncounter(engine);
  return (rule, given = {}, ...faces) => {
    const records = engine.meta.rules[rule].inputs.flatMap(({ key, type }) => {
      const presets = engine.meta.records[(type.of ?? type).record]?.presets ?? [];
      return presets.filter(({ name }) => name === given[key]).map(({ value }) => [key, value]);
    });
    game = openEncounter(engine, JSON.parse(JSON.stringify(game)));
    const dice = scripted([...faces, ...Array(60).fill(1)]);
    return game.apply(rule, { ...given, ...Object.fromEntries(records) }, dice);
  };
}

describe("d20-aerial", () => {
  const griffon = { flyer: "griffon", foe: "wyvern" };
  const wyvern = { flyer: "wyvern", foe: "griffon" };

  test("a pair shares its distance, and each side has its own angle", () => {
    const run = play("d20-aerial");
    run("naturalAttack", { ...griffon, distance: 5, angle: "rear" }, 2);
    expect(() => run("naturalAttack", wyvern, 5)).toThrow("angle");
    expect(run("naturalAttack", { ...wyvern, angle: "front" }, 5)).toMatchObject({
      inputs: { distance: 5 },
      result: { outcome: "miss" },
    });
    expect(run("naturalAttack", griffon, 2).inputs.angle).toBe("rear");
  });

  test("a preset names its figure in a save from before its record gained fields", () => {
    const engine = engineOf(programOf(compilePath("d20-aerial")));
    const file = new URL("../fixtures/saves/0.1.0-duel.json", import.meta.url);
    const game = openEncounter(engine, JSON.parse(readFileSync(file, "utf8")));
    const preset = (name) =>
      engine.meta.records.flyer.presets.find((each) => each.name === name).value;
    expect(
      game.carried("naturalAttack", { flyer: preset("griffon"), foe: preset("wyvern") }),
    ).toMatchObject({
      flyer: { hitPoints: 59 },
      distance: 5,
      angle: "rear",
    });
    expect(JSON.stringify(encounterStory(game.log, engine.meta)[0])).toContain("Griffon");
  });

  test("one flyer's stall leaves the other's altitude alone", () => {
    const run = play("d20-aerial");
    run("bomb", { flyer: "gold_dragon", altitude: 900, weapon: "lance", weight: 50 });
    expect(run("stall", { flyer: "pegasus", altitude: 900 }).result.altitude).toBe(750);
    expect(run("stall", { flyer: "gold_dragon" }).inputs.altitude).toBe(900);
    expect(() => run("stall", { flyer: "griffon" })).toThrow("altitude");
  });

  test("a rake never adds to the other side's damage", () => {
    const run = play("d20-aerial");
    const sides = { flyer: "gold_dragon", foe: "griffon", distance: 5, angle: "front" };
    expect(run("naturalAttack", sides, 15).result.outcome).toBe("hit");
    const swapped = { flyer: "griffon", foe: "gold_dragon", angle: "front" };
    expect(() => run("rake", swapped)).toThrow("give damage again");
  });

  test("a preset names the figure in play, which goes on evading", () => {
    const run = play("d20-aerial");
    run("evasiveManoeuvres", { flyer: "griffon", distance: 30 });
    const { inputs } = run("naturalAttack", { ...wyvern, distance: 5, angle: "front" });
    expect([inputs.foe.evading, inputs.flyer.evading]).toEqual([true, false]);
  });

  test("two of one preset that now differ are not guessed between", () => {
    const run = play("d20-aerial");
    const twins = { flyer: "griffon", foe: "griffon", distance: 30, angle: "front" };
    run("naturalAttack", twins);
    run("evasiveManoeuvres", { distance: 30 });
    expect(() => run("naturalAttack", twins)).toThrow("began alike");
  });

  test("on the command line, a changed field stays with the figure that it was changed for", async () => {
    const folder = scratch();
    const run = async (line) =>
      (await skywright(["run", "d20-aerial", ...line.split(" "), "--state", "s.json"], folder))
        .stdout;
    await run("stall flyer=pegasus flyer.speed=50 altitude=900");
    await run("stall flyer=griffon altitude=600");
    expect(await run("recover flyer=pegasus flyer.reflex=30 --dice 20")).toContain("altitude=750");
  });
});

describe("dragonquest-flight", () => {
  const blow = { attacker: "guard", defender: "adept", weapon: "sword" };

  test("the guard is not refused for the adept's roll", () => {
    const run = play("dragonquest-flight");
    run("fly", { flier: "adept" }, 38);
    expect(run("meleeAttack", blow, 50).result.outcome).not.toBe("refused");
  });

  test("a flier who is pulled down is struck at as one on the ground", () => {
    const run = play("dragonquest-flight");
    const { result } = run("closeCombat", { flier: "adept", "flier.height": 3, other: "guard" });
    expect(result.outcome).toBe("pulled_down");
    expect(run("meleeChance", blow).result).toBe(75);
  });

  test("an obstacle is met once", () => {
    const run = play("dragonquest-flight");
    run("fly", { flier: "adept", obstacle: 1 }, 39);
    expect(run("fly", {}, 39).inputs.obstacle).toBeNull();
  });
});

test("Battlesystem: a climb is made once", () => {
  const run = play("battlesystem-airborne");
  run("fly", { unit: "raiders", altitude: 0, forward: 6, climb: 6 });
  expect(run("fly", { forward: 6 }).result.altitude).toBe(6);
});

describe("pf-flight", () => {
  const sloop = { vehicle: "sloop", crew: "able", heading: 45, speed: 40, mph: 25 };

  test("a thrown rider falls, and the griffon still turns", () => {
    const run = play("pf-flight");
    expect(
      run("rideCheck", { rider: "novice", "rider.strapped": false, task: "stay_in_saddle" }, 1)
        .result.plummeting,
    ).toBe(true);
    expect(run("turn", { flyer: "griffon", angle: 45 }, 20).result.outcome).toBe("turned");
    expect(run("rideCheck", { task: "stay_in_saddle" }, 20).inputs.plummeting).toBe(true);
  });

  test("a boat that is steered once holds its new heading", () => {
    const run = play("pf-flight");
    run("steer", { ...sloop, angle: 45 }, 10);
    run("catchTheWind");
    expect(run("steer", {}, 10)).toMatchObject({ inputs: { mph: 25 }, result: { heading: 90 } });
  });

  test("aid reaches the next driving check, and nothing after it", () => {
    const run = play("pf-flight");
    expect(run("aidAnother", { skill: 5 }, 20).result.aid).toBe(2);
    expect(run("steer", sloop, 10).inputs.crew.aid).toBe(2);
    run("catchTheWind");
    expect(run("steer", {}, 10).inputs.crew.aid).toBe(0);
    expect(run("stopPlummet", { flyer: "griffon", plummeting: true }, 10).inputs.aid).toBe(0);
  });

  test("a move holds one climb of 80 ft, and the next move another", () => {
    const run = play("pf-flight");
    expect(run("climb", { flyer: "griffon", rise: 80 }, 20).result.altitude).toBe(180);
    expect(run("climb", { rise: 80 }, 20).result.unmet).toEqual(["movement"]);
    run("startMove", { secondMove: true });
    expect(run("climb", { rise: 80 }).result.altitude).toBe(260);
  });

  test("a spur's 10 ft is asked about, since nothing says whose mount this is", () => {
    const run = play("pf-flight");
    run("rideCheck", { rider: "knight", task: "spur" }, 20);
    expect(() => run("run", { flyer: "griffon" })).toThrow("give extra_movement again. It was 10");
    expect(run("run", { flyer: "griffon", extraMovement: 10 }).result.distance).toBe(360);
  });

  test("a rolled wind blows on everyone", () => {
    const run = play("pf-flight");
    const { result } = run("randomWind", {}, 1);
    expect(run("turn", { flyer: "griffon", angle: 45 }, 20).inputs.mph).toBe(result);
    expect(result).toBeGreaterThan(0);
  });

  test("after a hit, a plummet is open, and at the creature's own size", () => {
    const run = play("pf-flight");
    run("takeHit", { flyer: "griffon", damage: 40, altitude: 2000 }, 1);
    expect(run("plummet")).toMatchObject({
      inputs: { size: "large" },
      result: { outcome: "falls" },
    });
  });

  test("a boat that has capsized, or has moved, cannot catch", () => {
    const faller = { size: "medium", clearDeck: 20, plummeting: true };
    const moved = play("pf-flight");
    moved("steer", sloop, 10);
    expect(moved("catchOnDeck", faller).result.outcome).toBe("refused");
    const capsized = play("pf-flight");
    capsized("avoidCapsize", { vehicle: "sloop", crew: "green", mph: 60 }, 1);
    expect(capsized("catchOnDeck", faller)).toMatchObject({
      inputs: { capsized: true },
      result: { outcome: "refused" },
    });
  });

  test("a faller's plummet does not become its rescuer's", () => {
    const run = play("pf-flight");
    run(
      "catchOnDeck",
      {
        vehicle: "sloop",
        crew: "green",
        speed: 40,
        size: "medium",
        clearDeck: 20,
        plummeting: true,
      },
      1,
    );
    expect(run("catchTheWind", { heading: 90 }).inputs.plummeting).toBe(false);
  });

  test.each([
    ["run", {}, "rounds_run"],
    ["turn", { angle: 45 }, "turns_made"],
  ])("what %s counts is asked for after a round of hovering", (rule, given, name) => {
    const run = play("pf-flight");
    run(rule, { flyer: "griffon", ...given }, 20);
    run("stayAloft", { distance: 0 }, 20);
    expect(() => run(rule, given, 20)).toThrow(`give ${name} again`);
  });
});

describe("with no scene", () => {
  const RULES = `
records: {kite: {fields: {lift: integer}, presets: {swift: {lift: 3}, barge: {lift: 1}, box: {lift: 2}}}}
rules:
  tug:
    inputs: {kite: kite, foe: kite, height: integer, fray: {type: integer, default: 0}, gust: {type: integer, default: 0}}
    outcomes: {rises: {then: {height: height + kite.lift + gust, fray: fray + 1}}}
  rest:
    inputs: {kite: kite, fray: {type: integer, default: 0}}
    outcomes: {rests: {then: {fray: fray}}}`;

  test("what is handed back is carried, and a choice is not", () => {
    const run = play(RULES);
    run("tug", { kite: "swift", foe: "barge", height: 10, gust: 5 });
    expect(run("tug").result).toEqual({ outcome: "rises", height: 21, fray: 2 });
  });

  test("nothing passes to another figure, with a default or without", () => {
    const run = play(RULES);
    run("tug", { kite: "swift", foe: "barge", height: 10 });
    expect(() => run("tug", { kite: "barge", foe: "swift" })).toThrow(
      /give height again.*\n.*give fray again/,
    );
    expect(() => run("tug", { kite: "barge", height: 1, fray: 0 })).toThrow("give foe again");
    expect(run("rest", { kite: "box" }).result.fray).toBe(0);
    expect(run("rest", { kite: "swift" }).result.fray).toBe(1);
  });

  test("a record that may be an edited figure is asked about", () => {
    const run = play(RULES);
    run("tug", { kite: "swift", foe: "barge", height: 10 });
    expect(() => run("rest", { kite: { lift: 9 } })).toThrow("give fray again");
    expect(run("rest", { "kite.lift": 9 }).inputs).toEqual({ kite: { lift: 9 }, fray: 1 });
  });
});
