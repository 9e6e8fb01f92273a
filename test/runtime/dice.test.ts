import { expect, test } from "vitest";
import { scripted, seeded } from "../../runtime/index.js";

// Worked out by a separate sfc32, written in Python. These may never change.
test.each([
  [42, 20, [15, 7, 5, 1, 4, 4, 6, 12]],
  [0, 6, [3, 4, 1, 5, 5, 4, 1, 1]],
  [-1, 100, [89, 28, 18, 17, 40, 8, 100, 59]],
  [2 ** 40 + 5, 1000000, [330113, 948110, 831331, 213372, 102244, 536447, 834786, 708830]],
])("seed %d rolls a d%d as %j", (seed, sides, faces) => {
  const dice = seeded(seed);
  expect(faces.map(() => dice.roll(sides))).toEqual(faces);
});

test("a d20 is fair, by chi-squared", () => {
  const dice = seeded(7);
  const counts = Array.from({ length: 20 }, () => 0);
  for (let i = 0; i < 200_000; i++) counts[dice.roll(20) - 1]++;
  // With 19 degrees of freedom, a fair die passes 43.8 once in a thousand.
  expect(counts.reduce((sum, count) => sum + (count - 10_000) ** 2 / 10_000, 0)).toBeLessThan(43.8);
});

test("low faces are not favoured where the sides do not divide the generator's range", () => {
  const dice = seeded(7);
  const sides = 3 * 2 ** 28;
  const low = Array.from({ length: 30_000 }, () => dice.roll(sides)).filter(
    (face) => face <= sides / 3,
  );
  // A plain remainder would give a half.
  expect(low.length / 30_000).toBeCloseTo(1 / 3, 1.7);
});

test.each([1.5, Number.NaN, "7", undefined])("%s is refused as a seed", (seed) => {
  expect(() => seeded(seed)).toThrow(expect.objectContaining({ code: "bad-input" }));
});

test("scripted dice refuse too few faces, too many, and an impossible one", () => {
  expect(() => scripted([]).roll(8)).toThrow(
    expect.objectContaining({ code: "too-few-dice", sides: 8 }),
  );
  expect(() => scripted([1]).finish()).toThrow(expect.objectContaining({ code: "too-many-dice" }));
  expect(() => scripted([7]).roll(6)).toThrow("A d6 cannot show 7.");
});
