import { expect, test } from "vitest";
import { compileText, programOf } from "../support/index.js";

function rowsOf(it) {
  const program = programOf(compileText(`rules: ${JSON.stringify({ it })}`));
  const { odds } = program.odds(program.ruleset.rules.get("it"), {});
  return new Map(odds.map((row) => [row.value, row]));
}

test("the best of mixed dice is 12 only where the d12 shows it", () => {
  const rows = rowsOf({ formula: "max(d6, d6, d8, d8, d10, d10, d12)" });
  expect([rows.get(12).fraction, rows.get(1).fraction]).toEqual([
    "1/12",
    `1/${36 * 64 * 100 * 12}`,
  ]);
});

test("the third-highest of six scores is 18 where three or more are", () => {
  const p = 21 / 1296;
  const chance = [20, 15, 6, 1].reduce(
    (sum, ways, n) => sum + ways * p ** (n + 3) * (1 - p) ** (3 - n),
    0,
  );
  const rows = rowsOf({ formula: "highest([4d6dl1 for i in 1..6], 3)[3]" });
  expect(rows.get(18).probability).toBeCloseTo(chance, 15);
});

test("the largest set in 14d14 is one die in 14! rolls", () => {
  const rows = rowsOf({
    steps: { pool: "faces(14d14)" },
    formula: "max(count(g == f for g in pool) for f in pool)",
  });
  expect(rows.get(1).probability).toBeCloseTo(87_178_291_200 / 14 ** 14, 15);
});

test("cards are read by two of their fields: 5,148 flushes and 3,744 full houses", () => {
  const rows = rowsOf({
    steps: {
      hand: "draw(0..51, 5)",
      sets: "highest([count(mod(c, 13) == r for c in hand) for r in 0..12], 2)",
      flush: "any(count(floor(c / 13) == s for c in hand) == 5 for s in 0..3)",
    },
    formula: "if flush then 1 else if sets == [3, 2] then 2 else 0",
  });
  expect([1, 2].map((hand) => Math.round(rows.get(hand).probability * 2_598_960))).toEqual([
    5148, 3744,
  ]);
});

test.each(["in turn", "totals first"])("two running values merge, with their steps %s", (order) => {
  const turns = Array.from({ length: 12 }, (_, n) => [
    [`t${n + 1}`, `t${n} + d6`],
    [`n${n + 1}`, `n${n} + (if t${n + 1} < 20 then 1 else 0)`],
  ]);
  const steps =
    order === "in turn" ? turns.flat() : [0, 1].flatMap((at) => turns.map((turn) => turn[at]));
  const rows = rowsOf({ steps: { t0: 0, n0: 0, ...Object.fromEntries(steps) }, formula: "n12" });
  // Only three totals are under 20 where 4d6 reach 20, which they do in 70 ways of 1,296.
  expect(rows.get(3).fraction).toBe("35/648");
});
