import { readdirSync } from "node:fs";
import { figure, here, median } from "./measure.js";

function microseconds(call) {
  let calls = 0;
  const start = performance.now();
  do calls += (call(), 1);
  while (performance.now() - start < 10);
  return ((performance.now() - start) * 1000) / calls;
}

/** Prints the median and the slowest of some named calls. */
function survey(work, calls) {
  const times = calls.map(({ name, call }) => (call(), { name, time: microseconds(call) }));
  const slowest = times.reduce((a, b) => (b.time > a.time ? b : a));
  console.log(
    `${work} of ${times.length}: median ${figure(median(times.map(({ time }) => time)))} µs; slowest ${figure(slowest.time)} µs (${slowest.name})`,
  );
}

/** Every rule of every bundled system on its first example's inputs, and every setup, to show where the worst gap is. */
export async function wide() {
  const { compileFile } = await import("../../dist/node.js");
  const { seeded } = await import("../../dist/runtime/index.js");
  const programs = readdirSync(here("../../rulesets")).map((id) => compileFile(id).program);
  for (const mode of ["run", "explain", "odds"]) {
    const calls = programs.flatMap((program) =>
      [...program.ruleset.rules.values()]
        .filter(({ examples }) => examples.length > 0)
        .map((rule) => ({
          name: `${program.ruleset.id} ${rule.name}`,
          call: () => program[mode](rule, rule.examples[0].given),
        })),
    );
    survey(`rules, ${mode}`, calls);
  }

  const dice = seeded(1);
  const games = programs.flatMap((program) =>
    [...program.ruleset.scenes.values()].flatMap((model) =>
      [...model.setups.keys()].map((setup) => {
        const [scene, solver] = [program.scene(model), program.solver(model)];
        const state = scene.start(setup, dice);
        return { name: `${program.ruleset.id} ${setup}`, scene, solver, setup, state };
      }),
    ),
  );
  const entries = {
    start: ({ scene, setup }) => scene.start(setup, dice),
    options: ({ scene, state }) => scene.options(state),
    act: ({ scene, state }) => scene.act(state, "tactic", dice),
    set: ({ scene, state }) => scene.set(state, { endTurn: true }, dice),
    "simulate 100 games": ({ solver, setup }) => solver.simulate(setup, { runs: 100, seed: 1 }),
  };
  for (const [entry, use] of Object.entries(entries))
    survey(
      `setups, ${entry}`,
      games.map((game) => ({ name: game.name, call: () => use(game) })),
    );
}
