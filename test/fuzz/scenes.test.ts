import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compile, memoryFiles } from "../../compiler/index.js";
import { renderHtml, sheetModels } from "../../compiler/sheets/index.js";
import { seeded } from "../../runtime/dice.js";
import { openGame, startGame } from "../../runtime/saved/index.js";
import { kiteSkirmish } from "../scenes/support.js";
import { kiteDuelText } from "../support/index.js";
import { answerOf, GARBLED } from "./answers.js";
import { isLong, SEED } from "../support/length.js";
import { mutator } from "./mutate.js";

const [RULES, SCENE] = readFileSync(kiteSkirmish, "utf8").split(/(?=^scenes:)/m);

/** Plays a setup, saves it, and asks for its odds. It gives how far it got. */
function tryOut(program, scene, setup, seed) {
  const [rules, dice] = [program.sceneRules(scene), seeded(seed)];
  const game = answerOf(() => startGame(rules, setup, dice));
  if (typeof game === "string") return "refused";
  answerOf(() => {
    while (game.log.length < 30 && game.state.ending === null) game.act("tactic", dice);
  });
  expect(openGame(rules, JSON.parse(JSON.stringify(game))).differences).toEqual([]);

  const solver = program.solver(scene);
  answerOf(() => solver.simulate(setup, { runs: 5, seed, maxRounds: 20 }));
  const odds = answerOf(() => solver.odds(setup, { fractions: false, maxStates: 3000 }));
  if (typeof odds === "string") return "played";
  const total = odds.odds.reduce((sum, { probability }) => sum + probability, 0);
  expect(total + odds.unresolved).toBeCloseTo(1, 8);
  return "solved";
}

test(`mutants of a scene from seed ${SEED} give a diagnostic, or are played, solved and printed`, () => {
  const mutate = mutator(SEED);
  let [text, solved] = [SCENE, 0];
  for (let n = 0; n < (isLong ? 20_000 : 100); n++) {
    // A mutant that compiles is built upon for a while.
    if (n % 50 === 0) text = SCENE;
    const mutant = mutate(text);
    const files = memoryFiles({ "kite-duel.yaml": kiteDuelText, "game.yaml": RULES + mutant });
    try {
      const compilation = compile("game.yaml", files);
      const { program, diagnostics } = compilation;
      for (const { message, hint = "" } of diagnostics) expect(message + hint).not.toMatch(GARBLED);
      for (const scene of program?.ruleset.scenes.values() ?? []) {
        const [setup] = scene.setups.keys();
        const reached = tryOut(program, scene, setup, n);
        if (reached === "refused") continue;
        for (const sheet of sheetModels(compilation))
          expect(renderHtml(sheet)).not.toMatch(GARBLED);
        text = mutant;
        if (reached === "solved") solved++;
      }
    } catch (error) {
      throw new Error(`Mutant ${n}:\n${mutant}`, { cause: error });
    }
  }
  expect(solved).toBeGreaterThan(5);
});
