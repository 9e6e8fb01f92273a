import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { exactDuel, FIGHTERS, longDuel, pig, playDuels, strike } from "./scenes-by-hand.js";

const peak = () => process.resourceUsage().maxRSS * 1024;

async function opened(name, values) {
  const { compileFile } = await import("../../../dist/node.js");
  const { program } = compileFile(fileURLToPath(new URL("../scenes.yaml", import.meta.url)));
  const scene = program.ruleset.scenes.get(name);
  const [setup] = Object.values(program.scene(scene).about.setups);
  return [program.solver(scene), { ...setup, values }];
}

async function skywright(work, size) {
  if (work === "play") {
    const [solver, setup] = await opened("duel", {});
    return (runs) =>
      runs *
      solver.simulate(setup, { runs, seed: 1 }).actions.reduce((sum, { mean }) => sum + mean, 0);
  }
  const [solver, setup] = await (work === "pig"
    ? opened("pig", { goal: size })
    : opened("duel", { "a.health": 34 * size, "b.health": 59 * size }));
  return () => {
    const { odds, states } = solver.odds(setup);
    if (work === "duel" && size === 1 && !odds[0].fraction) throw new Error("It is not exact.");
    return { chance: odds[0].probability, states };
  };
}

async function byHand(work, size) {
  if (work === "pig") return () => ({ chance: pig(size) });
  if (work === "duel") return () => ({ chance: size === 1 ? exactDuel() : longDuel(size) });
  const { seeded } = await import("../../../dist/runtime/index.js");
  return (games) => playDuels(games, seeded(1));
}

/** The reducer is driven directly, with no client, log or undo, which is its quickest way. */
function boardgame() {
  const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)(
    "boardgame.io/internal",
  );
  const game = {
    seed: 1,
    disableUndo: true,
    setup: () => ({ health: FIGHTERS.map(({ health }) => health) }),
    turn: { maxMoves: 1 },
    moves: {
      strike({ G, ctx, random }) {
        const own = Number(ctx.currentPlayer);
        G.health[1 - own] -= strike(FIGHTERS[own], FIGHTERS[1 - own], {
          roll: (sides) => random.Die(sides),
        });
      },
    },
    endIf: ({ G }) => G.health.some((health) => health <= 0) || undefined,
  };
  const reducer = CreateGameReducer({ game });
  return (games) => {
    let attacks = 0;
    for (let seed = 1; seed <= games; seed++) {
      let state = InitializeGame({ game: { ...game, seed }, numPlayers: 2 });
      for (; state.ctx.gameover === undefined; attacks++) {
        const payload = { type: "strike", args: [], playerID: state.ctx.currentPlayer };
        state = reducer(state, { type: "MAKE_MOVE", payload });
      }
    }
    return attacks;
  };
}

/** A solve is timed in milliseconds for its first call, and play in nanoseconds an attack once warm. */
export async function run(work, contender, size) {
  const task = await { skywright, "by hand": byHand, "boardgame.io": boardgame }[contender](
    work,
    Number(size),
  );
  const games = contender === "boardgame.io" ? 300 : 300_000;
  if (work === "play") task(games);
  const [before, start] = [process.memoryUsage.rss(), performance.now()];
  const answer = task(games);
  const time = performance.now() - start;
  if (work === "play")
    return { time: (time * 1e6) / answer, results: [Math.round(answer / games)] };
  // Logarithms hold the smallest chances to the same share as the others.
  return {
    time,
    results: [Math.log(answer.chance)],
    states: answer.states,
    peak: peak(),
    grown: peak() - before,
  };
}
