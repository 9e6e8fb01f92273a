import { expect, test } from "vitest";
import { scripted } from "../../runtime/index.js";
import { compileText, packageOf } from "../support/index.js";

function roll(formula: string, faces: number[], inputs = {}) {
  const built = packageOf(
    compileText(`
constants: {gust: 2D6 + 1}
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
  ["roll(weapon)", { weapon: "10001d6" }, [], "bad-input"],
  ["roll(weapon)", { weapon: "2d6 3" }, [], "bad-input"],
])("%s with %o is refused", (formula, inputs, faces, code) => {
  expect(() => roll(formula, faces, inputs)).toThrow(expect.objectContaining({ code }));
});
