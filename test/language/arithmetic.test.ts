import fc from "fast-check";
import { expect, test } from "vitest";
import { floorOf, fraction, minus, over, plus, times, type Fraction } from "../support/fraction.js";
import { compileText, packageOf } from "../support/index.js";

const valueOf = (formula: string, inputs = {}) => {
  const types = Object.keys(inputs).map(
    (name) => `${name}: ${name === "x" ? "number" : "integer"}`,
  );
  return packageOf(
    compileText(`rules:\n  it:\n    inputs: {${types.join(", ")}}\n    formula: "${formula}"`),
  ).it(inputs);
};

test.each([
  ["floor(0.29 * 100)", 29],
  ["0.1 + 0.2 == 0.3", true],
  ["0.1 + 0.2", 0.3],
  ["1 / 49 * 49 == 1", true],
  ["ceil(0.07 * 100)", 7],
  ["(1000.1 - 1000) * 1000", 100],
  ["round(2.5)", 3],
  ["round(-2.5)", -3],
  ["round(-5 / 2)", -3],
  ["round(1.005 * 100)", 101],
  ["trunc(-7 / 2)", -3],
  ["floor(-7 / 2)", -4],
  ["mod(-1, 4)", 3],
  ["mod(1, -4)", -3],
  ["mod(0.3, 0.1)", 0],
  ["sqrt(0.09)", 0.3],
  ["1 / 3", 1 / 3],
  ["0.0001 * 0.001", 1e-7],
  ["floor(999999999999999 / 2)", 499999999999999],
  ["clamp(7, 1, 5) - abs(-2)", 3],
  ["2 + 3 * 4 - 6 / 2", 11],
  ["2 × 3 – 6 ÷ 2 + ½", 3.5],
  ["0.1 * 3 in [0.3]", true],
  ["sum(0.1 for i in 1..10)", 1],
])("%s is %s", (formula, expected) => {
  expect(valueOf(formula)).toBe(expected);
});

test.each([
  "-n",
  "n * -3",
  "ceil(n - 0.5)",
  "mod(-4, 2) + n * -1",
  "round(-1 / 4)",
  "n / -2",
  "min(n, 1) * -1",
  "trunc(-0.5)",
])("%s is 0, and not −0", (formula) => {
  expect(valueOf(formula, { n: 0 })).toBe(0);
  expect(valueOf(formula, { n: -0 })).toBe(0);
});

test.each([
  ["1 / n", { n: 0 }, "division-by-zero"],
  ["mod(1, n)", { n: 0 }, "division-by-zero"],
  ["1 / (x + 0.2 - 0.3)", { x: 0.1 }, "division-by-zero"],
  ["sqrt(n)", { n: -1 }, "negative-root"],
  ["n * n", { n: 1e8 }, "overflow"],
  ["n * n - n * n + 1", { n: 1e8 }, "overflow"],
  ["1 / x", { x: 1e-300 }, "overflow"],
  ["sum(n for i in 1..100)", { n: 1e15 }, "overflow"],
  ["max(i for i in 1..n)", { n: 0 }, "empty-list"],
  ["sum(i for i in 1..n)", { n: 1e9 }, "over-limit"],
  ["count(sum(j for j in 1..n) > i for i in 1..n)", { n: 1e4 }, "over-limit"],
])("%s with %o is an error that names the rule", (formula, inputs, code) => {
  expect(() => valueOf(formula, inputs)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(/^it /) }),
  );
});

interface Term {
  text: string;
  /** Undefined after a division by zero. */
  exact?: Fraction;
}

const negated = ([a, b]: Fraction): Fraction => [-a, b];
const magnitude = (round) => (x: Fraction) => (x[0] < 0n ? negated(round(negated(x))) : round(x));
const ROUNDINGS = {
  floor: floorOf,
  ceil: (x: Fraction) => negated(floorOf(negated(x))),
  trunc: magnitude(floorOf),
  round: magnitude((x: Fraction) => floorOf(plus(x, fraction(1, 2)))),
};
const OPERATORS = { "+": plus, "-": minus, "*": times, "/": over };

const leaf = fc.oneof(
  fc.integer({ min: -60, max: 120 }).map((n): Term => ({ text: `(${n})`, exact: fraction(n) })),
  fc
    .integer({ min: 1, max: 40 })
    .map((n): Term => ({ text: String(n / 20), exact: fraction(n, 20) })),
  fc
    .integer({ min: 1, max: 99 })
    .map((n): Term => ({ text: String(n / 10), exact: fraction(n, 10) })),
);

function term(depth: number): fc.Arbitrary<Term> {
  if (depth === 0) return leaf;
  const inner = term(depth - 1);
  return fc.oneof(
    fc
      .tuple(inner, fc.constantFrom("+", "-", "*", "/"), fc.oneof(inner, leaf))
      .map(([a, operator, b]) => ({
        text: `(${a.text} ${operator} ${b.text})`,
        exact:
          a.exact && b.exact && !(operator === "/" && b.exact[0] === 0n)
            ? OPERATORS[operator](a.exact, b.exact)
            : undefined,
      })),
    fc.tuple(fc.constantFrom("floor", "ceil", "trunc", "round"), inner).map(([name, a]) => ({
      text: `${name}(${a.text})`,
      exact: a.exact && ROUNDINGS[name](a.exact),
    })),
  );
}

test("random expressions round and compare as exact fractions do", () => {
  const terms = fc
    .sample(term(3), { numRuns: 3000, seed: 20 })
    .filter(({ exact }) => exact && exact[1] < 1e7);
  const rules = terms.map(({ text, exact }, index) => {
    const written = `${exact[0]} / ${exact[1]}`;
    return `  r${index}: {formula: "[floor(${text}), ceil(${text}), round(${text}), if ${text} == ${written} and ${text} >= ${written} and not ${text} < ${written} then 1 else 0]"}`;
  });
  const built = packageOf(compileText(`rules:\n${rules.join("\n")}`));
  expect(terms.length).toBeGreaterThan(2500);
  terms.forEach(({ text, exact }, index) => {
    const expected = [ROUNDINGS.floor, ROUNDINGS.ceil, ROUNDINGS.round].map((round) =>
      Number(round(exact)[0]),
    );
    expect(built[`r${index}`](), text).toEqual([...expected, 1]);
  });
});
