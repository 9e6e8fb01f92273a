import { describe, expect, test } from "vitest";
import { markdownOf } from "./support.js";

const DECLARATIONS = `
enums:
  size: [tiny, small, medium, large, huge]
  trick: [loop, dive]
constants:
  stall_dc: 12
  drop: {value: 30, unit: ft}
  penalty: {value: -2, signed: true}
  share: {value: 25, unit: "%"}
  harsh: false
  gust: {value: 2d6-1, type: dice}
records:
  kite:
    fields:
      size: size
      speed: {type: integer, unit: ft}
      tricks: {type: list of trick, default: []}
      diving: {type: boolean, default: false}
      tail: optional integer
tables:
  wind:
    inputs: {mph: integer}
    columns: {dc: integer, pull: integer}
    rows: {<=10: {dc: 0, pull: 1}, 11+: {dc: 4, pull: 3}}
`;

/** What a sheet says of a rule with this formula, after the rule's name. */
function worded(formula: string) {
  const sheet = markdownOf(`${DECLARATIONS}
rules:
  lift: {inputs: {kite: kite}, formula: kite.speed}
  drag: {inputs: {length: integer}, formula: length}
  result:
    inputs: {kite: kite, foe: kite, height: {type: integer, unit: ft}, mph: integer, can_turn: boolean}
    formula: ${JSON.stringify(formula)}
`);
  return /^\*\*Result\*\*(.*)\.$/m.exec(sheet)[1].trim().replaceAll("\\", "");
}

describe("a formula reads as a rulebook would print it", () => {
  test.each([
    ["d20 + lift(kite) - lift(foe)", "= d20 + your lift − the foe's lift"],
    ["height - (mph + 2)", "= height − (mph + 2)"],
    ["(height + mph) * 2", "= (height + mph) × 2"],
    ["height / (mph * 2)", "= height ÷ (mph × 2)"],
    ["mph + penalty", "= mph − 2"],
    ["mph - penalty", "= mph + 2"],
    ["height - drop", "= height − 30 ft"],
    ["height + 5", "= height + 5 ft"],
    ["mph * (1 / 3)", "= mph × 1 ÷ 3"],
    ["floor(height / 2)", "= half of the height, rounded down"],
    ["1 + ceil(height / 2)", "= 1 + half of the height (rounded up)"],
    ["floor(height / 5) * 5", "= height, rounded down to a multiple of 5"],
    ["height * share / 100", "= 25% of height"],
    ["max(0, mph - 3)", "= mph − 3, to a minimum of 0"],
    ["min(floor(mph / 2), 20)", "= half of mph, rounded down, to a maximum of 20"],
    ["min(mph, height)", "= the lower of mph and the height"],
    ["clamp(mph, 1, 6)", "= mph, kept between 1 and 6"],
    ["drag(height) / 2", "= drag (the height) ÷ 2"],
    [
      "drag(if can_turn then foe.tail otherwise 0 else mph)",
      "= the drag (the foe's tail, or 0 if none) if you can turn; otherwise the drag (mph)",
    ],
    ["wind(mph).dc", "is the wind DC"],
    ["wind(15).dc + mph", "= 4 + mph"],
    ["kite.speed + (foe.tail otherwise 0)", "= your speed + the foe's tail (0 if none)"],
    ["if kite.diving then 2 else 0", "= 2 if you are diving; otherwise 0"],
    [
      "2 * (if mph > 9 then 1 else if mph > 4 then 2 else 3)",
      "= 2 × (1 if mph is over 9; 2 if mph is over 4; otherwise 3)",
    ],
    [
      "if mph > 0 then max(1, height) else 0",
      "= the height, to a minimum of 1 ft; but 0 if mph is 0 or less",
    ],
    ["1 + floor((height + mph) / 2)", "= 1 + X, where X is (height + mph) ÷ 2, rounded down"],
    ["-max(0, mph)", "= minus mph, if above 0"],
    ["shift(kite.size, -1)", ": your size moved 1 step toward tiny"],
    [
      "rank(foe.size) - rank(kite.size)",
      "= the number of steps from your size up to the foe's size",
    ],
    ["4d6kh3", "= 4d6 (keep the highest 3)"],
    ["d6!", "= d6 (each 6 adds another die)"],
    ["2d6!kh1", "= 2d6 (on each 6, roll that die again and add it; keep the highest)"],
    ["2 * roll(gust)", "= 2 × (2d6 − 1)"],
    ["(mph)d6", "= a number of d6 equal to mph"],
    ["(mph)d6 + 1", "= (a number of d6 equal to mph) + 1"],
    ["sum(drag(length) for length in 1..mph)", "= the total of drag for each length from 1 to mph"],
    [
      "count(face for face in faces(3d6) if face == 6)",
      "= the number of dice that show 6 in a roll of 3d6",
    ],
    [
      "count(turn * 3 > mph for turn in 1..6)",
      "= the number of turns from 1 to 6 for which the turn × 3 is over mph",
    ],
    [
      "count(turn * 2 > mph for turn in 1..6)",
      "= the number of turns from 1 to 6 that are over half of mph",
    ],
  ])("%s", (formula, words) => expect(worded(formula)).toBe(words));
});

describe("a condition reads as a statement", () => {
  test.each([
    ["height >= 10", "the height is at least 10 ft"],
    ["stall_dc > mph", "mph is under 12"],
    ["not (mph < 5)", "mph is at least 5"],
    ["not can_turn", "you cannot turn"],
    ["not (foe.diving or can_turn)", "the foe is not diving and you cannot turn"],
    ["mod(height, 5) == 0", "the height is a multiple of 5 ft"],
    ["abs(height) <= 20", "the height is at most 20 ft either way"],
    ["foe.size >= large", "the foe's size is large or huge"],
    ["foe.size < large", "the foe's size is tiny, small or medium"],
    ["foe.size > tiny", "the foe's size is not tiny"],
    ["foe.size <= large", "the foe's size is not huge"],
    ["foe.size not in [tiny, huge]", "the foe's size is neither tiny nor huge"],
    ["loop in kite.tricks", "your tricks include loop"],
    ["foe.tail == none", "the foe has no tail"],
    ["mod(mph, 2) != 0", "mph is odd"],
    ["mph in 1..5", "mph is anything from 1 to 5"],
    ["not any(mph > n for n in 1..3)", "mph is at most the number for every number from 1 to 3"],
  ])("%s", (formula, words) => expect(worded(formula)).toBe(`applies if ${words}`));
});

describe("what constants settle is not printed", () => {
  test.each([
    ["if harsh then mph * 2 else mph + 1", "= mph + 1"],
    ["can_turn and not harsh", "applies if you can turn"],
    ["can_turn and harsh", ": never"],
    ["mph + (if harsh then 3 else 0)", "is mph"],
  ])("%s", (formula, words) => expect(worded(formula)).toBe(words));

  test("nor is a step, modifier or outcome that they switch off", () => {
    const sheet = markdownOf(`
constants: {harsh: false}
rules:
  bonus:
    inputs: {diving: boolean}
    modifiers: {diving: {when: diving, add: 2}, gale: {when: harsh, add: -7}}
  land:
    steps: {snag: d4 + 9}
    outcomes: {torn: {when: harsh and snag > 10}, rough: {when: d6 == 1}, smooth: {}}
`);
    expect(sheet).toContain("| Diving | +2 |");
    expect(sheet).toContain("| d6 is 1 | **Rough** |");
    expect(sheet).not.toMatch(/−7|Snag|Torn/);
  });
});

describe("outcomes", () => {
  const sheet = markdownOf(`${DECLARATIONS}
rules:
  contest:
    inputs: {dc: integer}
    outcomes: {won: {when: d20 >= dc}, lost: {}}
  climb:
    inputs: {kite: kite, height: {type: integer, unit: ft}, mph: integer}
    steps:
      check: contest(wind(mph).dc).outcome
    then: {height: height + drop}
    outcomes:
      stuck: {when: check == lost, then: {height: height}}
      fast: {when: kite.diving, then: {kite: "with(kite, diving = false)", strain: 2d6}}
      rose: {}
`);

  test("keep the figure that a check is made against", () => {
    expect(sheet).toContain("**Check**: resolve *Contest* with the wind DC.");
    expect(sheet).toContain("| The check is lost |");
  });

  test("say what changes, and where an outcome is an exception", () => {
    expect(sheet).toContain("**Fast**. The kite is no longer diving. Strain: 2d6.");
    expect(sheet).toContain("| **Stuck** |");
    expect(sheet).toContain("*Except on Stuck:* The height rises by 30 ft.");
  });
});

test("a long chain of choices is a table", () => {
  expect(
    markdownOf(
      "rules: {lift: {inputs: {mph: integer}, formula: if mph > 9 then 1 else if mph > 4 then 2 else 3}}",
    ),
  ).toContain("| Mph is over 9 | 1 |\n| Mph is over 4 | 2 |\n| Otherwise | 3 |");
});

describe("a rule with no labels of its own", () => {
  const sheet = markdownOf(`${DECLARATIONS}
  mishap:
    inputs: {face: integer}
    columns: {strain: integer, tears: boolean}
    rows: {1-3: {strain: 1, tears: no}, 4-6: {strain: 2, tears: yes}}
rules:
  tug:
    inputs: {kite: kite, knots: integer}
    steps: {speed: kite.speed + 5, slip: mishap(d6)}
    then:
      kite: with(kite, speed = speed, size = if slip.tears then shift(kite.size, -1) else kite.size)
      knots: min(knots + slip.strain, 8)
    outcomes: {snarled: {when: knots > 3}, free: {}}
`);

  test.each([
    "**Adjusted speed** = the kite's speed + 5 ft.",
    "The kite's speed becomes the adjusted speed.",
    "**Slip**: look up d6 under *Mishap*.",
    "| The knots are over 3 |",
    "If “Tears” applies to the slip, the size moves 1 step toward tiny.",
    "The knots rise by the slip's strain, but not above 8.",
  ])("%s", (words) => expect(sheet).toContain(words));
});

test("a pool that is rolled in a step is spoken of as dice, with no name for each face", () => {
  const sheet = markdownOf(`
rules:
  check:
    steps: {pool: faces(5d10)}
    outcomes:
      botch: {when: count(f for f in pool if f == 1) > 2}
      success: {when: any(f >= 8 for f in pool)}
      flat: {when: not any(f > 3 for f in pool)}
      fail: {}
`);
  expect(sheet).toContain("The number of dice that show 1 in pool is over 2");
  expect(sheet).toContain("Any die in pool shows at least 8");
  expect(sheet).toContain("Every die in pool shows at most 3");
});
