import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { seeded } from "../../runtime/dice.js";
import { pig } from "../bench/contenders/scenes-by-hand.js";
import { kiteSkirmish } from "../scenes/support.js";
import { compilePath } from "../support/index.js";
import { chanceOf, fractionsOf, opened, openedText } from "./support.js";

const kites = opened(compilePath(kiteSkirmish));
const measured = compilePath(fileURLToPath(new URL("../bench/scenes.yaml", import.meta.url)));

/** One figure, alone, with a counter `n`. */
const solo = (body, rest = "", track = "n: {type: integer, default: 0}") =>
  openedText(
    `figures: {runner: {tracks: {${track}}}}\n${body.trim()}\nsetups: {alone: {figures: {me: {is: runner, tactic: ${body.includes("tactics") ? "plain" : "best"}}}}}`,
    rest,
  );

test("the kite skirmish has its known answers", () => {
  const duel = kites.solver.odds("duel");
  expect(chanceOf(duel, "red")).toBeCloseTo(0.4642159637, 10);
  expect(duel.meanRounds).toBeCloseTo(2.6700310013, 9);
  expect(kites.solver.odds("duel", { of: "rounds" }).mean).toBeCloseTo(2.6700310013, 9);
  const uneven = kites.solver.odds(kites.setup({}, Object.keys(kites.scene.about.setups)[1]));
  expect(chanceOf(uneven, "red")).toBeCloseTo(0.7056092009, 10);
  expect(uneven.meanRounds).toBeCloseTo(3.0780022108, 9);
  expect(chanceOf(kites.solver.odds(kites.setup({ "red.tactic": "best" })), "red")).toBeCloseTo(
    0.4826909801,
    9,
  );
});

test("a duel is exact, and a long one keeps the digits of a tiny chance", () => {
  const { solver, setup } = opened(measured, "duel");
  const [wins, loses] = solver
    .odds(setup())
    .odds.map(({ fraction }) => fraction.split("/").map(BigInt));
  expect(Number(wins[0]) / Number(wins[1]) / 4.31711913482e-5).toBeCloseTo(1, 10);
  expect(wins[0] + loses[0]).toBe(wins[1]);
  const long = solver.odds(setup({ "a.health": 170, "b.health": 295 }));
  expect(chanceOf(long, "a") / 1.66057210825e-20).toBeCloseTo(1, 10);
  expect(long.odds[0].fraction).toBeUndefined();
  expect(long.errorBound).toBeLessThanOrEqual(1e-9);
});

test("best play of Pig agrees with a program for that game alone", () => {
  const { solver, setup } = opened(measured, "pig");
  expect(pig(100)).toBeCloseTo(0.530592725274, 11);
  expect(chanceOf(solver.odds(setup({ goal: 25 })), "first")).toBeCloseTo(pig(25), 11);
});

test("past its budget of states it refuses", () => {
  expect(() => kites.solver.odds("duel", { maxStates: 100 })).toThrow(
    expect.objectContaining({
      code: "odds-too-costly",
      message: expect.stringContaining("more than 100 states"),
    }),
  );
});

test("a scene that cannot fit is refused from a sample, unless told to try on", () => {
  const lines = { "red.line": 500, "blue.line": 500, "green.line": 500 };
  const vast = kites.setup(lines, Object.keys(kites.scene.about.setups)[1]);
  const refusal = (forecast) => () => kites.solver.odds(vast, { maxStates: 400_000, forecast });
  expect(refusal(undefined)).toThrow(/a sample shows that it has more than 400,000 states/);
  expect(refusal(false)).toThrow(/: it has more than 400,000 states/);
});

test("a start that can fall in billions of ways is refused before they are listed", () => {
  const tracks = Array.from({ length: 8 }, (_, at) => `n${at}: {type: integer, default: d20}`);
  const { solver } = solo("actions: {wait: {ends_turn: true}}", "", tracks.join(", "));
  expect(() => solver.odds("alone")).toThrow(/too many ways/);
});

test("a scene that just fits is not refused by its samples", () => {
  const { solver, setup } = opened(measured, "duel");
  const long = setup({ "a.health": 300, "b.health": 500 });
  // Each figure can be left with any number of hit points but 1 to 4 below full, on either turn.
  const { states } = solver.odds(long, { maxStates: 2 * 296 * 496 });
  expect(states).toBeGreaterThan(0.99 * 2 * 296 * 496);
});

test("states share their edges only where their endings see the same changes", () => {
  // A step reads only n. Whether `early` reads it too depends on a value that no step reads.
  const { solver } = solo(
    `
actions: {step: {then: {n: n + d2}, ends_turn: true}}
ends: {early: {when: mood == 2 and n == 4}, late: {when: n > 5}}
tactics: {plain: {step: {}}}`,
    "",
    "n: {type: integer, default: 0}, mood: {type: integer, default: d2}",
  );
  // Steps of 1 or 2 land on 4 eleven times in sixteen.
  expect(fractionsOf(solver.odds("alone", { of: "ending" })).early).toBe("11/32");
});

test("a long walk whose states share nothing, and take two words each, meets the renewal theorem", () => {
  const names = ["n", "a", "b", "c"];
  const { solver } = solo(
    `
actions: {step: {then: {n: n + d6}, after: {copies: {then: {a: n, b: -n, c: 2 * n}}}, ends_turn: true}}
ends: {exactly: {when: n == 2000}, past: {when: n > 2000}}
tactics: {plain: {step: {}}}`,
    "",
    names.map((name) => `${name}: {type: integer, default: 0}`).join(", "),
  );
  const odds = solver.odds("alone", { of: "ending", fractions: false });
  expect(odds.states).toBe(2000);
  expect(chanceOf(odds, "exactly")).toBeCloseTo(1 / 3.5, 12);
});

test("a scene's own dice are drawn as totals, and not face by face", () => {
  const { solver } = solo(`
actions: {leap: {then: {n: n + 10d6 + sum(d6 for i in 1..10)}}}
ends: {landed: {when: n > 0}}
tactics: {plain: {leap: {}}}`);
  const odds = solver.odds("alone", { of: "me.n" });
  expect(odds.mean).toBe(70);
  expect(odds.odds[0]).toMatchObject({ value: 20, fraction: `1/${6n ** 20n}` });
});

test("play that never ends is unresolved, in the solver and the simulator", () => {
  const { solver } = solo(`
actions: {try: {when: n == 0, then: {n: d3}}, idle: {when: n == 2}, rest: {when: n == 3, ends_turn: true}}
ends: {done: {when: n == 1, winner: actor}}
tactics: {plain: {try: {}, idle: {}, rest: {}}}`);
  const odds = solver.odds("alone");
  expect([fractionsOf(odds), odds.unresolvedFraction, odds.meanRounds]).toEqual([
    { me: "1/3" },
    "2/3",
    1,
  ]);
  const estimate = solver.simulate("alone", { runs: 300, seed: 1 });
  expect(estimate.unresolved).toBeCloseTo(2 / 3, 1);
});

test("an error is a chance like any other, and a tactic with no line shows the true state", () => {
  const walk = (line) =>
    solo(
      `
actions: {step: {then: {n: n + d2}, ends_turn: true}}
ends: {done: {when: n == 3}}
tactics: {plain: {step: ${line}}}`,
      "",
      "n: {type: integer, default: 0, max: 3}",
    ).solver;
  expect(walk("{}").odds("alone").errors).toMatchObject([
    { code: "out-of-bounds", fraction: "3/8" },
  ]);
  expect(() => walk("{when: n < 2}").odds("alone")).toThrow(/in round 2.*me\.n=2/);
});

test("a chain that goes round millions of times is still proved", () => {
  const oddsWith = (next) =>
    solo(`
actions: {try: {then: {n: "if 9d10 > 9 then ${next} else d3"}, ends_turn: true}}
ends: {won: {when: n == 1, winner: actor}, lost: {when: n > 1}}
tactics: {plain: {try: {}}}`).solver.odds("alone", { fractions: false });
  const cycles = ["0", "-1 - n", "(if n == -2 then 0 else n - 1)"].map(oddsWith);
  const [staying, swapping, circling] = cycles;
  for (const odds of [staying, swapping])
    expect(Math.abs(3 * chanceOf(odds, "me") - 1)).toBeLessThanOrEqual(odds.errorBound);
  // Rounding is too much for a bound here, so it has fractions after all.
  expect(fractionsOf(circling)).toEqual({ me: "1/3", null: "2/3" });
  for (const odds of cycles) expect(odds.meanRounds / 1e9).toBeCloseTo(1, 9);
});

test("a walk on a grid, which is one large component, is fair to both axes", () => {
  const { solver } = solo(
    `
actions: {step: {then: {n: n + 2 * d2 - 3, m: m + 2 * d2 - 3}, ends_turn: true}}
ends: {corner: {when: abs(n) == 30 and abs(m) == 30}, side: {when: abs(n) == 30}, top: {when: abs(m) == 30}}
tactics: {plain: {step: {}}}`,
    "",
    "n: {type: integer, default: 0}, m: {type: integer, default: 0}",
  );
  const odds = solver.odds("alone", { of: "ending" });
  expect(Math.abs(chanceOf(odds, "side") - chanceOf(odds, "top"))).toBeLessThan(odds.errorBound);
  expect(2 * chanceOf(odds, "side") + chanceOf(odds, "corner")).toBeCloseTo(1, 10);
});

const standoff = (sides) =>
  openedText(`
world: {fate: {type: integer, default: 0}}
figures: {duellist: {}}
actions:
  draw: {then: {fate: d${sides}}}
  wait: {ends_turn: true}
ends:
  quick: {when: fate == 1, winner: '"red"'}
  slow: {when: fate > 1, winner: '"blue"'}
tactics: {patient: {wait: {}}}
setups: {noon: {figures: {red: {is: duellist, tactic: best}, blue: {is: duellist, tactic: patient}}}}`);

test("best stalls for ever where any move would lose, and moves where that is as good", () => {
  expect(standoff(3).solver.odds("noon").unresolved).toBe(1);
  expect(fractionsOf(standoff(2).solver.odds("noon"))).toEqual({ red: "1/2", blue: "1/2" });
  const { solver, setup } = standoff(3);
  expect(fractionsOf(solver.odds(setup({ "blue.tactic": "best" })))).toEqual({
    red: "1/3",
    blue: "2/3",
  });
});

test("between equals, best takes what ends sooner, and then what is written first", () => {
  const { scene, solver } = solo(`
actions:
  dawdle: {ends_turn: true}
  walk: {then: {n: n + 1}, ends_turn: true}
  run: {then: {n: n + 2}, ends_turn: true}
  ride: {then: {n: n + 2}, ends_turn: true}
ends: {home: {when: n >= 4, winner: actor}}`);
  const start = scene.start("alone");
  expect(solver.rank(start).moves.map(({ command }) => command.action)).toEqual([
    "run",
    "ride",
    "dawdle",
    "walk",
  ]);
  expect(solver.best(start).action).toBe("run");
  expect(scene.act(scene.act(start, "tactic"), "tactic")).toMatchObject({ winner: "me", round: 2 });
});

test("best tells slim chances apart", () => {
  const { solver } = solo(`
actions: {worse: {then: {n: 30d6 - 29}}, better: {then: {n: 29d6 - 28}}}
ends: {won: {when: n == 1, winner: actor}, lost: {when: n > 1, winner: '"them"'}}`);
  expect(solver.odds("alone").odds[0].fraction).toBe(`1/${6n ** 29n}`);
});

test("best is refused where rounding hides which move is better", () => {
  // Each try ends the game once in 6^17, and the later action then wins twice as often.
  const { solver } = solo(`
actions:
  worse: {then: {n: "if 17d6 > 17 then 0 else d3 + 1"}}
  better: {then: {n: "if 17d6 > 17 then 0 else d3"}}
ends: {won: {when: n == 1 or n == 2, winner: actor}, lost: {when: n > 2, winner: '"them"'}}`);
  expect(() => solver.odds("alone")).toThrow(/best play to be proved/);
});

test("best play is proved where chance spreads slowly", () => {
  // By the gambler's ruin, any fair bet from 20 reaches 60 before 0 one time in three.
  const { solver } = solo(
    `
actions:
  fair: {then: {n: n + 2 * d2 - 3}}
  bold: {when: n >= 2 and n <= 58, then: {n: n + 4 * d2 - 6}}
  unfair: {then: {n: "n + (if d3 == 1 then 1 else -1)"}}
ends: {won: {when: n == 60, winner: actor}, lost: {when: n == 0, winner: '"bank"'}}`,
    "",
    "n: {type: integer, default: 20}",
  );
  const odds = solver.odds("alone", { fractions: false });
  expect(Math.abs(3 * chanceOf(odds, "me") - 1)).toBeLessThanOrEqual(odds.errorBound);
  expect(odds.errorBound).toBeLessThanOrEqual(1e-9);
});

test("the moves that are open now are ranked, by solving or else by an estimate", () => {
  const { scene, solver, setup } = kites;
  const state = scene.start(setup({ "red.blue.range": "melee" }), seeded(1));
  const solved = solver.rank(state);
  expect(solved.moves.map(({ command }) => command.choices.diving)).toEqual([true, false]);
  // The tactic dives here, so diving has the odds of the state itself.
  expect(solved.moves[0].odds.odds).toEqual(solver.odds(state).odds);
  const guessed = solver.rank(state, { maxStates: 10 });
  expect(guessed).toMatchObject({ estimate: true, reason: expect.stringContaining("10 states") });
  for (const { command, odds } of guessed.moves) {
    const same = solved.moves.find(
      (move) => move.command.choices.diving === command.choices.diving,
    );
    expect(Math.abs(chanceOf(odds, "red") - chanceOf(same.odds, "red"))).toBeLessThan(
      2 * odds.odds[0].margin,
    );
  }
});

test("a simulation is the same however its blocks are shared out", () => {
  const options = { runs: 3500, seed: 7, of: "rounds" };
  const [first, second] = [0, 1].map(() => kites.solver.simulator("duel", options));
  const blocks = [first.play(3), second.play(1), second.play(2), first.play(0)];
  const estimate = first.estimate(JSON.parse(JSON.stringify(blocks)));
  expect(estimate).toEqual(kites.solver.simulate("duel", options));
  expect(Math.abs(estimate.mean - 2.67003)).toBeLessThan(2 * estimate.meanMargin);
  const best = kites.solver.simulate(kites.setup({ "red.tactic": "best" }), {
    runs: 40_000,
    seed: 1,
  });
  expect(Math.abs(chanceOf(best, "red") - 0.48269)).toBeLessThan(2 * best.odds[0].margin);
});

test("a bad question is named", () => {
  const { solver, setup } = kites;
  expect(() => solver.odds("duel", { of: "winer" })).toThrow(/no "winer".*winner/);
  expect(() => solver.odds("dual")).toThrow(/the setup must be duel/);
  expect(() => solver.simulate("duel", { runs: 10 })).toThrow(
    /seed must be a whole number, but is missing/,
  );
  const three = setup(
    { "red.tactic": "best", "green.side": "green" },
    Object.keys(kites.scene.about.setups)[1],
  );
  expect(() => solver.odds(three)).toThrow(/one or two sides/);
});
