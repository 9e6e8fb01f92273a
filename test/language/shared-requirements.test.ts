import { expect, test } from "vitest";
import { compile } from "../../compiler/index.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { scripted } from "../../runtime/dice.js";
import { compileText, packageOf, programOf } from "../support/index.js";

const rules = `
id: base
title: Base
rules:
  charge:
    inputs: {speed: integer, target: optional integer}
    requires: {room: {when: speed < 100}}
    outcomes: {done: {then: {gap: target otherwise 0}}}
  ram:
    inputs: {speed: integer}
    outcomes: {done: {then: {force: speed}}}
  glide:
    inputs: {speed: integer}
    requires: {moving: {when: speed >= 0}}
    outcomes: {done: {}}
  rest: {outcomes: {done: {}}}
  drag: {formula: 2}
  lore: {text: Wind is weather.}
`;
const sharing = (list: string, when = "speed > drag()") =>
  `${rules}requires:\n  moving: {when: ${when}, else: You are still., rules: [${list}]}\n`;
const house = (edits: string, base = sharing("charge, ram")) =>
  compile(
    "house.yaml",
    memoryFiles({
      "base.yaml": base,
      "house.yaml": `id: house\ntitle: House\nextends: ./base.yaml\n${edits}\n`,
    }),
  );
const messages = ({ diagnostics }) => diagnostics.map(({ message }) => message);

test("it follows each listed rule's own requirements, unless one has its name", () => {
  const compilation = compileText(sharing("charge, ram, glide, ram"));
  const { charge, ram, glide } = packageOf(compilation);
  expect(charge({ speed: 2 }).unmet).toEqual(["moving"]);
  expect(ram({ speed: 2 }).unmet).toEqual(["moving"]);
  expect(ram({ speed: 3 }).outcome).toBe("done");
  expect(glide({ speed: 0 }).outcome).toBe("done");
  const { requires, rules: checked } = compilation.ruleset;
  expect(requires.get("moving").rules).toEqual(["charge", "ram"]);
  expect(checked.get("charge").body.requires.map(({ name, shared }) => [name, shared])).toEqual([
    ["room", undefined],
    ["moving", requires.get("moving")],
  ]);
});

test("it narrows an optional for the rule", () => {
  const text = sharing("charge", "target != none").replace("target otherwise 0", "target + 1");
  expect(packageOf(compileText(text)).charge({ speed: 1, target: 4 }).gap).toBe(5);
});

test.each([
  ["rma", "There is no rule called `rma`."],
  ["lore", "`lore` has no `outcomes`, `formula` or `modifiers`, so `moving` cannot refuse it."],
  ["rest", "The requirement `moving` reads `speed`, which the rule `rest` does not have."],
])("listing %s is one error", (name, message) => {
  expect(messages(compileText(sharing(`charge, ${name}`)))).toEqual([message]);
});

test("a house rule changes it, adds to it and takes from it", () => {
  const outcome = (edits: string, base?: string) =>
    packageOf(house(edits, base)).ram({ speed: 1 }).outcome;
  expect(outcome("change: {requires.moving.ref: p. 3}")).toBe("refused");
  expect(outcome("change: {requires.moving.when: speed > 0}")).toBe("done");
  expect(outcome("remove: [requires.moving]")).toBe("done");
  expect(outcome("remove: [requires.moving.rules.ram]")).toBe("done");
  expect(outcome("remove: [rules.charge]")).toBe("refused");
  expect(outcome("add: {rules.ram.requires.moving: {when: speed > 0}}")).toBe("done");
  expect(outcome("add: {requires.moving.rules.ram: {}}", sharing("charge"))).toBe("refused");
  expect(outcome("requires: {fast: {when: speed > 5, rules: [ram]}}", rules)).toBe("refused");
});

test("a house rule that looks for it inside a rule is told where it is", () => {
  const [{ hint }] = house("remove: [rules.ram.requires.moving]").diagnostics;
  expect(hint).toContain("`requires.moving.rules.ram`");
});

test("a rule that gives a value stops where a requirement is unmet, and so do its odds", () => {
  const program = programOf(
    compileText(`rules:
  haul:
    inputs: {load: optional integer}
    steps: {spare: 10 - (load otherwise 0)}
    requires:
      given: {when: load != none}
      light: {when: spare >= 0, else: That is too heavy.}
    formula: d4 + load`),
  );
  const haul = program.ruleset.rules.get("haul");
  expect(program.run(haul, { load: 10 }, scripted([3]))).toBe(13);
  expect(() => program.run(haul, { load: null }, scripted([3]))).toThrow(/given is not met\.$/);
  expect(() => program.run(haul, { load: 11 }, scripted([3]))).toThrow(
    /light is not met\. That is too heavy\./,
  );
  expect(program.odds(haul, { load: 2 }).odds.map(({ value }) => value)).toEqual([3, 4, 5, 6]);
  expect(() => program.odds(haul, { load: 11 })).toThrow(/too heavy/);
});
