import { deepStrictEqual } from "node:assert";
import { describe, expect, test } from "vitest";
import { seeded } from "../../runtime/dice.js";
import { openGame, startGame } from "../../runtime/saved/index.js";
import { playMove } from "../../runtime/scene/actions.js";
import { newGame } from "../../runtime/scene/index.js";
import { plainValues, stateOf } from "../../runtime/scene/state.js";
import { answerByTactic, moveByTactic } from "../../runtime/scene/tactics.js";
import { bystanderWatch, randomMove } from "../scenes/random-play.js";
import { kiteSkirmish } from "../scenes/support.js";
import { bundledIds, compilePath, programOf } from "../support/index.js";

/** For each scene, shared among its setups. */
const GAMES = 2000;
/** Random players may circle for ever, so they get this many choices. */
const RANDOM_CHOICES = 40;
/** Tactics must bring a game to its end within this many. */
const TACTIC_CHOICES = 20_000;

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Runs `play` for each seed, and says which seed failed. */
function eachSeed(count, play) {
  for (let seed = 1; seed <= count; seed++) {
    try {
      play(seed);
    } catch (error) {
      throw new Error(`With the seed ${seed}: ${error.message}`, { cause: error });
    }
  }
}

/** A random answer to a prompt, and the command that says the same. */
function randomAnswer(game, prompt, random) {
  if (prompt.reason === "offer" && random.roll(3) === 1)
    return { command: "decline", make: () => game.decline(prompt) };
  const move = randomMove(game, prompt, random);
  if (move === undefined)
    throw new Error(`${prompt.figure.name} must choose, and nothing is open.`);
  return {
    make: () => game.take(prompt, move),
    get command() {
      const free = (move.action.choices ?? []).filter(
        ({ key, values }) => values && !Object.hasOwn(prompt.given, key),
      );
      const choices = Object.fromEntries(free.map(({ key }) => [key, move.choices[key]]));
      const target = move.action.at ? move.target.name : null;
      return { action: move.key, target, choices: plainValues(choices) };
    },
  };
}

/** Gives up after `choices` choices. With none left to make, the game must have an ending. */
function playOn(game, choices, answer) {
  for (let made = 0; made < choices; made++) {
    const prompt = game.advance();
    if (prompt === undefined && game.ending === null) throw new Error("The game has stuck.");
    if (prompt === undefined) return;
    answer(prompt);
  }
  game.advance();
}

describe.each([["kite-skirmish", kiteSkirmish], ...bundledIds.map((id) => [id, id])])(
  "%s",
  (_id, target) => {
    const program = programOf(compilePath(target));
    const scenes = [...program.ruleset.scenes.values()];

    test("gives each of its scenes a setup", () => {
      expect(scenes.filter(({ setups }) => setups.size === 0)).toEqual([]);
    });

    for (const scene of scenes) {
      const rules = program.sceneRules(scene);
      const share = (games) => Math.ceil(games / scene.setups.size);

      describe.each([...scene.setups.values()])(`${scene.name}.$name`, ({ setup }) => {
        test("random play never crashes or sticks, and changes no figure that is not named", () => {
          const watchOf = bystanderWatch(scene);
          let choices = 0;
          eachSeed(share(GAMES), (seed) => {
            const random = seeded(seed + GAMES);
            const game = newGame(
              rules,
              setup,
              seeded(seed),
              seed % 4 === 0 ? watchOf() : undefined,
            );
            const hasTactics = game.figures.every(({ tactic }) => tactic !== null);
            // Tactics take half of the games some way in, to where random players seldom get.
            if (hasTactics && seed % 8 >= 4)
              playOn(game, random.roll(RANDOM_CHOICES), (prompt) => answerByTactic(game, prompt));
            playOn(game, RANDOM_CHOICES, (prompt) => {
              choices++;
              randomAnswer(game, prompt, random).make();
            });
          });
          expect(choices).toBeGreaterThan(0);
        });

        test.runIf(setup.figures.every(({ tactic }) => tactic))(
          "tactics finish the game, from wherever random play has left it",
          () => {
            eachSeed(share(200), (seed) => {
              const [game, random] = [newGame(rules, setup, seeded(seed)), seeded(seed + GAMES)];
              playOn(game, seed % RANDOM_CHOICES, (prompt) =>
                randomAnswer(game, prompt, random).make(),
              );
              playOn(game, TACTIC_CHOICES, (prompt) => answerByTactic(game, prompt));
              expect(game.ending).not.toBeNull();
            });
          },
        );

        test.runIf(setup.figures.every(({ tactic }) => tactic))(
          "a move that is run to its end at once leaves what stepping through it does",
          () => {
            eachSeed(share(40), (seed) => {
              const [stepped, run] = [0, 1].map(() => newGame(rules, setup, seeded(seed)));
              playOn(stepped, RANDOM_CHOICES, (prompt) => answerByTactic(stepped, prompt));
              playOn(run, RANDOM_CHOICES, (prompt) => {
                const move = moveByTactic(run, prompt);
                if (move) playMove(run, prompt, move);
                else answerByTactic(run, prompt);
              });
              // Once a scene is over, only a ruling could need what was under way.
              const over = run.ending === null ? {} : { stack: [] };
              expect({ ...stateOf(run), ...over }).toEqual({ ...stateOf(stepped), ...over });
            });
          },
        );

        test("undo, save and reopen give the same state", () => {
          eachSeed(share(10), (seed) => {
            const [dice, random] = [seeded(seed), seeded(seed + GAMES)];
            const game = newGame(rules, setup, seeded(seed));
            const saved = startGame(rules, setup, dice);
            const states = [];
            playOn(game, RANDOM_CHOICES / 2, (prompt) => {
              const { command, make } = randomAnswer(game, prompt, random);
              states.push(throughJson(saved.state));
              saved.act(command, dice);
              make();
            });
            const reopened = openGame(rules, throughJson(saved));
            expect(reopened.state).toEqual(stateOf(game));
            for (const state of states.toReversed()) {
              reopened.undo();
              expect(reopened.state).toEqual(state);
            }
          });
        });

        test("a state that goes through JSON plays on the same", () => {
          const pure = program.scene(scene);
          eachSeed(share(30), (seed) => {
            const [dice, random] = [seeded(seed), seeded(seed + GAMES)];
            const game = newGame(rules, setup, seeded(seed));
            let state = throughJson(pure.start(setup, dice));
            playOn(game, RANDOM_CHOICES, (prompt) => {
              deepStrictEqual(state, stateOf(game));
              const { command, make } = randomAnswer(game, prompt, random);
              const isListed = ({ open, action, target: at }) =>
                open && action === command.action && at === command.target;
              expect(command === "decline" || pure.options(state).some(isListed)).toBe(true);
              state = throughJson(pure.act(state, command, dice));
              make();
            });
            expect(state).toEqual(stateOf(game));
          });
        });
      });
    }
  },
);
