import { describe, expect, test } from "vitest";
import { FreeTable } from "../../compiler/web/play/free/free-table.js";
import { diceOf } from "../../compiler/web/play/dice/rehearse.js";
import { Referee } from "../../compiler/web/referee/referee.js";
import { evaluateRules } from "../../compiler/web/referee/rules.js";
import { playableOf } from "../../compiler/web/referee/ruleset-data.js";
import { matching } from "../../compiler/web/shared/search.js";
import { scripted } from "../../runtime/dice.js";
import { newGame, openScene } from "../../runtime/scene/index.js";
import { viewFrom } from "../../runtime/scene/move.js";
import { compileText, programOf } from "../support/index.js";

const RULES = `
enums: {band: [near, far], side: [bow, stern]}
records:
  ship:
    fields: {guns: integer, reach: {type: integer, unit: ft}}
    presets: {sloop: {guns: 0, reach: 30}, brig: {guns: 0, reach: 50}}
rules:
  contest:
    inputs: {mine: integer, theirs: integer}
    formula: (d2 + mine) - (d2 + theirs)
  board:
    inputs: {ship: ship, foe: ship}
    steps:
      lead: contest(ship.guns, foe.guns)
    outcomes:
      taken: {when: lead > 0}
      repelled: {}
scenes:
  battle:
    figures:
      ship:
        tracks: {sunk: {type: boolean, default: false}, mast: {type: integer, default: 12}}
        out: sunk
    between:
      gap: {type: integer, unit: ft, default: 40, mutual: true}
      facing: {type: side, default: bow}
    given: {ship: actor, foe: target}
    actions:
      board: {ends_turn: true, then: {target.sunk: result.outcome == taken}}
    tactics: {bold: {board: {}}}
    setups:
      duel:
        figures: {red: {is: sloop, tactic: bold}, blue: {is: brig, tactic: bold}}
        values: {blue.red.facing: stern}
`;
const withMap = (keys) => `${RULES}diagrams:\n  chart: {draw: map, ${keys}}\n`;

function linked(text = RULES) {
  const { data, script } = playableOf(programOf(compileText(text)));
  const rules = evaluateRules(data, script);
  const scene = rules.scenes.get("battle");
  return { rules, scene, play: openScene(scene.rules) };
}

test("each die of a contest goes to the figure whose number is added to it", () => {
  const { rules, scene, play } = linked();
  const rehearse = (dice, listener) => play.act(play.start("duel"), "tactic", dice, listener);
  expect(diceOf(rules, { about: scene.rules.about, rehearse }, [])).toMatchObject([
    { sides: 2, owner: "red", purpose: ["Board", "Lead"] },
    { sides: 2, owner: "blue", purpose: ["Board", "Lead"] },
  ]);
});

test("the first to board wins four times in seven", () => {
  // Each try succeeds 1 time in 4, so red wins (1/4) / (1 - 9/16).
  const { rules, play } = linked();
  const { odds, estimate } = new Referee(rules).winners("battle", play.start("duel"));
  expect(estimate).toBeUndefined();
  expect(odds.find(({ value }) => value === "red").probability).toBeCloseTo(4 / 7, 9);
});

describe("an action's chances", () => {
  const text = RULES.replace(
    "      repelled: {}",
    "      tied: {when: lead == 0}\n      repelled: {}",
  ).replace(
    /    actions:\n.*\n.*\n/,
    `    actions:
      board: {ends_turn: true, again: result.outcome == tied, before: {guns: {offer: [fire], to: target}}}
      fire: {offered: true, then: {target.sunk: d4 == 4}}
    tactics: {bold: {fire: {}, board: {}}}
`,
  );
  const question = { command: { action: "board" }, isForced: false, of: "outcome" };

  test("count what comes before its rule, and every rerun", () => {
    // The guns sink 1 boarder in 4. With ties rolled again, the rest win half the time.
    const { rules, play } = linked(text);
    const { odds, stopped } = new Referee(rules).action("battle", play.start("duel"), question);
    expect(stopped).toBeCloseTo(1 / 4, 12);
    expect(Object.fromEntries(odds.map(({ value, probability }) => [value, probability]))).toEqual({
      taken: expect.closeTo(3 / 8, 12),
      repelled: expect.closeTo(3 / 8, 12),
    });
  });

  test("are those of one run where nothing comes first", () => {
    const { rules, play } = linked();
    const { odds } = new Referee(rules).action("battle", play.start("duel"), question);
    expect(odds.find(({ value }) => value === "taken").probability).toBeCloseTo(1 / 4, 12);
  });

  test("take an offer to be declined in a scene with no tactics", () => {
    const { rules, play } = linked(
      text.replace(/    tactics:.*\n/, "").replaceAll(", tactic: bold", ""),
    );
    const { odds, stopped } = new Referee(rules).action("battle", play.start("duel"), question);
    expect([stopped, ...odds.map(({ probability }) => probability)]).toEqual([0, 0.5, 0.5]);
  });
});

test("a ruling sets the round or the order, which must name each figure once", () => {
  const { play } = linked();
  const state = play.start("duel");
  expect(play.set(state, { order: ["blue", "red"] })).toMatchObject({
    order: ["blue", "red"],
    acting: "red",
  });
  expect(play.set(state, { round: 4 })).toMatchObject({ round: 4, acting: "red" });
  expect(() => play.set(state, { round: 0 })).toThrow("above 0");
  for (const order of [["red"], ["red", "blue", "red"], "red"])
    expect(() => play.set(state, { order })).toThrow("names each figure once");
});

test("a map reads the scene as an action does", () => {
  const { scene } = linked(
    withMap(`scene: battle, each: band in band, radius: "actor.reach * (if band == far then 2 else 1)",
      distance: gap, bearing: target.facing, bearings: {bow: 0, stern: 180}, height: mast`),
  );
  const game = newGame(scene.rules, scene.rules.about.setups.duel, scripted([]));
  const view = viewFrom(game, ...game.figures);
  const [map] = scene.tracker.maps;
  expect(map.rings.radii(view)).toEqual([30, 60]);
  expect([map.distance(view), map.bearing(view), map.height(view)]).toEqual([40, "stern", 12]);
  expect(map).toMatchObject({ format: { unit: "ft" }, bearings: { stern: [180] } });
});

test.each([
  ["scene: battle", "bad-diagram"],
  ["scene: batle, distance: gap", "unknown-name"],
  ["scene: battle, distance: gap + d6", "dice-not-allowed"],
  ["scene: battle, distance: gap, each: band in band", "bad-diagram"],
  ["scene: battle, distance: gap, height: gap", "unknown-name"],
])("a map with %s is refused as %s", (keys, code) => {
  expect(compileText(withMap(keys)).diagnostics).toMatchObject([{ code }]);
});

test("with no turns, Undo takes back one value or one step, even in a game just opened", () => {
  const { engine } = linked().rules;
  const [ship, foe] = [30, 50].map((reach) => ({ guns: 0, reach }));
  const first = new FreeTable(engine);
  first.apply("board", { ship, foe }, scripted([2, 1]));
  first.enter("mine", 1);
  first.enter("mine", 12);
  const saved = JSON.parse(JSON.stringify(first));
  for (const table of [first, new FreeTable(engine, saved, saved.pending)]) {
    table.undo();
    expect([table.pending, table.encounter.log.length]).toEqual([{}, 1]);
    table.undo();
    expect(table.encounter.log).toEqual([]);
    table.redo();
    table.redo();
    expect([table.pending, table.encounter.log.length]).toEqual([{ mine: 12 }, 1]);
  }
});

test.each([
  ["maneuverability", "Manoeuvrability"],
  ["maneuver", "Manoeuvre check"],
  ["armor", "Armour class"],
])("a search for %s finds %s", (query, title) => {
  expect(matching([title, "Speed"], query, (each) => [each, ""])).toEqual([title]);
});
