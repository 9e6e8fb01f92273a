import { expect, test } from "vitest";
import { plainFunction } from "../../compiler/emit/pipeline.js";
import { Emitter } from "../../compiler/emit/emitter.js";
import { renderMarkdown, sheetModels } from "../../compiler/sheets/index.js";
import { scripted } from "../../runtime/index.js";
import { compileText, packageOf, programOf } from "../support/index.js";

function roll(formula: string, faces: number[], inputs = {}) {
  const built = packageOf(
    compileText(`
constants: {gust: 2D6 + 1}
enums: {suit: [clubs, hearts, spades]}
records: {card: {fields: {worth: integer}, presets: {ace: {worth: 1}, king: {worth: 10}}}}
rules:
  minus: {inputs: {a: integer, b: integer}, formula: a - b}
  twice: {inputs: {what: dice}, formula: roll(what) + roll(what)}
  it:
    inputs: {n: {type: integer, default: 2}, weapon: {type: dice, default: d4}}
    formula: "${formula}"`),
  );
  const dice = scripted(faces);
  const result = built.it(inputs, dice);
  dice.finish();
  return result;
}

test.each([
  ["d20", [14], 14],
  ["2D6 + 1", [3, 4], 8],
  ["d%", [100], 100],
  ["4dF", [1, 2, 3, 3], 1],
  ["(n)d6", [5, 6], 11],
  ["(n)d(n * 4)", [8, 1], 9],
  ["(n - 2)d6", [], 0],
  ["(d4)d6", [2, 6, 5], 11],
  ["4d6kh3", [1, 6, 2, 5], 13],
  ["5d6kl2", [4, 6, 2, 5, 3], 5],
  ["2d20kl1", [17, 4], 4],
  ["(n)d6kh1", [2, 5], 5],
  ["3d6kh(n)", [2, 5, 1], 7],
  ["2d6kh5", [2, 5], 7],
  ["d6!", [6, 6, 3], 15],
  ["2d(n)!", [2, 1, 1], 4],
  ["2d6!kh1", [6, 1, 5], 7],
  ["d6!=3", [6], true],
  ["faces(3d6)", [4, 1, 4], [4, 1, 4]],
  ["faces(2d6!)", [6, 2, 3], [6, 2, 3]],
  ["faces(3d6kh2)", [5, 1, 6], [5, 6]],
  ["count(f for f in faces(4d6) if f == 6)", [6, 1, 6, 2], 2],
  ["4d6dl1", [1, 6, 2, 5], 13],
  ["4d6dh1", [1, 6, 2, 5], 8],
  ["(d4)d6dl(n)", [3, 4, 1, 6], 6],
  ["2d6dl5", [2, 5], 0],
  ["faces(3d6dl)", [5, 1, 6], [5, 6]],
  ["2d6ro(1-2)", [2, 1, 5], 6],
  ["d20ro1", [1, 1], 1],
  ["d6ro(<=2) + d6RO(3 or more)", [3, 3, 2], 5],
  ["d6rr1", [1, 1, 1, 4], 4],
  ["4d6rr1dl1", [1, 2, 3, 4, 5], 12],
  ["d(n + 2)rr(1–3)", [3, 4], 4],
  ["2d10!(9+)", [9, 10, 2, 8], 29],
  ["faces(2d10!(9+))", [9, 10, 2, 8], [9, 10, 2, 8]],
  ["d6ro1!", [1, 6, 1, 1], 7],
  ["2d6!ro1kh1", [6, 2, 1, 3], 8],
  ["2d66", [1, 2, 3, 4], 46],
  ["faces(2d66)", [1, 2, 3, 4], [12, 34]],
  ["d666", [6, 1, 2], 612],
  ["pick([0, 0, 5])", [3], 5],
  ["pick(suit)", [2], "hearts"],
  ["pick(card).worth", [2], 10],
  ["draw(1..5, 3)", [2, 2, 3], [2, 3, 5]],
  ["draw(suit, 0)", [], []],
  ["without([1, 2, 2, 3], [2, 7])", [], [1, 2, 3]],
  ["[c.worth for c in without(card, [ace])]", [], [10]],
  ["without([0.1 + 0.2, 1], [0.3])", [], [1]],
  ["sort(faces(3d12))", [10, 2, 9], [2, 9, 10]],
  ["sort([spades, clubs] + [hearts])", [], ["clubs", "hearts", "spades"]],
  ["highest([d4, d6, d8], 2)", [4, 1, 7], [7, 4]],
  ["highest(d6 for i in 1..2, 5)", [1, 4], [4, 1]],
  ["lowest(faces(3d6), n)", [4, 1, 6], [1, 4]],
  ["faces(3d6)[n]", [4, 1, 6], 1],
  ["[[1], [2, 3]][2][1]", [], 2],
  ["faces(d6) + faces(2d8)", [1, 2, 3], [1, 2, 3]],
  ["odd(d6 - 4)", [1], true],
  ["sum(c.worth for c in card)", [], 11],
  ["[min(gust), max(gust), mean(gust), bonus_of(gust)]", [], [3, 13, 8, 1]],
  ["roll(dice_of(gust))", [1, 2], 3],
  ["twice(2 * (d6 + 1) - d4 * d4)", [1, 2, 3, 6, 1, 1], 11],
  ["twice((d4)d6ro1)", [1, 1, 3, 2, 4, 5], 12],
  ["roll(gust)", [1, 2], 4],
  ["roll(weapon)", [3], 3],
  ["twice(d6 + 1)", [1, 6], 9],
  ["d6 - d4", [6, 1], 5],
  ["minus(b = d4, a = d20)", [1, 20], 19],
  ["if n > 5 then d6 else 0", [], 0],
  ["n > 1 or d6 > 1", [], true],
  ["sum(d6 for i in 1..2 if d2 == 2)", [1, 2, 5], 5],
])("%s on %j is %j", (formula, faces, expected) => {
  expect(roll(formula, faces)).toEqual(expected);
});

test("dice that arrive as a value may keep, explode and subtract", () => {
  expect(roll("roll(weapon)", [6, 2, 3, 4], { weapon: "2d6!kh1-d4+10" })).toBe(14);
});

test.each([
  ["(n)d6", { n: -1 }, [], "bad-dice"],
  ["(n)d6", { n: 10_001 }, [], "over-limit"],
  ["d(n)", { n: 0 }, [], "bad-dice"],
  ["d(n)", { n: 1_000_001 }, [], "over-limit"],
  ["d(n)!", { n: 1 }, [], "bad-dice"],
  ["d2!", {}, Array.from({ length: 101 }, () => 2), "over-limit"],
  ["d(n)rr(1-2)", { n: 2 }, [], "bad-dice"],
  ["d(n)!(1-2)", { n: 2 }, [], "bad-dice"],
  ["[1, 2][n]", { n: 3 }, [], "out-of-bounds"],
  ["highest([1, 2], n)", { n: -1 }, [], "out-of-bounds"],
  ["draw([1, 2], n)", { n: 3 }, [], "out-of-bounds"],
  ["pick(1..n)", { n: 0 }, [], "empty-list"],
  ["max(weapon)", { weapon: "d6!" }, [], "bad-dice"],
  ["roll(weapon)", { weapon: "d6r1" }, [], "bad-input"],
  ["roll(weapon)", { weapon: "(d6-2)d6" }, [], "bad-input"],
  ["roll(weapon)", { weapon: "(d6" }, [], "bad-input"],
  ["roll(weapon)", { weapon: "d6*" }, [], "bad-input"],
  ["roll(weapon)", { weapon: "10001d6" }, [], "bad-input"],
  ["roll(weapon)", { weapon: "2d6 3" }, [], "bad-input"],
])("%s with %o is refused", (formula, inputs, faces, code) => {
  expect(() => roll(formula, faces, inputs)).toThrow(expect.objectContaining({ code }));
});

// The means are by pencil: 4d6dl1 is 15869/1296, and an exploding d6 is 3.5 × 6/5.
test.each([
  ["2d6 * 100 + 5", 205, 1205, 705, "2d6*100", 5],
  ["3 - d4", -1, 2, 0.5, "-d4", 3],
  ["4d6dl1", 3, 18, 15869 / 1296, "4d6dl1", 0],
  ["2d20kl1", 1, 20, 7.175, "2d20kl1", 0],
  ["3dFkh1", -1, 1, 2 / 3, "3dFkh1", 0],
  ["d6ro(1-2)", 1, 6, 25 / 6, "d6ro(1-2)", 0],
  ["d6rr1", 2, 6, 4, "d6rr1", 0],
  ["(d4)d6", 1, 24, 8.75, "(d4)d6", 0],
  ["d66", 11, 66, 38.5, "d66", 0],
  ["7", 7, 7, 7, "0", 7],
])("the figures of %s", (weapon, least, most, mean, dice, bonus) => {
  const figures = "[min(weapon), max(weapon), bonus_of(weapon)]";
  expect(roll(figures, [], { weapon })).toEqual([least, most, bonus]);
  expect(roll("mean(weapon)", [], { weapon })).toBeCloseTo(mean, 9);
  expect(roll("dice_of(weapon)", [], { weapon })).toBe(dice);
});

test("exploding dice have a mean and a least", () => {
  expect(roll("[mean(weapon), min(weapon)]", [], { weapon: "d6!" })).toEqual([4.2, 1]);
  // The higher of two is the sum over t of 1 − (1 − P(at least t))², which comes to 13/3.
  expect(roll("mean(weapon)", [], { weapon: "2d2!kh1" })).toBeCloseTo(13 / 3, 9);
});

test.each([
  ["2d6r1", /Foundry.*Roll20.*`2d6ro1`.*`2d6rr1`/],
  ["d20r1", /`d20ro1`.*`d20rr1`/],
  ["d6r(1-2)", /`d6ro\(1-2\)`/],
  ["d10!>=9", /`d10!\(9\+\)`/],
  ["d6ro(low)", /plain numbers/],
  ["d6ro7", /none of those faces/],
  ["d6rr(1+)", /rerolled for ever/],
  ["d2rr1!", /explode for ever/],
  ["highest([1, 2])", /`max`/],
  ["faces(2d6) + 1", /sum\(faces\(2d6\)\) \+ 1/],
  ["faces(2d6) - [1]", /without/],
  ["sort([true])", /list of numbers/],
  ["draw([1, 2], 3)", /the list has 2/],
])("%s gets advice", (formula, advice) => {
  const { diagnostics } = compileText(`rules: {it: {formula: "${formula}"}}`);
  expect(diagnostics.map(({ message, hint }) => `${message} ${hint}`)).toEqual([
    expect.stringMatching(advice),
  ]);
});

test("a ruleset's own names come before the built-ins of lists and dice", () => {
  const { it } = packageOf(
    compileText(`
constants: {odd: 1}
records: {draw: {fields: {size: integer}}}
tables: {pick: {inputs: {n: integer}, rows: {1+: 20}}}
rules:
  highest: {inputs: {a: integer, b: integer}, formula: "max(a, b)"}
  it: {steps: {sort: 300, d6roll: 0}, formula: "highest(odd, 0) + pick(1) + sort + d6roll + draw(size = 4000).size"}`),
  );
  expect(it({})).toBe(4321);
});

test("a constant that stands for a die compiles to the code of that die", () => {
  const codeOf = (formula) => {
    const program = programOf(
      compileText(`constants: {core: 3d6}\nrules: {it: {formula: "${formula}"}}`),
    );
    const declared = plainFunction(program.ruleset.rules.get("it"));
    return new Emitter(program, { typed: false }).printed(declared).definition;
  };
  expect(codeOf("roll(core) in [min(core), max(core)]")).toEqual(codeOf("3d6 in [3, 18]"));
});

test.each([
  ["4d6dl1", "4d6 (drop the lowest)", [1, 6, 2, 5], "4d6 dropping the lowest 1 (1, 6, 2, 5) = 13"],
  ["d6ro(1-2)", "d6 (reroll each 1 or 2 once)", [2, 1], "d6 rerolling 1 or 2 once (2, 1) = 1"],
  [
    "d10!(9+)",
    "d10 (each 9 or more adds another die)",
    [9, 3],
    "d10 exploding on 9 or more (9, 3) = 12",
  ],
  [
    "pick(suit)",
    "a random one of the suit list",
    [2],
    "a random one of the suit list (2) = Hearts",
  ],
  ["roll(loot) + max(loot)", "d6 × 100 + 600", [2], "d6 (2) × 100 + 600 = 800"],
  ["highest(faces(2d6), 1)", "the highest 1 of 2d6", [2, 5], "the highest 1 of 2d6 (2, 5) = 5"],
])("%s is put in words on a sheet, and in an explanation", (formula, printed, faces, told) => {
  const compilation = compileText(
    `enums: {suit: [clubs, hearts]}\nconstants: {loot: d6 * 100}\nrules: {it: {formula: "${formula}"}}`,
  );
  const program = programOf(compilation);
  expect(renderMarkdown(sheetModels(compilation)[0])).toContain(` ${printed}.`);
  expect(program.explain(program.ruleset.rules.get("it"), {}, scripted(faces)).text).toBe(
    `It: ${told}`,
  );
});
