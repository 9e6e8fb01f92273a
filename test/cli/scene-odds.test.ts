import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kiteSkirmish } from "../scenes/support.js";
import { scratchFolders } from "../support/folders.js";
import { skywright } from "../support/index.js";

const folder = scratchFolders()();
const json = async (...args) => JSON.parse((await skywright([...args, "--json"])).stdout);
const chanceOf = ({ odds }, wanted) => odds.find(({ value }) => value === wanted).probability;

// Two archers shoot in turn. With chances p and q, the first wins p / (p + q - pq) of the time.
const archery = join(folder, "archery.yaml");
writeFileSync(
  archery,
  `id: archery
title: Archery
records:
  archer:
    fields: {skill: {type: integer, min: 0, max: 6}}
    presets: {poor: {skill: 1}, good: {skill: 3}, fair: {skill: 2}}
rules:
  pair:
    steps: {first: d2, second: d2}
    outcomes:
      high: {when: first == 2, then: {match: first == second}}
      low: {then: {match: first == second}}
  until_high: {repeat: pair, while: outcome == low}
scenes:
  duel:
    figures:
      archer:
        tracks: {life: {type: integer, default: 1}}
        out: life <= 0
    actions:
      take_aim: {then: {target.life: "target.life - (if d6 <= actor.skill then 1 else 0)"}, ends_turn: true}
      wait: {ends_turn: true}
    tactics: {keen: {take_aim: {}}, idle: {wait: {}}}
    setups:
      even: {figures: {ann: {is: good, tactic: keen}, bob: {is: good, tactic: keen}}}
      uneven: {figures: {ann: {is: poor, tactic: keen}, bob: {is: good, tactic: keen}}}
    examples:
      hits: {setup: even, play: [{do: take_aim, dice: [1]}], expect: {winner: ann}}
`,
);
const firstWins = (p, q) => p / 6 / (p / 6 + q / 6 - (p * q) / 36);
const EVEN = ["odds", archery, "duel.even"];
const ROUND_ROBIN = [...EVEN, "--vary", "ann.is", "--vary", "bob.is"];

test("gives the known answers, with `best` as a path", async () => {
  const duel = await json("odds", kiteSkirmish, "skirmish.duel", "red.tactic=best");
  expect(chanceOf(duel, "red")).toBeCloseTo(0.4826909801, 9);
  const rounds = await json("odds", kiteSkirmish, "skirmish.duel", "--of", "rounds");
  expect(rounds.mean).toBeCloseTo(2.6700310013, 9);
});

test("gives fractions, the length, and the uses of each action by its name", async () => {
  const { odds, meanRounds, actions } = await json(...EVEN);
  expect(odds.map(({ value, fraction }) => [value, fraction])).toEqual([
    ["ann", "2/3"],
    ["bob", "1/3"],
  ]);
  expect(meanRounds).toBeCloseTo(4 / 3, 9);
  expect(actions).toContainEqual({
    figure: "bob",
    action: "take_aim",
    mean: expect.closeTo(2 / 3, 9),
  });
  expect((await skywright(EVEN)).stdout).toContain("never used: wait");
});

test("says that play never ends, and names --simulate past the budget", async () => {
  const endless = await skywright([...EVEN, "ann.tactic=idle", "bob.tactic=idle"]);
  expect(endless.stdout).toContain("unresolved: 100%, for play that never ends");
  const { status, stderr } = await skywright([...EVEN, "ann.life=9", "--max-states", "3"]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("--simulate")]);
});

test("joint odds list each combination, of a rule, a repeat or a scene", async () => {
  const rows = async (name, of) =>
    (await json("odds", archery, name, "--of", of)).odds.map(({ value, fraction }) => [
      ...value,
      fraction,
    ]);
  expect(await rows("pair", "outcome,match")).toEqual([
    ["high", false, "1/4"],
    ["high", true, "1/4"],
    ["low", false, "1/4"],
    ["low", true, "1/4"],
  ]);
  expect((await rows("until_high", "times,match")).slice(1, 3)).toEqual([
    [1, true, "1/4"],
    [2, false, "1/8"],
  ]);
  expect((await rows("duel.even", "rounds,winner,ann.life")).slice(0, 3)).toEqual([
    [1, "ann", 1, "1/2"],
    [1, "bob", 0, "1/4"],
    [2, "ann", 1, "1/8"],
  ]);
});

test.each([["duel.even"], ["pair"]])(
  "a seed gives one estimate of %s on any number of threads",
  async (name) => {
    const on = (threads) =>
      json("odds", archery, name, "--simulate", "20500", "--seed", "7", "--threads", threads);
    const [one, three] = [await on("1"), await on("3")];
    expect(three).toEqual(one);
    expect(one).toMatchObject({ estimate: true, runs: 20500 });
    expect(one.odds[0].probability).toBeCloseTo(name === "pair" ? 1 / 2 : 2 / 3, 1);
  },
);

test("a round robin is averaged and sorted by the side that is varied", async () => {
  const { vary, results } = await json(...ROUND_ROBIN, "--average", "ann.is", "--sort");
  expect(vary).toEqual(["bob.is"]);
  expect(results.map(({ inputs }) => inputs["bob.is"])).toEqual(["good", "fair", "poor"]);
  const mean = (firstWins(1, 3) + firstWins(2, 3) + firstWins(3, 3)) / 3;
  expect(chanceOf(results[0], "bob")).toBeCloseTo(1 - mean, 12);
});

test("a round robin is a grid, a CSV and a heat map", async () => {
  const [csv, svg] = [join(folder, "all.csv"), join(folder, "all.svg")];
  const { stdout } = await skywright([...ROUND_ROBIN, "--sort", "--csv", csv, "--svg", svg]);
  expect(stdout).toMatch(/good +fair +poor +average\ngood +66\.7% +75% +85\.7% +75\.8%/);
  expect(readFileSync(csv, "utf8")).toMatch(/^good,fair,ann,0\.75,3,4,/m);
  expect(readFileSync(svg, "utf8")).toContain(">86%<");
});

test("a case that is too costly is estimated, or else named, and the rest stand", async () => {
  const { results } = await json(...EVEN, "--vary", "bob.life=1,40", "--max-states", "20");
  expect(results.map(({ estimate }) => estimate)).toEqual([undefined, true]);
  const { stdout } = await skywright([...EVEN, "--vary", "ann.tactic=keen,none"]);
  expect(stdout).toMatch(/keen +66\.67%[^]*error at none: ann has no tactic/);
});

test("`scene odds` ranks what is open, and says when it estimated", async () => {
  const game = join(folder, "game.json");
  await skywright(["scene", "start", game, archery, "duel.even"]);
  const { figure, estimate, moves } = await json("scene", "odds", game);
  expect([figure, estimate]).toEqual(["ann", false]);
  expect(moves.map(({ action, odds }) => [action, odds[0].fraction])).toEqual([
    ["take_aim", "2/3"],
    ["wait", "1/3"],
  ]);
  const { stdout } = await skywright(["scene", "odds", game, "--max-states", "1"]);
  expect(stdout).toMatch(/too large[^]*ESTIMATE[^]*take_aim target=bob/);
});

test("`scene odds` plays fewer games after many moves, and lists the best of each action", async () => {
  const [rules, game] = [join(folder, "walk.yaml"), join(folder, "walk.json")];
  writeFileSync(
    rules,
    `id: walk
title: Walk
scenes:
  race:
    figures: {walker: {tracks: {gone: {type: integer, default: 0}}}}
    actions:
      stride: {choose: {paces: 1..40}, then: {gone: gone + paces}, ends_turn: true}
      rest: {ends_turn: true}
    ends: {home: {when: gone >= 50, winner: actor}}
    tactics: {slow: {stride: {choose: {paces: 1}}}}
    setups: {solo: {figures: {ann: {is: walker, tactic: slow}}}}`,
  );
  await skywright(["scene", "start", game, rules, "race.solo"]);
  const { stdout } = await skywright(["scene", "odds", game, "--max-states", "1"]);
  // A game is 50 strides, so 41 moves share a million actions at 487 games each, rounded down.
  expect(stdout).toContain("400 random games");
  expect(stdout.match(/^(stride paces=\d+|rest)/gm)).toEqual([
    ...Array.from({ length: 15 }, (_, n) => `stride paces=${40 - n}`),
    "rest",
  ]);
  expect(stdout).toContain("25 more");
});

test("`diff` tells who wins, for only the setups that a change reaches", async () => {
  const args = ["diff", archery, "--set", "records.archer.presets.poor.skill=2"];
  expect((await json(...args)).setups).toMatchObject([
    {
      setup: "uneven",
      winners: [
        { side: "ann", before: expect.closeTo(2 / 7, 9), after: expect.closeTo(1 / 2, 9) },
        { side: "bob" },
      ],
    },
  ]);
  expect((await skywright(args)).stdout).toContain(
    "Who wins\n  Duel: Uneven\n    won by ann: 28.57% → 50%\n    won by bob: 71.43% → 50%\n    rounds, on average: 1.71 → 1.5",
  );
  const larger = await skywright([
    ...args,
    "--set",
    "scenes.duel.figures.archer.tracks.life.default=100",
  ]);
  expect(larger.stdout).toMatch(/Duel: Even, estimated from \d+ games/);
});

test("`check` counts scenes and their examples", async () => {
  expect((await skywright(["check", archery])).stdout).toContain(
    "2 rules, 0 tables, 1 scene, 1 example passed",
  );
});
