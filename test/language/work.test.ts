import { expect, test } from "vitest";
import { MOST_WORK } from "../../runtime/limits.js";
import { compileText, packageOf } from "../support/index.js";

test("a rule that shares a callee with a loop of any length has the whole limit on each call", () => {
  const { once } = packageOf(
    compileText(`
rules:
  heavy: {inputs: {n: integer}, formula: "if n > 0 then n else sum(k for k in 1..100000)"}
  once: {inputs: {n: integer}, formula: heavy(n) + 1}
  many: {inputs: {all: list of integer}, formula: sum(heavy(n) for n in all)}
`),
  );
  for (let work = 0; work <= MOST_WORK; work += 100000)
    expect(once({ n: 0 })).toBe((100000 * 100001) / 2 + 1);
});
