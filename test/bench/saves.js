import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CLI, figure, node, report, scratch, withMemory } from "./measure.js";

const RULESET = fileURLToPath(new URL("../fixtures/kite-skirmish.yaml", import.meta.url));

/** The time of one `scene act`, in a game of this size. Its log is one real step, repeated. */
function timeToAct(figures, steps) {
  const file = join(scratch, `game-${figures}-${steps}.json`);
  const cast = Array.from({ length: figures }, (_, n) => `k${n}=swift`);
  const act = ["scene", "act", file, "close_in", "target=k1", "--dice", "10,10"];
  node([CLI, "scene", "start", file, RULESET, "skirmish", ...cast]);
  node([CLI, ...act]);
  const save = JSON.parse(readFileSync(file, "utf8"));
  const [start, step] = save.log;
  const text = JSON.stringify({ ...save, log: [start, ...Array(steps).fill(step)] });
  const times = Array.from({ length: 3 }, () => {
    writeFileSync(file, text);
    return withMemory(act).time;
  });
  return { time: Math.min(...times), size: text.length };
}

export function saves() {
  const [small, large] = [timeToAct(2, 1), timeToAct(50, 10_000)];
  report(
    "scene act, at 10,000 steps and 50 figures against 1 and 2",
    `${figure(small.time)} → ${figure(large.time)} ms, with a save of ${figure(large.size / 1e6)} MB`,
    large.time / small.time,
    { atMost: 3 },
  );
}
