import type { Stage } from "./code.js";
import { end, takeStock, testEndings } from "./endings.js";
import type { Figure } from "./figure.js";
import type { Game } from "./game.js";
import type { Prompt } from "./move.js";
import { isFor, targetsOf } from "./openness.js";
import { reset } from "./values.js";

/** Moves on from a stage in which nothing is left to happen. */
export function nextStage(game: Game): void {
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
  while (game.order[place]?.out) place++;
  if (place < game.order.length) {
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
  if (stage === "round_start") [game.phase, game.turn, game.acted] = [0, 0, false];
  game.observer?.staged(stage);
  const figure = stage === "turn_start" || stage === "turn_end" ? game.order[game.turn] : undefined;
  if (stage === "turn_start" && reset(game, "turn", figure)) takeStock(game);
  if (stage === "round_start") {
    // In the first round the values are fresh, and a setup may have given its own.
    if (game.round > 1 && reset(game, "round")) takeStock(game);
    if (game.ending === null && (game.round === 1 || game.code.reorders))
      reorder(game, game.figures);
  }
  const actions = game.code.automatic?.[stage];
  if (actions === undefined) return;
  const figures = figure ? [figure] : stage === "start" ? game.figures : game.order;
  const prompts = figures.flatMap((each) => actions.flatMap((key) => automatic(game, each, key)));
  for (const prompt of prompts.reverse()) game.stack.push(prompt);
}

function automatic(game: Game, figure: Figure, key: string): Prompt[] {
  const action = game.action(key);
  const prompt: Prompt = { figure, actions: [key], given: {}, reason: "forced", depth: 0 };
  if (figure.out || !isFor(game, action, prompt)) return [];
  return targetsOf(game, action, prompt).map((target) => ({ ...prompt, targets: [target] }));
}

/** Works out the initiative of these figures, and sorts everyone: highest first, ties as written. */
export function reorder(game: Game, figures: readonly Figure[]): void {
  for (const view of game.views) {
    const { actor } = view;
    const order = !actor.out && figures.includes(actor) && game.kindOf(actor).order;
    if (order) actor.initiative = order(view);
  }
  game.order = game.figures.toSorted((a, b) => (b.initiative ?? 0) - (a.initiative ?? 0));
}
