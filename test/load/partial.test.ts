import { expect, test } from "vitest";
import { compile, memoryFiles } from "../../compiler/index.js";
import { load } from "../../compiler/load/index.js";
import { Reporter, toJson } from "../../compiler/source/diagnostic.js";
import { seeded } from "../../runtime/dice.js";
import { isLong, SEED } from "../support/length.js";
import { houseRule, KITE_DUEL } from "./support.js";

const RULESET = `id: test
title: Test
enums:
  size: [small, large]
constants:
  limit: 10
rules:
  climb:
    inputs: {height: integer}
    steps:
      doubled: height * 2
    formula: doubled + limit
  soar:
    formula: climb(3)
  weigh:
    inputs: {body: size}
    formula: if body == large then 2 else 1
  rest:
    formula: 1
`;

function checked(files, target = "a.yaml") {
  const { analysis, diagnostics, ruleset } = compile(target, memoryFiles(files));
  expect(ruleset).toBeUndefined();
  return {
    analysis,
    rules: [...analysis.model.rules.keys()].toSorted(),
    places: diagnostics.map(toJson).map(({ code, line }) => `${code} ${line}`),
  };
}
const edited = (from, to) => checked({ "a.yaml": RULESET.replace(from, to) });

test.each([
  ["doubled + limit", "[doubled", "bad-yaml 12", ["rest", "weigh"]],
  ["doubled + limit", "", "empty-value 12", ["rest", "weigh"]],
  ["formula: doubled", "formla: doubled", "unknown-key 12", ["rest", "weigh"]],
  ["    steps:", "     steps:", "bad-indentation 10", ["rest", "weigh"]],
  ["limit: 10", "limit: *ten", "unknown-anchor 6", ["rest", "weigh"]],
  ["[small, large]", "[small, large", "bad-yaml 4", ["climb", "rest", "soar"]],
  ["  climb:", "  Climb:", "bad-name 8", ["rest", "weigh"]],
  ["formula: 1", "formula: 1\n    formula: 2", "duplicate-key 20", ["climb", "soar", "weigh"]],
  ["  weigh:", "  div\n  weigh:", "bad-yaml 15", ["climb", "rest", "soar", "weigh"]],
  ["  weigh:", "  weigh", "bad-yaml 15", ["climb", "rest", "soar"]],
  ["title: Test", "title:", "empty-value 2", ["climb", "rest", "soar", "weigh"]],
  ["id: test\n", "", "missing-key 1", ["climb", "rest", "soar", "weigh"]],
  ["  limit", "\tlimit", "indented-with-other-space 6", ["climb", "rest", "soar", "weigh"]],
  ["rules:", "---\nrules:", "second-document 7", ["climb", "rest", "soar", "weigh"]],
])("with %j as %j, there is one message and a model of the rest", (from, to, place, rules) => {
  expect(edited(from, to)).toMatchObject({ places: [place], rules });
});

test("a mistake in a formula is still told while another rule is half typed", () => {
  const text = RULESET.replace("doubled + limit", "").replace("formula: 1", "formula: 1 + nothing");
  expect(checked({ "a.yaml": text }).places).toEqual(["empty-value 12", "unknown-name 19"]);
});

test("a chart of a scene says nothing when the scene is at fault", () => {
  const text = `${RULESET}scenes:
  race:
    figures: {kite: {}}
    actions: {soar: {ends_turn: true}}
    ends: {done: {when: round > 1}}
    setups: {duel: {figures: {a: kite}}}
diagrams:
  odds: {draw: chart, each: "n in 1..2", chance: race.duel, of: done}
`;
  expect(compile("a.yaml", memoryFiles({ "a.yaml": text })).ruleset).toBeDefined();
  expect(checked({ "a.yaml": text.replace("round > 1", "nothing") }).places).toEqual([
    "unknown-name 24",
  ]);
  expect(checked({ "a.yaml": text.replace("doubled + limit", "") }).places).toEqual([
    "empty-value 12",
  ]);
});

test("a name typed in full-width letters is offered in ordinary ones", () => {
  const files = memoryFiles({ "a.yaml": RULESET.replace("body: size", "body: ｓｉｚｅ") });
  expect(compile("a.yaml", files).diagnostics[0].hint).toBe("Did you mean `size`?");
});

test("a half-typed rule keeps its inputs and steps", () => {
  const { inputs, steps } = edited("doubled + limit", "").analysis.unsoundRules.get("climb");
  expect([...inputs, ...steps].map(({ name }) => name)).toEqual(["height", "doubled"]);
});

test.each([
  ["a path that is half typed", "change:\n  rules.cli: 1", "unknown-path 5"],
  ["a change with no value", "change:\n  constants.limit:", "empty-value 5"],
  ["a rule with no value", "rules:\n  dive:", "empty-value 5"],
])("a house rule with %s has its base's model", (_, body, place) => {
  const files = { "a.yaml": RULESET, "house.yaml": houseRule(body, "./a.yaml") };
  expect(checked(files, "house.yaml")).toMatchObject({
    places: [place],
    rules: ["climb", "rest", "soar", "weigh"],
  });
});

test("a house rule is not blamed for a change to what its faulty base has lost", () => {
  const files = {
    "a.yaml": RULESET.replace("limit: 10", "limit: [10"),
    "house.yaml": houseRule("change:\n  constants.limit: 12", "./a.yaml"),
  };
  expect(checked(files, "house.yaml")).toMatchObject({
    places: ["bad-yaml 6"],
    rules: ["rest", "weigh"],
  });
});

test("a faulty file of a folder leaves the others in the model", () => {
  const files = { "ruleset.yaml": RULESET, "more.yaml": new Uint8Array([0xff, 0x41]) };
  expect(checked(files, ".")).toMatchObject({
    places: ["not-utf8 1"],
    rules: ["climb", "rest", "soar", "weigh"],
  });
});

test("no slip in the YAML of a sound ruleset brings a message from the checker", () => {
  const dice = seeded(SEED);
  const pick = (all) => all[dice.roll(all.length) - 1];
  const slips = [
    (line) => ` ${line}`,
    (line) => line.slice(2),
    (line) => line.trimStart(),
    (line) => line.replace(":", ""),
    (line) => line.replace(/:.*/, ":"),
    (line) => line.replace(": ", pick([': "', ": [", ": *"])),
    // A name that is cut short is really gone, and the checker is right to miss it.
    (line) => line.slice(0, Math.max(line.indexOf(":"), dice.roll(line.length + 1))),
    (line) => `${line}\n${line}`,
  ];
  let partial = 0;
  for (let round = 0; round < (isLong ? 20_000 : 60); round++) {
    const lines = KITE_DUEL.split("\n");
    const at = dice.roll(lines.length) - 1;
    const files = memoryFiles({ "a.yaml": lines.with(at, pick(slips)(lines[at])).join("\n") });
    const reporter = new Reporter();
    if (!load("a.yaml", files, reporter, {})?.isPartial) continue;
    partial++;
    const { diagnostics } = compile("a.yaml", files);
    expect(diagnostics.map(toJson)).toEqual(reporter.diagnostics.map(toJson));
  }
  expect(partial).toBeGreaterThan(20);
});
