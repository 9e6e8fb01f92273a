import { expect, test } from "vitest";
import { renderMarkdown } from "../../compiler/sheets/index.js";
import { compilePath, compileText } from "../support/index.js";
import { sheetsOf } from "./support.js";

// Two archers shoot in turn. With chances p and q, the first wins p / (p + q - pq) of the time.
const ARCHERY = `id: archery
title: Archery
records:
  archer:
    fields: {skill: {type: integer, min: 0, max: 6}}
    presets: {poor: {skill: 1}, good: {skill: 3}}
scenes:
  duel:
    figures:
      archer:
        tracks: {life: {type: integer, default: 1}}
        out: life <= 0
    actions:
      shoot: {then: {target.life: "target.life - (if d6 <= actor.skill then 1 else 0)"}, ends_turn: true}
    tactics: {keen: {shoot: {}}}
    setups:
      even: {figures: {ann: {is: good, tactic: keen}, bob: {is: good, tactic: keen}}}
`;
const withGrid = (keys) =>
  compileText(
    `${ARCHERY}diagrams:\n  wins: {draw: grid, each: "own in [3, 6]", across: "foe in [poor, good]", ${keys}}\n`,
  );

test("a diagram prints who wins a setup, with values changed by path", () => {
  const grid = withGrid(
    "chance: duel.even, given: {ann.skill: own, bob.is: foe, ann.tactic: keen}, of: [bob]",
  );
  expect(renderMarkdown(sheetsOf(grid)[0])).toContain("| 3 | 14% | 33% |\n| 6 | 0% | 0% |");
});

test("a diagram prints the mean of a number as the scene ends", () => {
  const rowsOf = (of) =>
    renderMarkdown(
      sheetsOf(withGrid(`mean: duel.even, given: {ann.skill: own, bob.is: foe}, of: ${of}`))[0],
    );
  // A round ends the duel p + q - pq of the time, and Ann keeps her one life whenever she wins.
  expect(rowsOf("rounds")).toContain("| 3 | 1.7 | 1.3 |\n| 6 | 1 | 1 |");
  expect(rowsOf("ann.life")).toContain("| 3 | 0.9 | 0.7 |\n| 6 | 1 | 1 |");
});

test("a diagram says so where a scene has no mean, since it never ends", () => {
  const grid = withGrid("mean: duel.even, given: {ann.skill: 0, bob.skill: own - 3}, of: rounds");
  expect(renderMarkdown(sheetsOf(grid)[0])).toContain("| 3 | no end | no end |\n| 6 | 2 | 2 |");
});

test("a card prints it for its preset, and an ending can count", () => {
  const cards = compileText(`${ARCHERY}cards:
  archer:
    lines:
      wins: {chance: duel.even, given: {ann.is: archer}, of: [ann]}
      ends: {chance: duel.even, of: [last_standing]}
`);
  const card = renderMarkdown(sheetsOf(cards, { for: ["poor"] }).at(-1));
  expect(card).toContain("| **Wins** | 29% |\n| **Ends** | 100% |");
});

test.each([
  ["chance: duel.odd, of: [ann]", "unknown-name"],
  ["chance: duel.even, of: [cy]", "unknown-name"],
  ["mean: duel.even", "bad-diagram"],
  ["mean: duel.even, of: ann.side", "bad-diagram"],
  ["mean: duel, of: rounds", "unknown-name"],
  ["chance: duel.even", "bad-diagram"],
  ["chance: duel.even, of: [ann, stalemate]", "bad-diagram"],
  ["chance: duel.even, of: [ann], reroll: [bob]", "bad-diagram"],
  ["chance: duel.even, of: [ann], given: {ann.skil: own}", "unknown-name"],
  ["chance: duel.even, of: [ann], given: {ann.skill: foe}", "wrong-type"],
  ["chance: duel.even, of: [ann], given: {ann.skill: d6}", "dice-not-allowed"],
])("%s is refused", (keys, code) => {
  const errors = withGrid(keys).diagnostics.filter(({ severity }) => severity === "error");
  expect(errors.map((each) => each.code)).toEqual([code]);
});

test("a griffon that stalls at 350 ft has two saves of 40%", () => {
  const { ruleset, program } = compilePath("d20-aerial");
  const flyer = {
    ...ruleset.records.get("flyer").presets.get("griffon").value,
    motion: "stalling",
  };
  const { odds } = program.odds(ruleset.rules.get("whole_stall"), { flyer, altitude: 350 });
  expect(odds[0]).toMatchObject({ value: "recovered", fraction: "16/25" });
});
