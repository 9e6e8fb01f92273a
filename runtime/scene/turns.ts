import type { Stage } from "./code.js";
import { end, takeStock, testEndings } from "./endings.js";
import type { Figure } from "./figure.js";
import type { Game } from "./game.js";
import type { Action } from "./link.js";
import { newPrompt, NO_CHOICES, type Seat } from "./move.js";
import { isAimable, isFor } from "./openness.js";
import { reset } from "./values.js";

/** Moves on until there is a turn to take, something to happen by itself, or a round to end. */
export function nextStages(game: Game): void {
  do nextStage(game);
  while (
    game.stage !== "turn" &&
    game.stage !== "round_end" &&
    game.stack.length === 0 &&
    game.ending === null
  );
}

/** Moves on from a stage in which nothing is left to happen. */
function nextStage(game: Game): void {
  switch (game.stage) {
    case "start":
      return enter(game, "round_start");
    case "round_start":
      return startTurn(game, 0);
    case "turn_start":
      return enter(game, "turn");
    case "turn":
      return enter(game, "turn_end");
    case "turn_end":
      return startTurn(game, game.turn + 1);
    case "round_end":
      if (testEndings(game, true)) return;
      if (!game.acted) return end(game, "stalemate", null);
      game.round++;
      return enter(game, "round_start");
  }
}

/** Gives the turn to the first figure from `place` on that is still in. */
function startTurn(game: Game, place: number): void {
  const { order } = game;
  while (place < order.length && order[place]?.out) place++;
  if (place < order.length) {
    game.turn = place;
    return enter(game, "turn_start");
  }
  if (game.phase + 1 >= (game.code.phases?.length ?? 1)) return enter(game, "round_end");
  game.phase++;
  startTurn(game, 0);
}

/** Starts a stage: restores the values that reset, and lines up the actions that happen in it. */
export function enter(game: Game, stage: Stage): void {
  game.stage = stage;
  if (stage === "round_start") {
    game.phase = game.turn = 0;
    game.acted = false;
  }
  // This is kept short, so that a stage in which nothing can happen costs almost nothing.
  if (game.scene.usesStages || game.round === 1 || game.observer) startStage(game, stage);
}

function startStage(game: Game, stage: Stage): void {
  const { automatic, resetsOnTurns } = game.scene;
  game.observer?.staged(stage);
  if (stage === "round_start") startRound(game);
  if (stage === "turn_start" && resetsOnTurns && reset(game, "turn", game.order[game.turn]))
    takeStock(game);
  const actions = automatic?.get(stage);
  if (actions !== undefined && actions.length > 0) lineUp(game, stage, actions);
}

function startRound(game: Game): void {
  // In the first round the values are fresh, and a setup may have given its own.
  const wasReset = game.round > 1 && game.scene.resetsOnRounds && reset(game, "round");
  if (wasReset || (game.round > 1 && game.code.timed)) takeStock(game);
  if (game.ending !== null || (game.round > 1 && !game.code.reorders)) return;
  if (game.hooks?.reorder) game.hooks.reorder();
  else reorder(game, game.figures);
}

/** Each figure is to take each action against each target, and the first to do so goes on top. */
function lineUp(game: Game, stage: Stage, actions: readonly Action[]): void {
  const { stack, figures, order, turn } = game;
  const isOfTurn = stage === "turn_start" || stage === "turn_end";
  const bottom = stack.length;
  for (const figure of isOfTurn
    ? order.slice(turn, turn + 1)
    : stage === "start"
      ? figures
      : order) {
    for (const action of actions) {
      if (figure.out || !isFor(game, action, { figure, reason: "forced" })) continue;
      for (const target of figures) {
        if (isAimable(action, figure, target, false))
          stack.push(newPrompt(figure, "forced", action.alone, [target], NO_CHOICES, 0));
      }
    }
  }
  if (stack.length > bottom + 1) stack.push(...stack.splice(bottom).toReversed());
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
