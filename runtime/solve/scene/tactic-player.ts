import { isRuleError } from "../../errors.js";
import { playMove } from "../../scene/actions.js";
import { checkpoint } from "../../scene/checkpoint.js";
import type { Game, Hooks } from "../../scene/game.js";
import type { Move } from "../../scene/move.js";
import { carryOut, open } from "../../scene/play.js";
import { answerWithNoLine, moveByTactic } from "../../scene/tactics.js";
import { Ints } from "../columns.js";
import { answerIn } from "../report.js";
import { MOST_STEPS, type Play, type Player } from "./players.js";
import { FAULTS, useOf, type Solvable } from "./start.js";

/** Counts the actions that are taken. */
class UseCounter implements Hooks {
  readonly reorder = undefined;
  uses = new Ints();

  began(move: Move): void {
    const use = useOf(move);
    this.uses.set(use, this.uses.get(use) + 1);
  }
}

/** Plays by the figures' tactics, on one game that is put back each time. */
export function tacticPlayer(
  scene: Solvable,
  { game, question, isOpen, after, lastRound }: Play,
): Player {
  const unopened = checkpoint(game);
  const isPrepared = isOpen || opensWithoutDice(game);
  const restore = isPrepared ? checkpoint(game) : unopened;
  const mostSteps = MOST_STEPS * game.figures.length;
  const hooks = (game.hooks = new UseCounter());
  return (dice, counter, uses) => {
    restore();
    game.dice = dice;
    hooks.uses = uses;
    try {
      if (!isPrepared) open(game);
      if (after !== undefined) carryOut(scene.rolling, game, { act: after });
      if (!playsToEnd(game, lastRound, mostSteps)) return 0;
    } catch (error) {
      if (!isRuleError(error) || FAULTS.includes(error.code)) throw error;
      counter.fail(error);
      return 0;
    }
    counter.add(answerIn(question, question.answer(), game.round));
    return game.round;
  };
}

/** Opens a game, and plays up to the first action. Gives whether that is the same every time. */
function opensWithoutDice(game: Game): boolean {
  let rolls = 0;
  game.dice = { roll: () => (rolls++, 1) };
  try {
    open(game);
    while (game.round === 1 && game.top === undefined && game.step());
  } catch (error) {
    // Each game will meet it again, if it does not depend on these dice.
    if (isRuleError(error)) return false;
    throw error;
  }
  return rolls === 0;
}

function playsToEnd(game: Game, lastRound: number, mostSteps: number): boolean {
  for (let round = game.round, steps = 0; game.ending === null; steps++) {
    const prompt = game.stepOrAsk();
    if (prompt !== undefined) {
      const move = moveByTactic(game, prompt);
      if (move !== undefined) playMove(game, prompt, move);
      else answerWithNoLine(game, prompt);
    } else if (game.round !== round) {
      if ((round = game.round) > lastRound) return false;
      steps = 0;
    }
    if (steps > mostSteps) return false;
  }
  return true;
}
