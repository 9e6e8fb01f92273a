import { expect, test, vi } from "vitest";
import { fraction, parseFraction, plus, textOf } from "../support/fraction.js";
import { compileText, programOf } from "../support/index.js";

function oddsOf(rule: string | object, of?: string, others = {}) {
  const rules = { ...others, it: typeof rule === "string" ? { formula: rule } : rule };
  const program = programOf(compileText(`rules: ${JSON.stringify(rules)}`));
  return program.odds(program.ruleset.rules.get("it"), {}, { of });
}

const chanceOf = (odds, value) =>
  odds.odds.find((row) => JSON.stringify(row.value) === JSON.stringify(value))?.fraction;
const whole = (odds) =>
  odds.odds
    .map((row) => parseFraction(row.fraction))
    .reduce(plus, parseFraction(odds.unresolvedFraction));
const numbered = (count: number, step: (n: number) => [string, string][]) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => step(n + 1)).flat());
const names = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, n) => `${prefix}${n + 1}`);

test.each([
  ["2d6", 7, fraction(1, 6)],
  ["100d6", 101, fraction(100n, 6n ** 100n)],
  ["4d6kh3", 18, fraction(21, 1296)],
  ["2d20kl1", 1, fraction(39, 400)],
  ["10d10kh3", 30, fraction(10n ** 10n - 9n ** 10n - 10n * 9n ** 9n - 45n * 9n ** 8n, 10n ** 10n)],
  ["4dF", 0, fraction(19, 81)],
  ["d6!", 9, fraction(1, 36)],
  // 3 + 5, 4 + 4 and 5 + 3; or either die shows 6 then 1, and the other 1.
  ["2d6!", 8, plus(fraction(3, 36), fraction(2, 216))],
  ["2d6!kh1", 5, fraction(9, 36)],
  ["count(f for f in faces(2d6!) if f == 6)", 0, fraction(25, 36)],
  ["(d4)d6", 2, plus(fraction(1, 24), fraction(1, 144))],
  ["count(f for f in faces(20d6) if f >= 5)", 20, fraction(1n, 3n ** 20n)],
  ["sum(faces(40d6))", 40, fraction(1n, 6n ** 40n)],
  ["faces(2d6)", [2, 1], fraction(1, 36)],
  ["all(d20 >= 11 for save in 1..12)", true, fraction(1, 4096)],
  ["sum(d6 for i in 1..30)", 31, fraction(30n, 6n ** 30n)],
  ["d100 > d100", true, fraction(99, 200)],
])("%s is %j", (formula, value, expected) => {
  const odds = oddsOf(formula);
  expect(chanceOf(odds, value)).toBe(textOf(expected));
  expect(whole(odds)).toEqual([1n, 1n]);
  expect(odds.unresolved).toBeLessThan(1e-12);
});

test("numbers come with their mean, spread and at-least chances", () => {
  const odds = oddsOf("2d6");
  expect(odds.mean).toBe(7);
  expect(odds.standardDeviation).toBeCloseTo(Math.sqrt(35 / 6), 12);
  expect(odds.odds.find(({ value }) => value === 10).atLeast).toBe(1 / 6);
});

test("what explosions leave is reported, and the rest is not scaled up", () => {
  const odds = oddsOf("d6!");
  expect(odds.unresolvedFraction).toBe(`1/${6n ** 16n}`);
  expect(chanceOf(odds, 1)).toBe("1/6");
});

test("a pool read twice needs no list of its rolls", () => {
  const steps = {
    pool: "faces(30d10)",
    hits: "count(f for f in pool if f >= 8)",
    ones: "count(f for f in pool if f == 1)",
  };
  expect(chanceOf(oddsOf({ steps, formula: "hits - ones" }), 29)).toBe(
    textOf(fraction(30n * 3n ** 29n * 6n, 10n ** 30n)),
  );
});

test("a pool of twenty can be handed to another rule", () => {
  const sixes = {
    inputs: { pool: "list of integer" },
    formula: "count(f for f in pool if f == 6)",
  };
  expect(chanceOf(oddsOf("sixes(faces(20d6))", undefined, { sixes }), 0)).toBe(
    textOf(fraction(5n ** 20n, 6n ** 20n)),
  );
});

test("twelve saves, each read twice and each able to fail, are taken one at a time", () => {
  const steps = numbered(12, (n) => [
    [`s${n}`, "floor(d20 / max(d2 - 1, 1) * 1.0) + mod(0, d2 + 0 * 1)"],
  ]);
  const outcomes = Object.fromEntries(
    names("s", 12).map((name) => [`lost_${name}`, { when: `${name} < 11 or ${name} == 1` }]),
  );
  expect(chanceOf(oddsOf({ steps, outcomes: { ...outcomes, lives: {} } }), "lives")).toBe("1/4096");
});

test("a long chain of steps keeps only what is still needed", () => {
  const steps = {
    a0: "0",
    ...numbered(300, (n) => [[`a${n}`, `if a${n - 1} >= 3 then 0 else a${n - 1} + d2`]]),
  };
  expect(whole(oddsOf({ steps, formula: "a300" }))).toEqual([1n, 1n]);
});

test("two quantities that feed each other stay small", () => {
  const steps = {
    a0: "20",
    b0: "20",
    ...numbered(10, (n) => [
      [`a${n}`, `if b${n - 1} > 0 then max(0, a${n - 1} - d4) else a${n - 1}`],
      [`b${n}`, `if a${n} > 0 then max(0, b${n - 1} - d4) else b${n - 1}`],
    ]),
  };
  // The same duel, followed as a table of both totals. Each round has 16 equally likely rolls.
  let ways = new Map([["20 20", 1n]]);
  for (let round = 0; round < 10; round++) {
    const next = new Map();
    for (const [totals, count] of ways) {
      for (let roll = 0; roll < 16; roll++) {
        let [a, b] = totals.split(" ").map(Number);
        if (b > 0) a = Math.max(0, a - 1 - (roll % 4));
        if (a > 0) b = Math.max(0, b - 1 - (roll >> 2));
        next.set(`${a} ${b}`, (next.get(`${a} ${b}`) ?? 0n) + count);
      }
    }
    ways = next;
  }
  const odds = oddsOf({ steps, formula: "a10 + b10" });
  for (const total of [1, 7, 20]) {
    const count = Array.from({ length: total + 1 }, (_, a) => ways.get(`${a} ${total - a}`) ?? 0n);
    expect(chanceOf(odds, total)).toBe(
      textOf(
        fraction(
          count.reduce((a, b) => a + b),
          16n ** 10n,
        ),
      ),
    );
  }
});

test("fields that were not asked for are not enumerated", () => {
  const done = { ["then"]: Object.fromEntries(names("f", 8).map((name) => [name, "10d20"])) };
  expect(chanceOf(oddsOf({ outcomes: { done } }, "f3"), 10)).toBe(`1/${20n ** 10n}`);
});

test("the chance of an error is reported", () => {
  const odds = oddsOf("floor(12 / (d4 - 1))");
  expect(odds.errors).toEqual([
    {
      code: "division-by-zero",
      message: "it divided by zero.",
      probability: 0.25,
      fraction: "1/4",
    },
  ]);
  expect([odds.unresolved, chanceOf(odds, 12)]).toEqual([0.25, "1/4"]);
});

test.each(["10000d1000000", "d100000 * d100000", "500d100kh250", "faces(30d6)", "3000d20!"])(
  "%s is refused, naming the step",
  (formula) => {
    expect(() => oddsOf({ steps: { big: formula }, formula: "big" })).toThrow(
      expect.objectContaining({
        code: "odds-too-costly",
        message: expect.stringContaining("the step `big` of `it`"),
      }),
    );
  },
);

test("a clock that leaps an hour at every reading changes nothing", () => {
  let hours = 0;
  const clocks = [Date, performance].map((clock) =>
    vi.spyOn(clock, "now").mockImplementation(() => ++hours * 3_600_000),
  );
  try {
    expect(chanceOf(oddsOf("d100 * d100"), 10_000)).toBe("1/10000");
  } finally {
    for (const clock of clocks) clock.mockRestore();
  }
});

test("a long loop counts as work on every roll that repeats it", () => {
  const rule = (sides) => ({ steps: { n: `d${sides}` }, formula: "sum(n for i in 1..1000000)" });
  expect(chanceOf(oddsOf(rule(4)), 3_000_000)).toBe("1/4");
  expect(() => oddsOf(rule(10_000))).toThrow(expect.objectContaining({ code: "odds-too-costly" }));
});

test("so does a long chain of calls, though it has no loop", () => {
  // Each level calls the one below twice, so that f14 makes 32,766 calls.
  const levels = numbered(14, (n) => [
    [`f${n}`, { inputs: { x: "integer" }, formula: `mod(f${n - 1}(x) + f${n - 1}(x + 1), 2)` }],
  ]);
  const others = { f0: { inputs: { x: "integer" }, formula: "mod(x, 2)" }, ...levels };
  expect(chanceOf(oddsOf("f14(d20)", undefined, others), 0)).toBe("1/1");
  expect(() => oddsOf("f14(d100000)", undefined, others)).toThrow(
    expect.objectContaining({ code: "odds-too-costly" }),
  );
});
