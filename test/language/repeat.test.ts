import { expect, test } from "vitest";
import { scripted } from "../../runtime/dice.js";
import { explanationText } from "../../runtime/explanation.js";
import { kiteSkirmish } from "../scenes/support.js";
import { compilePath, compileText, programOf } from "../support/index.js";

function rulesOf(compilation) {
  const program = programOf(compilation);
  const rule = (name) => program.ruleset.rules.get(name);
  return {
    presets: program.ruleset.records.get("kite")?.presets,
    run: (name, inputs, ...faces) => program.run(rule(name), inputs, scripted(faces)),
    explain: (name, inputs, ...faces) => program.explain(rule(name), inputs, scripted(faces)),
    odds: (name, inputs, of) => program.odds(rule(name), inputs, { of }),
  };
}

const fractions = ({ odds }) => Object.fromEntries(odds.map((each) => [each.value, each.fraction]));

const kites = rulesOf(compilePath(kiteSkirmish));
const fall = { kite: kites.presets.get("barge").value, height: 60 };

const games = rulesOf(
  compileText(`
rules:
  bet:
    inputs: {purse: {type: integer, min: 0}, goal: integer, luck: {type: integer, default: 3}}
    outcomes:
      rich: {when: purse >= goal}
      ruined: {when: purse == 0}
      playing: {then: {purse: purse + (if d6 <= luck then 1 else -1)}}
  gamble:
    inputs: {purse: {type: integer, min: 0}, goal: integer, luck: {type: integer, default: 3}}
    repeat: bet
    while: outcome == playing
  flip:
    inputs: {stuck: {type: boolean, default: false}}
    outcomes:
      tails: {when: stuck}
      heads: {when: d2 == 1}
      edge: {when: d4 == 1, then: {stuck: true}}
      again: {}
  until_heads: {repeat: flip, while: outcome != heads}
  three_tries: {repeat: flip, while: outcome != heads and times < 3}
  settle: {repeat: flip, while: outcome == again}
  doubled: {formula: 2 * settle().times}
  both_heads: {formula: settle().outcome == heads and settle().outcome == heads}
`),
);

test("a repeated rule runs on what it handed back, and counts its runs", () => {
  expect(kites.run("whole_fall", fall, 1, 1, 20)).toEqual({
    outcome: "steadied",
    height: 20,
    times: 3,
  });
  expect(kites.run("whole_fall", fall, 1, 1, 1)).toEqual({
    outcome: "crashed",
    height: 0,
    times: 3,
  });
  expect(games.run("three_tries", {}, 2, 1)).toEqual({ outcome: "tails", stuck: true, times: 3 });
});

test("one that never ends meets the limit on work", () => {
  expect(() => games.run("until_heads", {}, 2, 1)).toThrow(/until_heads went past the limit/);
});

test("its explanation tells each run, or the first few and the last", () => {
  const told = kites.explain("whole_fall", fall, 1, 20);
  expect(told.text).toBe("Whole fall: Steadied");
  expect(told.children.map(({ text }) => text)).toEqual([
    "Steady: Falling",
    "Steady: Steadied",
    "Times: 2",
  ]);
  const long = kites.explain("whole_fall", { ...fall, height: 600 }, ...Array(30).fill(1));
  expect(long.children.slice(19).map(({ kind }) => kind)).toEqual(["rule", "more", "rule", "step"]);
  expect(explanationText(long)).toContain("Times: 30");
});

test("three saves of one in four steady a kite 37 times in 64", () => {
  expect(fractions(kites.odds("whole_fall", fall))).toEqual({
    steadied: "37/64",
    crashed: "27/64",
  });
  const times = kites.odds("whole_fall", fall, "times");
  expect(fractions(times)).toEqual({ 1: "1/4", 2: "3/16", 3: "9/16" });
  expect(times.mean).toBe(37 / 16);
});

test("the gambler's ruin has the textbook's odds and length", () => {
  expect(fractions(games.odds("gamble", { purse: 30, goal: 100 }))).toEqual({
    rich: "3/10",
    ruined: "7/10",
  });
  // With odds of 2 to 1 against, it is (2^purse − 1) / (2^goal − 1).
  expect(fractions(games.odds("gamble", { purse: 3, goal: 10, luck: 2 })).rich).toBe("7/1023");
  // The bets are purse × (goal − purse), and one more run sees the end.
  expect(games.odds("gamble", { purse: 3, goal: 10 }, "times").mean).toBeCloseTo(22, 9);
});

test("where fractions are too long, the odds are bounded", () => {
  const { odds, errorBound } = games.odds("gamble", { purse: 2900, goal: 3000, luck: 2 });
  expect(odds[0].fraction).toBeUndefined();
  expect(errorBound).toBeLessThanOrEqual(1e-9);
  expect(Math.abs(odds[0].probability / 2 ** -100 - 1)).toBeLessThanOrEqual(errorBound);
});

test("repeating for ever is unresolved", () => {
  const odds = games.odds("until_heads", {});
  expect(fractions(odds)).toEqual({ heads: "4/5" });
  expect(odds.unresolvedFraction).toBe("1/5");
  expect(games.odds("until_heads", {}, "times").mean).toBeCloseTo(8 / 5, 10);
});

test("`while` may read `times`", () => {
  // 1/2 × (1 + 3/8 + 9/64)
  expect(fractions(games.odds("three_tries", {})).heads).toBe("97/128");
});

test("another rule's odds can call it", () => {
  expect(fractions(games.odds("both_heads", {})).true).toBe("16/25");
  const doubled = games.odds("doubled", {});
  expect(fractions(doubled)).toMatchObject({ 2: "5/8", 4: "15/64" });
  expect(doubled.mean).toBeCloseTo(16 / 5, 10);
});
