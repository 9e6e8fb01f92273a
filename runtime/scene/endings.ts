import type { Game } from "./game.js";

/** The ways in which any scene can end. */
export const BUILT_IN_ENDINGS = ["last_standing", "all_out", "stalemate"];

/** After a change: figures leave, and then the scene may end. */
export function takeStock(game: Game): void {
  const { seats } = game;
  // One figure's leaving may put another out, as a mount's does its rider.
  for (let someoneLeft = true; someoneLeft;) {
    someoneLeft = false;
    for (let index = 0; index < seats.length; index++) {
      const seat = seats[index];
      if (seat === undefined || seat.figure.out || !seat.kind.out?.(seat.view)) continue;
      seat.figure.out = true;
      someoneLeft = true;
    }
  }
  if (game.code.endings === undefined || !testEndings(game, false)) testSides(game);
}

/** Ends the scene with the first of its own endings that holds for a figure that is still in. */
export function testEndings(game: Game, isRoundEnd: boolean): boolean {
  if (game.code.endings === undefined) return false;
  for (const { name, by, when, winner, atRoundEnd } of game.code.endings) {
    if (atRoundEnd && !isRoundEnd) continue;
    for (const { view } of game.seats) {
      if (view.actor.out || (by && !by.includes(view.actor.kind)) || !when(view)) continue;
      end(game, name, winner?.(view) ?? null);
      return true;
    }
  }
  return false;
}

function testSides(game: Game): void {
  const first = game.figures[0];
  const last = game.figures[game.figures.length - 1];
  // Most often these two show that the fight goes on.
  if (first && last && !first.out && !last.out && first.side !== last.side) return;
  let standing: string | undefined;
  for (const { out, side } of game.figures) {
    if (out) continue;
    if (standing !== undefined && standing !== side) return;
    standing = side;
  }
  if (standing === undefined) end(game, "all_out", null);
  else if (game.figures.some(({ side }) => side !== standing)) end(game, "last_standing", standing);
}

export function end(game: Game, ending: string | null, winner: string | null): void {
  game.ending = ending;
  game.winner = winner;
}
