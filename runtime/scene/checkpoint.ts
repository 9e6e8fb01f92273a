import type { Game } from "./game.js";

/** Notes a game as it stands, and gives a function that puts it back so. It is for a game with no observer. */
export function checkpoint(game: Game): () => void {
  const { round, phase, stage, order, turn, acted, ending, winner } = game;
  const figures = game.figures.map((figure) => {
    const { out, side, stats, initiative } = figure;
    return { figure, out, side, stats, initiative };
  });
  const values = [
    game.world,
    ...game.figures.flatMap(({ tracks, pairs }) => [tracks, pairs].flat()),
  ].flatMap((holder) => Object.entries(holder).map(([key, value]) => ({ holder, key, value })));
  const stack = game.stack.map(frameCopy);

  return () => {
    game.round = round;
    game.phase = phase;
    game.stage = stage;
    game.order = order;
    game.turn = turn;
    game.acted = acted;
    game.ending = ending;
    game.winner = winner;
    while (game.stack.length > 0) game.stack.pop();
    for (const frame of stack) game.stack.push(frameCopy(frame));
    for (const { figure, out, side, stats, initiative } of figures) {
      figure.out = out;
      figure.side = side;
      figure.stats = stats;
      figure.initiative = initiative;
    }
    for (const { holder, key, value } of values) holder[key] = value;
  };
}

/** A move changes as it runs, and a prompt does not. */
function frameCopy(frame: Game["stack"][number]): Game["stack"][number] {
  return frame.reason === "move" ? frame.copy() : frame;
}
