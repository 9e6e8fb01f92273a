import { expect, test } from "vitest";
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
