import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { duel, kites, pig } from "./play-by-hand.js";
import { FIGHTERS, strike } from "./scenes-by-hand.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const HOLDING = { "first.tactic": "twenty", "second.tactic": "twenty" };

/** Any other work is a bundled ruleset, played from the first setup of its first scene. */
const SCENES = {
  duel: { target: path("../scenes.yaml"), name: "duel", games: 300_000 },
  pig: { target: path("../scenes.yaml"), name: "pig", values: HOLDING, games: 30_000 },
  kites: { target: path("../../fixtures/kite-skirmish.yaml"), games: 200_000 },
};

async function skywright(work) {
  const { target = work, name, values } = SCENES[work] ?? {};
  const { compileFile } = await import("../../../dist/node.js");
  const { program } = compileFile(target);
  const scene = program.ruleset.scenes.get(name) ?? [...program.ruleset.scenes.values()][0];
  const [first] = Object.values(program.scene(scene).about.setups);
  const [solver, setup] = [program.solver(scene), { ...first, ...(values && { values }) }];
  return (runs) =>
    runs *
    solver.simulate(setup, { runs, seed: 1 }).actions.reduce((sum, { mean }) => sum + mean, 0);
}

async function byHand(work) {
  const { seeded } = await import("../../../dist/runtime/index.js");
  const play = { duel, pig, kites }[work];
  return (games) => play(games, seeded(1));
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

/** Play is timed in nanoseconds an action, once warm. */
export async function run(work, contender) {
  const play = await { skywright, "by hand": byHand, "boardgame.io": boardgame }[contender](work);
  const games = contender === "boardgame.io" ? 300 : (SCENES[work]?.games ?? 10_000);
  play(games);
  const start = performance.now();
  const actions = play(games);
  return {
    time: ((performance.now() - start) * 1e6) / actions,
    results: [Math.round(actions / games)],
  };
}
