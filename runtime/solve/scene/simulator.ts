import { seeded } from "../../dice.js";
import { tidy } from "../../arithmetic.js";
import { Counter, estimateOf, Z_95, type Counts, type Estimate } from "../../odds/estimate.js";
import { moveOf } from "../../scene/commands.js";
import { BEST } from "../../scene/tactics.js";
import { Ints } from "../columns.js";
import { solutionOf } from "./odds.js";
import { graphPlayer, type Player } from "./players.js";
import { questionOf, type Asked } from "./question.js";
import {
  choiceOf,
  gameAt,
  isState,
  usesOf,
  type ActionUse,
  type Choice,
  type Solvable,
  type Start,
} from "./start.js";
import { tacticPlayer } from "./tactic-player.js";

export interface SimulationOptions {
  readonly runs: number;
  readonly seed: number;
  readonly of?: Asked;
  /** From a state in play: the move to make first. */
  readonly after?: Choice;
  /** A game that goes on for more rounds than this is counted as never ending. It is 1,000 unless given. */
  readonly maxRounds?: number;
}

export interface SceneEstimate extends Estimate {
  /** The mean of the round in which the scene ends, over the games that did. */
  readonly meanRounds?: number;
  readonly meanRoundsMargin?: number;
  readonly actions: readonly ActionUse[];
}

/** What one block of games came to. It is plain JSON, so that it can pass between threads. */
export interface Block extends Counts {
  readonly index: number;
  /** The sum of the last rounds of the games that ended, and of their squares. */
  readonly rounds: number;
  readonly squares: number;
  readonly uses: readonly number[];
}

/** Games in blocks. Each block has its own seed, so any thread may play any block. */
export interface Simulator {
  readonly blocks: number;
  /** Plays the block at an index from 0 to `blocks - 1`. */
  play(index: number): Block;
  /** The blocks may come in any order. */
  estimate(blocks: readonly Block[]): SceneEstimate;
}

const BLOCK_SIZE = 1000;

export function simulatorOf(scene: Solvable, start: Start, options: SimulationOptions): Simulator {
  const { runs, seed, of, maxRounds = 1000 } = options;
  const game = gameAt(scene, scene.rolling, start);
  const question = questionOf(scene.rolling, game, of);
  const { prompt } = game;
  // A command may leave things unsaid, and the solver's choices do not.
  const after =
    prompt && typeof options.after === "object"
      ? choiceOf(moveOf(scene.rolling, game, prompt, options.after), prompt)
      : options.after;
  const play = {
    game,
    question,
    isOpen: isState(start),
    after,
    lastRound: game.round + maxRounds - 1,
  };
  const useCount = game.figures.length * game.scene.actions.size;
  const mixer = seeded(seed);
  const firstSeed = mixer.roll(2 ** 26) * 2 ** 26 + mixer.roll(2 ** 26);
  let player: Player | undefined;
  const newPlayer = (): Player =>
    game.figures.some(({ tactic }) => tactic === BEST)
      ? graphPlayer(solutionOf(scene, start, { of, weighsStart: after !== undefined }), play)
      : tacticPlayer(scene, play);

  return {
    blocks: Math.ceil(runs / BLOCK_SIZE),
    play(index) {
      player ??= newPlayer();
      const count = Math.max(0, Math.min(BLOCK_SIZE, runs - index * BLOCK_SIZE));
      const [dice, counter, uses] = [seeded(firstSeed + index), new Counter(), new Ints(useCount)];
      let [rounds, squares] = [0, 0];
      for (let run = 0; run < count; run++) {
        const last = player(dice, counter, uses);
        rounds += last;
        squares += last * last;
      }
      const used = Array.from({ length: useCount }, (_, use) => uses.get(use));
      return { ...counter.counts(count), index, rounds, squares, uses: used };
    },
    estimate(blocks) {
      const counter = new Counter();
      const sumOf = (part: (block: Block) => number | undefined): number =>
        blocks.reduce((sum, block) => sum + Number(part(block)), 0);
      for (const { values, errors } of blocks.toSorted((a, b) => a.index - b.index)) {
        for (const { value, count } of values) counter.add(value, count);
        for (const error of errors) counter.fail(error, error.count);
      }
      const counts = counter.counts(sumOf((block) => block.runs));
      const ended = counts.values.reduce((sum, { count }) => sum + count, 0);
      const mean = sumOf(({ rounds }) => rounds) / ended;
      const variance = Math.max(0, sumOf(({ squares }) => squares) / ended - mean ** 2);
      return {
        ...estimateOf(counts, seed, question.format),
        ...(ended > 0 && {
          meanRounds: tidy(mean),
          meanRoundsMargin: Z_95 * Math.sqrt(variance / ended),
        }),
        actions: usesOf(game, (use) => tidy(sumOf(({ uses }) => uses[use]) / counts.runs)),
      };
    },
  };
}

export function simulate(scene: Solvable, start: Start, options: SimulationOptions): SceneEstimate {
  const simulator = simulatorOf(scene, start, options);
  return simulator.estimate(
    Array.from({ length: simulator.blocks }, (_, index) => simulator.play(index)),
  );
}
