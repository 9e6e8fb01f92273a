import { parentPort, workerData } from "node:worker_threads";
import { diskFiles } from "../../build/disk.js";
import { focusOn } from "../../compile/focus.js";
import { compileWith } from "../../compile/index.js";
import { Tasks } from "../../execute/batch.js";
import type { Assignment, Done } from "./threads.js";

// A thread of `odds`. It takes tasks until none is left.

const { target, set, batch, next }: Assignment = workerData;
const name = "rule" in batch.cases ? batch.cases.rule : batch.cases.scene;
const { program } = compileWith({ focus: (loaded) => focusOn(name, loaded) }, target, diskFiles(), {
  set,
  examples: false,
});
if (program === undefined) throw new Error(`${target} was changed while its odds were worked out.`);
const tasks = new Tasks(program, batch);
for (let task; (task = Atomics.add(next, 0, 1)) < tasks.count;)
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
  parentPort?.postMessage([task, tasks.perform(task)] satisfies Done);
