import { fileURLToPath } from "node:url";
import { exactDuel, longDuel, pig } from "./scenes-by-hand.js";

const peak = () => process.resourceUsage().maxRSS * 1024;

async function opened(name, values) {
  const { compileFile } = await import("../../../dist/node.js");
  const { program } = compileFile(fileURLToPath(new URL("../scenes.yaml", import.meta.url)));
  const scene = program.ruleset.scenes.get(name);
  const [setup] = Object.values(program.scene(scene).about.setups);
  return [program.solver(scene), { ...setup, values }];
}

async function skywright(work, size) {
  const [solver, setup] = await (work === "pig"
    ? opened("pig", { goal: size })
    : opened("duel", { "a.health": 34 * size, "b.health": 59 * size }));
  return () => {
    const { odds, states } = solver.odds(setup);
    if (work === "duel" && size === 1 && !odds[0].fraction) throw new Error("It is not exact.");
    return { chance: odds[0].probability, states };
  };
}

function byHand(work, size) {
  if (work === "pig") return () => ({ chance: pig(size) });
  return () => ({ chance: size === 1 ? exactDuel() : longDuel(size) });
}

/** A solve is timed in milliseconds for its first call. */
export async function run(work, contender, size) {
  const task = await { skywright, "by hand": byHand }[contender](work, Number(size));
  const [before, start] = [process.memoryUsage.rss(), performance.now()];
  const answer = task();
  const time = performance.now() - start;
  // Logarithms hold the smallest chances to the same share as the others.
  return {
    time,
    results: [Math.log(answer.chance)],
    states: answer.states,
    peak: peak(),
    grown: peak() - before,
  };
}
