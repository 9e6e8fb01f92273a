import { end, takeStock, testEndings } from "./endings.js";
import type { Figure } from "./figure.js";
import type { Game } from "./game.js";
import type { Head } from "./link-action.js";
import { newPrompt, NO_CHOICES, type Seat } from "./move.js";
import { isAimable, isFor } from "./openness.js";
import { resetRound, resetTurn } from "./values.js";

// Each function that starts a stage restores the values that reset in it, and then lines up the
// actions that happen in it.

export function startScene(game: Game): void {
  game.stage = "start";
  const actions = game.scene.automatic.start;
  if (actions !== undefined) lineUp(game, game.figures, actions);
}

function startRound(game: Game): void {
  game.phase = game.turn = 0;
  game.acted = false;
  if (game.scene.preparesRounds === true || game.round === 1 || game.observer !== undefined) {
    prepareRound(game);
    if (!isIdle(game)) return;
  }
  startTurn(game, 0);
}

function prepareRound(game: Game): void {
  const actions = game.scene.automatic.round_start;
  game.stage = "round_start";
  game.observer?.staged("round_start");
  renew(game);
  if (actions !== undefined) lineUp(game, game.order, actions);
}

function renew(game: Game): void {
  const { round, code } = game;
  // In the first round the values are fresh, and a setup may have given its own.
  if (round > 1 && (resetRound(game) || code.timed)) takeStock(game);
  if (game.ending !== null || (round > 1 && !code.reorders)) return;
  if (game.hooks?.reorder) game.hooks.reorder();
  else reorder(game, game.figures);
}

/** Gives the turn to the first figure from `place` on that is still in. */
function startTurn(game: Game, place: number): void {
  const { order, scene } = game;
  for (; place < order.length; place++) {
    const figure = order[place];
    if (figure === undefined || figure.out === true) continue;
    game.turn = place;
    if (scene.preparesTurns === true || game.observer !== undefined) prepareTurn(game, figure);
    else game.stage = "turn";
    return;
  }
  endPhase(game);
}

function prepareTurn(game: Game, figure: Figure): void {
  const actions = game.scene.automatic.turn_start;
  game.stage = "turn_start";
  game.observer?.staged("turn_start");
  if (resetTurn(game, figure)) takeStock(game);
  if (actions !== undefined) lineUp(game, [figure], actions);
  if (isIdle(game)) game.stage = "turn";
}

export function endTurn(game: Game): void {
  game.stage = "turn_end";
  const actions = game.scene.automatic.turn_end;
  if (actions !== undefined) lineUp(game, game.order.slice(game.turn, game.turn + 1), actions);
}

function endPhase(game: Game): void {
  const { phases, automatic } = game.scene;
  if (game.phase + 1 < phases) {
    game.phase++;
    return startTurn(game, 0);
  }
  game.stage = "round_end";
  if (automatic.round_end !== undefined) lineUp(game, game.order, automatic.round_end);
}

function endRound(game: Game): void {
  if (game.scene.endings !== undefined && testEndings(game, true)) return;
  if (game.acted === false) return end(game, "stalemate", null);
  game.round++;
  startRound(game);
}

/** Whether nothing is left to happen in the stage, and play has not ended. */
function isIdle(game: Game): boolean {
  return game.stack.length === 0 && game.ending === null;
}

/** Moves on until there is a turn to take, something to happen by itself, or a round to end. */
export function nextStages(game: Game): void {
  const { stage } = game;
  if (stage === "turn_end") startTurn(game, game.turn + 1);
  else if (stage === "round_end") endRound(game);
  else if (stage === "turn_start") game.stage = "turn";
  else if (stage === "round_start") startTurn(game, 0);
  else startRound(game);
}

/** Each figure is to take each action against each target. The first to do so goes on last. */
function lineUp(game: Game, takers: readonly Figure[], actions: readonly Head[]): void {
  const { stack, figures } = game;
  const bottom = stack.length;
  for (const figure of takers) {
    for (const action of actions) {
      if (figure.out || !isFor(game, action, { figure, reason: "forced" })) continue;
      for (const target of figures) {
        if (isAimable(action, figure, target, false))
          stack.push(newPrompt(figure, "forced", action.alone, [target], NO_CHOICES, 0));
      }
    }
  }
  game.reverseFrom(bottom);
}

/** A figure's initiative as it is worked out now. One that is out has none. */
export function initiativeOf({ figure, kind, view }: Seat): number | null {
  return figure.out || kind.order === undefined ? null : kind.order(view);
}

/** Figures in the order of their turns: highest initiative first, ties as written. */
export function inOrder(figures: readonly Figure[]): Figure[] {
  return figures.toSorted((a, b) => (b.initiative ?? 0) - (a.initiative ?? 0));
}

/** Works out the initiative of these figures, and sorts everyone. */
export function reorder(game: Game, figures: readonly Figure[]): void {
  for (const seat of game.seats)
    if (seat.kind.order && figures.includes(seat.figure))
      seat.figure.initiative = initiativeOf(seat);
  game.order = inOrder(game.figures);
}
