import { expect, test } from "vitest";
import { houseRule } from "../load/support.js";
import { packageOf, programOf } from "../support/index.js";
import { errorsOf, overKites } from "./support.js";

test.each([
  ["change:\n  constants.stall_dc: fourteen", "bad-value", "whole number"],
  ["change:\n  tables.wind.rows.11-30.dc: lots", "bad-value", "whole number"],
  ["change:\n  rules.grounded.formula: limt != none", "unknown-name", "`limit`"],
  ["change:\n  rules.flight_bonus.examples.swift.expect: 8", "example-failed", "it is 7"],
  ["add:\n  tables.wind.rows.11-30.dcc: 4", "unknown-name", "`dc`"],
  [
    "add:\n  tables.wind.rows.11-20: {dc: 1}",
    "rows-overlap",
    "`tables.wind.rows.11-30` under `remove:`",
  ],
  ["remove:\n  - tables.wind.rows.11-30", "rows-gap", "Under `add:`"],
  ["remove:\n  - constants.stall_dc", "unknown-name", "Without `constants.stall_dc`"],
  ["remove:\n  - rules.flight_bonus", "unknown-name", "`rules.close_in.steps.mine` and 1 more"],
  ["remove:\n  - tables.wind.inputs", "missing-key", "`inputs`"],
])("%j gives one error, in the house rule", (body, code, words) => {
  const errors = errorsOf(overKites(body));
  expect(errors).toMatchObject([{ code, file: "house.yaml", line: 5 }]);
  expect(`${errors[0].message} ${errors[0].hint}`).toContain(words);
});

test("of several edits, the one at fault is named", () => {
  const errors = errorsOf(
    overKites(
      "change:\n  constants.stall_dc: 14\nadd:\n  enums.trick.dive: {}\n  enums.range.lost: {}",
    ),
  );
  expect(errors).toMatchObject([
    { code: "missing-row", line: 8, hint: expect.stringContaining("`tables.spot_dc.rows.lost:`") },
  ]);
});

test("a mistake of a parent is reported in the parent", () => {
  const errors = errorsOf(
    overKites("change: {constants.stall_dc: 14}", "./a.yaml", {
      "a.yaml": houseRule("remove: constants.gust_damage"),
    }),
  );
  expect(errors).toMatchObject([{ file: "a.yaml", line: 4 }]);
});

test("a whole-number constant may become a fraction where nothing minds", () => {
  expect(
    programOf(overKites("change: {constants.stall_dc: 12.5}")).ruleset.constants.get("stall_dc")
      .value,
  ).toBe(12.5);
});

test("a base's example may come out differently, and goes with what it names", () => {
  const { flightBonus, presets } = packageOf(
    overKites("change: {tables.size_modifier.rows.small: 3}"),
  );
  expect(flightBonus({ kite: presets.kite.swift })).toBe(9);
  const { rules } = programOf(overKites("remove: records.kite.presets.barge")).ruleset;
  expect([
    rules.get("close_in").examples.length,
    rules.get("flight_bonus").examples.length,
  ]).toEqual([0, 1]);
});

test("one's own preset works as an input, in an expression and in an example", () => {
  const { flightBonus, best, presets } = packageOf(
    overKites(`records: {kite: {presets: {mine: {size: medium, speed: 40}}}}
rules: {best: {formula: flight_bonus(mine)}}
add: {rules.flight_bonus.examples.mine: {given: {kite: mine}, expect: 3}}`),
  );
  expect([flightBonus({ kite: presets.kite.mine }), best({})]).toEqual([3, 3]);
});
