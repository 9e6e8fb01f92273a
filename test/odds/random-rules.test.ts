import { expect, test } from "vitest";
import { isRuleError, recorded, seeded } from "../../runtime/index.js";
import { fraction, parseFraction, plus, textOf } from "../support/fraction.js";
import { compileText, programOf } from "../support/index.js";
import { RANDOM_INPUTS, randomRuleset } from "../support/random-rules.js";

const RULES = Number(process.env.RANDOM_RULES ?? 400);
const MOST_PATHS = 3000;

function outcomeOf(run) {
  try {
    return { result: run() };
  } catch (error) {
    if (!isRuleError(error)) throw error;
    return { error: error.message };
  }
}

/** Runs a rule on every sequence of faces. Undefined where there are too many. */
function everyRoll(run) {
  const paths = [];
  for (let path = []; paths.length < MOST_PATHS;) {
    let used = 0;
    const outcome = outcomeOf(() =>
      run({ roll: (sides) => (path[used++] ??= { sides, face: 1 }).face }),
    );
    paths.push({
      ...outcome,
      chance: fraction(
        1,
        path.reduce((ways, { sides }) => ways * sides, 1),
      ),
    });
    while (path.length > 0 && path.at(-1).face === path.at(-1).sides) path.pop();
    if (path.length === 0) return paths;
    path.at(-1).face++;
  }
  return undefined;
}

function tally(paths, of) {
  const chances = new Map();
  for (const { result, error, chance } of paths) {
    const key = error ? "unresolved" : JSON.stringify(of ? result[of] : result);
    chances.set(key, plus(chances.get(key) ?? fraction(0), chance));
  }
  return {
    unresolved: "0/1",
    ...Object.fromEntries([...chances].map(([key, chance]) => [key, textOf(chance)])),
  };
}

function* randomRules() {
  for (let seed = 0; seed < RULES; seed++) {
    const text = randomRuleset(seed);
    const program = programOf(compileText(text));
    yield {
      seed,
      program,
      rule: program.ruleset.rules.get("it"),
      note: `seed ${seed}: ${text.split("\n").at(-2)}`,
    };
  }
}

test("odds equal a replay of the plain function over every roll, and make exactly 1", () => {
  let compared = 0;
  for (const { program, rule, note } of randomRules()) {
    const paths = everyRoll((dice) => program.run(rule, RANDOM_INPUTS, dice));
    if (paths === undefined) continue;
    for (const of of rule.body.kind === "outcomes"
      ? ["outcome", "x", "y", "kite", "shown"]
      : [undefined]) {
      const { result: odds } = outcomeOf(() => program.odds(rule, RANDOM_INPUTS, { of }));
      const rows = [
        ...(odds?.odds ?? []).map((row) => [JSON.stringify(row.value), row.fraction]),
        ["unresolved", odds?.unresolvedFraction ?? "1/1"],
      ];
      expect(Object.fromEntries(rows), `${of} of ${note}`).toEqual(tally(paths, of));
      expect(rows.map(([, text]) => parseFraction(text)).reduce(plus)).toEqual([1n, 1n]);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(RULES);
});

test("an explanation has the plain result, from the same faces, and is plain JSON", () => {
  const facesIn = (reason) => [...(reason.faces ?? []), ...reason.children.flatMap(facesIn)];
  const rising = (faces) => faces.toSorted((a, b) => a - b);
  for (const { seed, program, rule, note } of randomRules()) {
    const [plainDice, explainedDice] = [recorded(seeded(seed)), recorded(seeded(seed))];
    const plain = outcomeOf(() => program.run(rule, RANDOM_INPUTS, plainDice));
    const { result: explanation, error } = outcomeOf(() =>
      program.explain(rule, RANDOM_INPUTS, explainedDice),
    );
    expect({ result: explanation?.result, error }, note).toEqual(plain);
    expect(explainedDice.rolled, note).toEqual(plainDice.rolled);
    if (error) continue;
    expect(JSON.parse(JSON.stringify(explanation)).result).toEqual(plain.result);
    expect(JSON.stringify(explanation), note).not.toMatch(/undefined|NaN|\[object/);
    expect(rising(facesIn(explanation)), note).toEqual(
      rising(plainDice.rolled.map(({ face }) => face)),
    );
  }
});
