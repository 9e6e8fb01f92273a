import { expect, test } from "vitest";
import { compileText, packageOf, programOf } from "../support/index.js";

const compilation = compileText(`
records:
  blade: {fields: {keen_edge: {type: integer, default: 0}}}
  hero: {fields: {main_hand: optional blade, spares: {type: list of blade, default: []}}}
rules:
  strike:
    inputs: {to_hit: {type: integer, default: 0}}
    outcomes: {hit: {when: d20 + to_hit > 10, then: {damage: 2d6}}, miss: {}}
  edge:
    inputs: {hero: hero}
    formula: (if hero.main_hand != none then hero.main_hand.keen_edge else 0) + sum(b.keen_edge for b in hero.spares)
`);
const { strike, edge, scripted } = packageOf(compilation);
const program = programOf(compilation);
const rule = program.ruleset.rules.get("strike");

const refusal = (message: string) => expect.objectContaining({ code: "bad-input", message });

test("a key in the ruleset's spelling is refused, where its default would have been used", () => {
  const error = refusal("strike: write toHit, not to_hit.");
  expect(() => strike({ to_hit: 5 })).toThrow(error);
  expect(() => program.odds(rule, { to_hit: 5 })).toThrow(error);
  expect(() => program.explain(rule, { to_hit: 5 })).toThrow(error);
});

test.each([
  [{ main_hand: {} }, "edge: write hero.mainHand, not main_hand."],
  [{ mainHand: { keen_edge: 1 } }, "edge: write hero.mainHand.keenEdge, not keen_edge."],
  [{ spares: [{ keen_edge: 1 }] }, "edge: write each of hero.spares.keenEdge, not keen_edge."],
])("so is one inside a record or a list: %j", (hero, message) => {
  expect(() => edge({ hero })).toThrow(refusal(message));
});

test("an app's own keys are still ignored, and so is the spelling beside the right key", () => {
  expect(strike({ toHit: 5, to_hit: -9, portrait: "x.png" }, scripted([6, 1, 2])).damage).toBe(3);
  expect(strike({ portrait: "x.png" }, scripted([6])).outcome).toBe("miss");
  expect(edge({ hero: { mainHand: { keenEdge: 2 }, spares: [{}, { keenEdge: 3 }] } })).toBe(5);
});

test.each(["damage", { field: "damage" }, scripted([1])])(
  "odds refuse %j as their options",
  (options) => {
    expect(() => program.odds(rule, {}, options)).toThrow(
      expect.objectContaining({ code: "bad-input" }),
    );
  },
);
