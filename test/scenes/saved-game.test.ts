import { expect, test } from "vitest";
import { compile, engineOf } from "../../compiler/index.js";
import { diskFiles } from "../../compiler/build/disk.js";
import { ENGLISH } from "../../compiler/wording/language.js";
import { scripted, seeded } from "../../runtime/index.js";
import { openGame, startGame, STORY_MESSAGES, textOf } from "../../runtime/saved/index.js";
import { programOf } from "../support/index.js";
import { kiteSkirmish } from "./support.js";

function rulesWith(...set) {
  const program = programOf(compile(kiteSkirmish, diskFiles(), { set, examples: false }));
  return { program, rules: program.sceneRules(program.ruleset.scenes.get("skirmish")) };
}
const { program, rules } = rulesWith();
const stored = (game) => JSON.parse(JSON.stringify(game));
const say = (id, slots) => ENGLISH.say(id, slots);

/** Red has +7, so 10 hits the 14 that a cut needs. Blue's 1 and +2 is a fumble. */
function played(options?) {
  const game = startGame(rules, "two_on_one", undefined, options);
  game.act({ action: "cut" }, scripted([10, 4]));
  game.act({ action: "cut" }, scripted([1]));
  return game;
}

test("the log tells the fight, with the dice and what they were for", () => {
  const game = played({ explainer: engineOf(program) });
  game.act("decline");
  const lines = game.story(2).filter(({ minor }) => !minor);
  expect(lines.map(({ indent, told }) => "  ".repeat(indent) + textOf(told, say))).toEqual([
    "  red: Cut at blue",
    "    Total: rolled 10 on d20",
    "    Damage: rolled 4 on d6",
    "    Hit (damage 4)",
    "    blue’s line: 8 → 4",
    "blue’s turn",
    "  blue: Cut at red",
    "    Total: rolled 1 on d20",
    "    Fumble",
    "  red declines Snap",
    "green’s turn",
  ]);
  expect(lines.filter(({ kind }) => kind === "dice").map(({ figure }) => figure)).toEqual([
    "red",
    "red",
    "blue",
  ]);
});

test("each message of a story is in the catalogue, and uses all its slots", () => {
  for (const [id, slots] of Object.entries(STORY_MESSAGES)) {
    const text = say(id, Object.fromEntries(slots.map((slot) => [slot, `<${slot}>`])));
    for (const slot of slots) expect(text).toContain(`<${slot}>`);
  }
});

test("over random games, undo, redo, saving and reopening give the same states, and nothing differs", () => {
  for (let seed = 0; seed < 25; seed++) {
    const dice = seeded(seed);
    let game = startGame(rules, "two_on_one", dice);
    const states = [stored(game.state)];
    const gold = { name: "gold", kind: "kite", stats: states[0].figures.red.stats, tactic: "bold" };
    while (game.state.ending === null) {
      if (states.length === 3) game.set({ figures: [gold], endTurn: true }, dice);
      else game.act("tactic", dice);
      states.push(stored(game.state));
      game = openGame(rules, stored(game));
    }
    expect(game.differences).toEqual([]);
    for (const state of states.toReversed().slice(1))
      expect([game.undo() && game.state]).toEqual([state]);
    expect(game.undo()).toBeUndefined();
    while (game.redo());
    expect(game.state).toEqual(states.at(-1));
  }
});

test("a command that fails leaves no trace, and a new one ends what could be redone", () => {
  const game = played();
  const before = stored(game);
  expect(() => game.act({ action: "cut" })).toThrow("First it must decline or take snap");
  expect(stored(game)).toEqual(before);
  game.undo();
  game.set({ values: { mph: 9 } });
  expect([game.mayRedo, game.log.length]).toEqual([false, 3]);
});

test("under changed rules a save goes on from its values, and names the steps that differ", () => {
  const later = rulesWith("rules.cut.outcomes.hit.then.damage=d6 + 1").rules;
  const game = openGame(later, stored(played({ fingerprint: "a" })), { fingerprint: "b" });
  expect(game.state.figures.blue.tracks.line).toBe(4);
  const message =
    "Step 2 (red: cut) would now come out differently: result.damage was 4, and is now 5.";
  expect(game.differences).toEqual([{ step: 2, message }]);
  // The same fingerprint says that the rules are the same, so the finding is not worked out again.
  expect(openGame(rules, stored(game), { fingerprint: "b" }).differences).toEqual([
    { step: 2, message },
  ]);
});

test("a value that the rules no longer allow stops play until it is set", () => {
  const game = openGame(rulesWith("scenes.skirmish.world.mph.max=6").rules, {
    ...stored(played()),
    state: { ...played().state, world: { mph: 9 } },
  });
  expect(() => game.act("decline")).toThrow("mph is 9, which the rules do not allow");
  expect(() => game.set({ endTurn: true })).toThrow("mph is 9, which the rules do not allow");
  game.set({ values: { mph: 6 } });
  game.act("decline");
  expect(game.state.acting).toBe("green");
});

test.each([{}, { result: null }])(
  "a waiting action that lacks its result is dropped: %j",
  (more) => {
    const save = stored(played());
    const { result: _, ...cut } = save.state.stack[0];
    save.state.stack[0] = { ...cut, next: "after.frays", ...more };
    const game = openGame(rules, save);
    game.act("decline");
    expect([game.state.acting, game.state.stack]).toEqual(["green", []]);
  },
);

test.each([
  ["state", (save) => delete save.state.figures.red, "Its state is damaged"],
  ["step", (save) => (save.log[1].events[0] = { kind: "action" }), "Step 2 is damaged"],
  ["roll", (save) => (save.log[1].events[1].purpose = 8), "Step 2 is damaged"],
  ["setup", (save) => delete save.log[0].start.figures, "Step 1 is damaged"],
  ["start", (save) => save.log.shift(), "must begin with the start"],
  ["format", (save) => (save.format = 3), "format 3"],
])("a save with a damaged %s is refused", (_, damage, message) => {
  const save = stored(played());
  damage(save);
  expect(() => openGame(rules, save)).toThrow(message);
});

test("a step takes no more room among fifty figures than among three", () => {
  const sizeOfStep = (count) => {
    const { stats } = played().state.figures.red;
    const figures = Array.from({ length: count }, (_, n) => ({
      name: `k${n}`,
      kind: "kite",
      stats,
    }));
    const game = startGame(rules, { figures });
    return JSON.stringify(game.act({ action: "closeIn", target: "k1" }, scripted([15, 1]))).length;
  };
  expect(sizeOfStep(50)).toBe(sizeOfStep(3));
});
