import { expect, test } from "vitest";
import { isRuleError, recorded, seeded } from "../../runtime/index.js";
import { fraction, parseFraction, plus, textOf } from "../support/fraction.js";
import { compileText, programOf } from "../support/index.js";
import { isLong } from "../support/length.js";
import { RANDOM_INPUTS, randomRuleset } from "../support/random-rules.js";

const RULES = isLong ? 1000 : 120;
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

/** The chance of each result over every sequence of faces that is not too rare, and of the rest. */
function likelyRolls(run) {
  const chances = new Map();
  let rest = 0;
  for (const waiting = [{ faces: [], chance: 1 }]; waiting.length > 0;) {
    const { faces, chance } = waiting.pop();
    let [used, wanted] = [0, 0];
    const roll = (sides) => faces[used++] ?? ((wanted ||= sides), spare.roll(sides));
    const key = JSON.stringify(run({ roll }));
    if (wanted === 0) chances.set(key, (chances.get(key) ?? 0) + chance);
    else if (chance < 2e-5) rest += chance;
    else
      for (let face = 1; face <= wanted; face++)
        waiting.push({ faces: [...faces, face], chance: chance / wanted });
  }
  return { chances, rest };
}

const spare = seeded(1);
const ENDLESS = ["2d4rr1", "2d4!", "2d5!(2)", "2d4ro1!kh1", "3d4rr2dl1", "d6rr1!(5+)", "2d66kl1"];
const USES = [
  "TERM",
  "roll(given)",
  "count(f >= 3 for f in faces(TERM))",
  "highest(faces(TERM), 2)",
  "max(count(f == v for f in pool) for v in 1..4)",
];

test.each(ENDLESS)("the odds of %s agree with a replay of all but its rarest rolls", (term) => {
  for (const use of USES) {
    const it = {
      inputs: { given: "dice" },
      steps: use.includes("pool") ? { pool: `faces(${term})` } : undefined,
      formula: use.replace("TERM", term),
    };
    const program = programOf(compileText(`rules: ${JSON.stringify({ it })}`));
    const rule = program.ruleset.rules.get("it");
    const { chances, rest } = likelyRolls((dice) => program.run(rule, { given: term }, dice));
    const { odds, unresolved } = program.odds(rule, { given: term });
    const exact = new Map(odds.map((row) => [JSON.stringify(row.value), row.probability]));
    expect(rest, use).toBeLessThan(0.02);
    expect(unresolved, use).toBeLessThan(1e-11);
    for (const key of new Set([...chances.keys(), ...exact.keys()])) {
      const excess = (exact.get(key) ?? 0) - (chances.get(key) ?? 0);
      expect(excess > -1e-9 && excess < rest + 1e-9, `${key} of ${use}`).toBe(true);
    }
  }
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
