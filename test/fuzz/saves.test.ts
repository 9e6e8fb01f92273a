import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { engineOf } from "../../compiler/index.js";
import { ENGLISH } from "../../compiler/wording/language.js";
import { seeded } from "../../runtime/dice.js";
import { openEncounter } from "../../runtime/encounter.js";
import { openGame, startGame, textOf } from "../../runtime/saved/index.js";
import { kiteSkirmish } from "../scenes/support.js";
import { compilePath, programOf } from "../support/index.js";
import { answerOf } from "./answers.js";
import { isLong, SEED } from "../support/length.js";
import { jsonMutator } from "./mutate-json.js";

const MUTANTS = isLong ? 5_000 : 120;
const stored = (game) => JSON.parse(JSON.stringify(game));

/** Tries each use of a damaged save. A use may be refused, but must then change nothing. */
function crashesOf(saves, open, uses) {
  const mutate = jsonMutator(SEED);
  const counts = { refused: 0, opened: 0 };
  const crashes = new Map();
  for (let n = 0; n < MUTANTS; n++) {
    const { mutant, change } = mutate(saves[n % saves.length]);
    try {
      const game = answerOf(() => open(mutant));
      counts[typeof game === "string" ? "refused" : "opened"]++;
      if (typeof game === "string") continue;
      for (const use of uses) {
        const before = JSON.stringify(game);
        const isRefused = answerOf(() => void use(game, seeded(n))) !== undefined;
        expect(isRefused && JSON.stringify(game) !== before).toBe(false);
      }
      // Whatever was accepted and played on must open again.
      expect(open(stored(game)).log).toHaveLength(game.log.length);
    } catch (error) {
      crashes.set(error.stack.split("\n").slice(0, 3).join(), `mutant ${n}: ${change}`);
    }
  }
  expect(Math.min(counts.refused, counts.opened)).toBeGreaterThan(0);
  return [...crashes];
}

test.each([
  ["skirmish", "two_on_one", kiteSkirmish],
  ["fight", "duel", "d20-aerial"],
])(`a damaged save of %s.%s, from seed ${SEED}, is refused or plays on`, (scene, setup, target) => {
  const program = programOf(compilePath(target));
  const rules = program.sceneRules(program.ruleset.scenes.get(scene));
  const dice = seeded(SEED);
  const played = startGame(rules, setup, dice, { explainer: engineOf(program) });
  const saves = [];
  while (saves.length < 6 && played.state.ending === null) {
    if (saves.length === 3) played.set({ round: 2, order: played.state.order.toReversed() }, dice);
    else played.act("tactic", dice);
    saves.push(stored(played));
  }
  const say = (id, slots) => ENGLISH.say(id, slots);
  const crashes = crashesOf(saves, (save) => openGame(rules, save), [
    (game) => game.differences,
    (game) => game.story().map(({ told }) => textOf(told, say)),
    (game) => [game.mayDecline, game.options()],
    (game, rolls) => game.act("tactic", rolls),
    (game, rolls) => game.set({ endTurn: true }, rolls),
    ...Array(4).fill((game) => game.undo()),
    (game, rolls) => game.act("tactic", rolls),
  ]);
  expect(crashes).toEqual([]);
});

test.each(["0.1.0-duel.json", "0.1.0-fall.json"])(
  `a damaged %s of either format, from seed ${SEED}, is refused or plays on`,
  (name) => {
    const save = JSON.parse(readFileSync(new URL(`../fixtures/saves/${name}`, import.meta.url)));
    const engine = engineOf(programOf(compilePath(save.ruleset)));
    const [{ rule, inputs }] = save.log;
    const crashes = crashesOf(
      [save, stored(openEncounter(engine, save))],
      (saved) => openEncounter(engine, saved),
      [
        (game) => [game.differences, game.state, game.log],
        (game) => [game.carried(rule), game.asked(rule), game.unmet(rule)],
        (game, rolls) => game.apply(rule, {}, rolls),
        (game, rolls) => game.apply(rule, inputs, rolls),
        ...Array(4).fill((game) => game.undo()),
      ],
    );
    expect(crashes).toEqual([]);
  },
);
