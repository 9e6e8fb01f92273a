import type { Figure } from "./figure.js";
import type { Game } from "./game.js";
import type { Seat } from "./move.js";

/** The ways in which any scene can end. */
export const BUILT_IN_ENDINGS = ["last_standing", "all_out", "stalemate"];

/** After a change: figures leave, and then the scene may end. */
export function takeStock(game: Game): void {
  // One figure's leaving may put another out, as a mount's does its rider.
  while (putOut(game.seats));
  if (game.scene.endings !== undefined && testEndings(game, false)) return;
  if (!goesOn(game.figures)) testSides(game);
}

/** Gives whether any figure left. */
function putOut(seats: readonly Seat[]): boolean {
  let someoneLeft = false;
  for (let index = 0; index < seats.length; index++) {
    const seat = seats[index];
    if (seat === undefined || seat.figure.out === true || seat.kind.out === undefined) continue;
    if (seat.kind.out(seat.view) === true) seat.figure.out = someoneLeft = true;
  }
  return someoneLeft;
}

/** Ends the scene with the first of its own endings that holds for a figure that is still in. */
export function testEndings(game: Game, isRoundEnd: boolean): boolean {
  const {
    seats,
    scene: { endings = [] },
  } = game;
  for (let at = 0; at < endings.length; at++) {
    const ending = endings[at];
    if (ending === undefined || (ending.atRoundEnd && !isRoundEnd)) continue;
    for (let index = 0; index < seats.length; index++) {
      const view = seats[index]?.view;
      if (view?.actor.out !== false || ending.by?.includes(view.actor.kind) === false) continue;
      if (!ending.when(view)) continue;
      end(game, ending.name, ending.winner?.(view) ?? null);
      return true;
    }
  }
  return false;
}

/** Most often the first figure and the last show that the fight goes on. */
function goesOn(figures: readonly Figure[]): boolean {
  const first = figures[0];
  const last = figures[figures.length - 1];
  return (
    first !== undefined &&
    last !== undefined &&
    first.out === false &&
    last.out === false &&
    first.side !== last.side
  );
}

function testSides(game: Game): void {
  const { figures } = game;
  const standing = figures.find(({ out }) => !out);
  if (standing === undefined) return end(game, "all_out", null);
  let hadRivals = false;
  for (const figure of figures) {
    if (figure.side === standing.side) continue;
    if (!figure.out) return;
    hadRivals = true;
  }
  if (hadRivals) end(game, "last_standing", standing.side);
}

export function end(game: Game, ending: string | null, winner: string | null): void {
  game.ending = ending;
  game.winner = winner;
}
