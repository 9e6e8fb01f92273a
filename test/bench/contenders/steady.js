import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const importBuilt = (folder, file) => import(pathToFileURL(join(folder, file)).href);

/** Nanoseconds a call once warm: the best of several passes over varied inputs. */
export function steadyTime(call, inputs) {
  const pass = () => {
    let sum = 0;
    for (let i = 0; i < inputs.length; i++) sum += call(inputs[i]);
    return sum;
  };
  let best = Infinity;
  let kept = 0;
  for (const start = performance.now(); performance.now() - start < 400;) {
    const before = performance.now();
    kept += pass();
    best = Math.min(best, performance.now() - before);
  }
  if (Number.isNaN(kept)) throw new Error("A contender gave something that is not a number.");
  return (best * 1e6) / inputs.length;
}

/** Gives the milliseconds since it began. On a busy machine, the processor's own count is lower. */
export function stopwatch() {
  const [used, start] = [process.cpuUsage(), performance.now()];
  return () => {
    const elapsed = performance.now() - start;
    const { user, system } = process.cpuUsage(used);
    return Math.min(elapsed, (user + system) / 1000);
  };
}
