import { expect, test } from "vitest";
import { packageModules } from "../../compiler/emit/package.js";
import { compileText, programOf } from "../support/index.js";
import { sceneOf, sceneText, table } from "./support.js";

const RULES = `
rules:
  jab: {outcomes: {hit: {then: {damage: 1}}}}
  hook: {outcomes: {hit: {then: {damage: 2}}}}
  slam: {outcomes: {hit: {then: {damage: 9}}}}`;
const SCENE = `
figures: {boxer: {tracks: {guard: {type: integer, min: 0, default: 5}}}}
requires: {upright: {when: guard > 0, else: You are down.}}
after: {wears_down: {then: {target.guard: target.guard - result.damage}}}
actions: {jab: {}, hook: {}, slam: {}}
setups: {bout: {figures: {a: boxer, b: boxer}}}`;

test("a package prints what a scene states once only once, under the ruleset's name for it", () => {
  const { statements } = packageModules(programOf(compileText(sceneText(SCENE, RULES)))).find(
    ({ path }) => path === "lib/scenes",
  );
  const having = (text) =>
    statements.filter(({ value = "" }) => value.includes(text)).map(({ name }) => name);
  expect(having("You are down.")).toEqual(["upright"]);
  expect(having("result.damage")).toEqual(["wearsDown"]);
  expect(having("wears_down: wearsDown")).toEqual(["jab", "hook", "slam"]);
});

test("an error in a shared step names the action that it happened in", () => {
  expect(() => table(sceneOf(SCENE, RULES), "bout").act("slam")).toThrow("slam made guard -4");
});

test("each value that an entry sets is worked out from the state before any is set", () => {
  const scene = sceneOf(`
figures: {imp: {tracks: {x: {type: integer, default: 1}, y: {type: integer, default: 2}}}}
between: {gap: {type: integer, default: 7, mutual: true}}
actions:
  mix: {then: {x: y, y: x, gap: x + 10, target.x: target.gap, target.y: target.x + y}}
setups: {pair: {figures: {a: imp, b: imp}}}`);
  expect(table(scene, "pair").act("mix").values).toMatchObject({
    "a.x": 2,
    "a.y": 1,
    "a.b.gap": 11,
    "b.x": 7,
    "b.y": 3,
  });
});
