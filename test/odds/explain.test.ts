import { describe, expect, test } from "vitest";
import { explanationText } from "../../runtime/explain.js";
import { scripted } from "../../runtime/index.js";
import { compileText, programOf } from "../support/index.js";

const program = programOf(
  compileText(`
tables:
  wind: {inputs: {mph: {type: integer, unit: mph}}, rows: {0-10: 0, 11-30: 2}}
rules:
  bonus:
    inputs: {diving: boolean}
    modifiers:
      dive: {when: diving, add: 2}
      charm: {add: 1, stacks_as: luck}
      blessing: {add: 3, stacks_as: luck}
  test:
    inputs: {flight_bonus: integer, mph: integer}
    requires: {flying: {when: flight_bonus > 0, else: You cannot fly.}}
    outcomes:
      up: {when: d20 + flight_bonus > 19, text: You gain height., then: {lift: 2d6 + wind(mph)}}
      down: {}`),
);
const explain = (name: string, inputs, faces: number[] = []) =>
  program.explain(program.ruleset.rules.get(name), inputs, scripted(faces));
const all = (reason) => [reason, ...reason.children.flatMap(all)];

test("a roll reads as a game master would say it", () => {
  const explanation = explain("test", { flightBonus: 11, mph: 12 }, [14, 3, 4]);
  const text = explanationText(explanation);
  expect(text).toContain("d20 (14) + flight bonus 11 = 25, beats 19");
  expect(text).toContain("Outcome: Up. You gain height.");
  expect(text).toContain("Lift: 2d6 (3, 4) + wind 2 = 9");
  expect(
    all(explanation)
      .filter(({ kind }) => kind === "dice")
      .map(({ faces }) => faces),
  ).toEqual([[14], [3, 4]]);
  expect(all(explanation).find(({ kind }) => kind === "table")).toMatchObject({
    name: "wind",
    row: ["11–30"],
    value: 2,
  });
});

test("each modifier applied, did not, or was outstacked", () => {
  const { result, children } = explain("bonus", { diving: false });
  expect(result).toBe(3);
  expect(children.map(({ name, status }) => [name, status])).toEqual([
    ["dive", "not-applied"],
    ["charm", "outstacked"],
    ["blessing", "applied"],
  ]);
});

test("a refusal gives its reason", () => {
  expect(explanationText(explain("test", { flightBonus: 0, mph: 0 }))).toContain("You cannot fly.");
});

describe("an explanation words a formula as a sheet does, with this run's values", () => {
  const told = (formula: string, faces: number[] = []) => {
    const made = programOf(
      compileText(`
records:
  kite: {fields: {span: {type: integer, unit: ft, default: 4}, ragged: {type: boolean, default: yes}, tail: optional integer}}
rules:
  lift: {inputs: {kite: kite, gust: integer}, formula: gust + 1}
  it:
    inputs: {kite: kite, foe: kite, a: integer, b: integer, c: integer}
    formula: ${JSON.stringify(formula)}`),
    );
    const inputs = { kite: {}, foe: { ragged: false, tail: 2 }, a: 5, b: 3, c: 4 };
    return explanationText(made.explain(made.ruleset.rules.get("it"), inputs, scripted(faces)));
  };

  test.each([
    ["min(a, b, c)", "It: the lowest of A 5, B 3 and C 4 = 3"],
    ["floor(a / 2)", "It: A 5 ÷ 2, rounded down = 2"],
    ["kite.span", "It: your span 4 ft"],
    ["kite.tail otherwise b", "It: B 3"],
    ["kite.ragged and foe.tail != none", "It: yes, as you are ragged and foe has a tail"],
    ["foe.ragged or a < b", "It: no, as foe is not ragged and A 5 is at least B 3"],
    [
      "if a < 0 then 1 else if b > 2 then 2 else 3",
      "It: 2, as B 3 is over 2 and A 5 is at least 0",
    ],
    [
      "sum(n * b for n in 1..3 if n != 2)",
      "It: the total of (the number 1 × B 3 = 3; the number 3 × B 3 = 9) = 12",
    ],
    ["lift(foe, a - b)", "It: foe's lift 3\n  Foe's lift for A 5 − B 3 = 2: gust 2 + 1 = 3"],
  ])("%s", (formula, text) => expect(told(formula)).toBe(text));

  test("dice show their number and their faces", () => {
    expect(told("(b)d6 + d66", [1, 2, 3, 4, 5])).toBe("It: 3d6 (1, 2, 3) + d66 (4, 5) = 51");
  });

  test("brackets never stand within brackets", () => {
    expect(told("2 * (d6 + a)", [4])).toBe("It: 2 × (d6 showing 4 + A 5) = 18");
    expect(told("a * (b + c * (a - b))")).not.toMatch(/\([^()]*\(|\[/);
  });

  test("a loop tells its first 20 turns", () => {
    const turns = Array.from(
      { length: 20 },
      (_, at) => `the number ${at + 1} + 1 = ${at + 2}`,
    ).join("; ");
    expect(told("sum(n + 1 for n in 1..30)")).toBe(`It: the total of (${turns}; …) = 495`);
  });
});

test("a label with a colon, a bracket or a template's marks stays whole, and is on its node", () => {
  const label = "Wits: `quick` ${x} \\ (or not)?";
  const made = programOf(
    compileText(
      `rules: {it: {steps: {wits: {label: ${JSON.stringify(label)}, formula: d6}}, formula: wits + 1}}`,
    ),
  );
  const { text, children } = made.explain(made.ruleset.rules.get("it"), {}, scripted([2]));
  expect(children).toMatchObject([{ label, children: [{ kind: "dice", label: "d6" }] }]);
  expect(text).toBe(`It: w${label.slice(1)} 2 + 1 = 3`);
});

test("a great tree of calls keeps its beginning, and is cut short after that", () => {
  const rules = Array.from(
    { length: 15 },
    (_, at) => `  r${at + 1}: {formula: r${at}() + r${at}()}`,
  );
  const made = programOf(compileText(`rules:\n  r0: {formula: 1}\n${rules.join("\n")}`));
  const explanation = made.explain(made.ruleset.rules.get("r15"), {});
  const nodes = all(explanation);
  expect(explanation.result).toBe(2 ** 15);
  expect(nodes[15].name).toBe("r0");
  expect(nodes.length).toBeLessThan(10_100);
  expect(nodes.at(-1).kind).toBe("more");
});
