import { EventEmitter, once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTick } from "node:timers/promises";
import type { Worker } from "node:worker_threads";
import { packageRoot } from "../../build/disk.js";
import { Tasks, type Batch, type Outcome, type Piece } from "../../execute/batch.js";
import type { Program } from "../../execute/program.js";
import { progressBar } from "../progress.js";
import { print } from "../terminal.js";

/** What a worker is given. It compiles the ruleset for itself, since code cannot be sent. */
export interface Assignment {
  readonly target: string;
  readonly set: readonly string[] | undefined;
  readonly batch: Batch;
  /** Shared memory that holds the number of the first task that no thread has taken. */
  readonly next: Int32Array;
}

export type Done = readonly [task: number, piece: Piece];

/** Each thread holds a compiler and its own states. */
const MOST_THREADS = 8;
/** A worker takes about this long to start, so quicker work goes without. */
const WORTH_SHARING_MILLISECONDS = 500;
const SLICE_MILLISECONDS = 50;

/** Nobody knows how many states a scene has until all are found, so the way out is named early. */
function tellStates(count: number): void {
  if (count !== 100_000 && count % 500_000 !== 0) return;
  const advice = "It may be too large to solve: --simulate 10000 gives an estimate.";
  print(`Still solving, past ${count.toLocaleString("en")} states. ${advice}`, process.stderr);
}

/**
 * Does a batch on several threads, with a bar of progress. The clock decides only who does a task,
 * and never what it gives. Given a number of `threads` above 1, that many workers do it all.
 */
export async function shareOut(
  program: Program,
  source: Omit<Assignment, "next">,
  threads: number | undefined,
): Promise<Outcome[]> {
  const tasks = new Tasks(
    program,
    source.batch,
    source.batch.method === "solve" ? tellStates : undefined,
  );
  if (tasks.count === 1) return tasks.outcomes([tasks.perform(0)]);
  const next = new Int32Array(new SharedArrayBuffer(4));
  const label = source.batch.method === "simulate" ? "Simulating" : "Working out";
  const advance = progressBar(label, tasks.count);
  const pieces = Array.from<Piece>({ length: tasks.count });
  let left = tasks.count;
  const events = new EventEmitter();
  // Several workers may fail, and only the first is waited for.
  events.on("error", () => {});
  const finished = once(events, "finish");
  // A worker may fail while this thread is still at its own tasks, and that is reported after them.
  finished.catch(() => {});
  const receive = ([task, piece]: Done): void => {
    pieces[task] = piece;
    advance();
    if (--left === 0) events.emit("finish");
  };
  let workers: Worker[] | undefined;
  const hire = async (count: number): Promise<Worker[]> => {
    const { Worker } = await import("node:worker_threads");
    const workerData: Assignment = { ...source, next };
    // A flag that suits the main script, such as --input-type, would stop a worker.
    return Array.from({ length: Math.min(count, left) }, () =>
      new Worker(join(packageRoot, "dist", "odds-worker.js"), { workerData, execArgv: [] })
        .on("message", receive)
        .on("error", (error) => events.emit("error", error)),
    );
  };

  try {
    if (threads !== undefined && threads > 1) workers = await hire(threads);
    else {
      const start = performance.now();
      let paused = start;
      for (let task; (task = Atomics.add(next, 0, 1)) < tasks.count;) {
        receive([task, tasks.perform(task)]);
        if (performance.now() - paused < SLICE_MILLISECONDS) continue;
        const stillToRun = ((performance.now() - start) * left) / (tasks.count - left);
        if (threads === undefined && stillToRun > 2 * WORTH_SHARING_MILLISECONDS)
          workers ??= await hire(Math.min(availableParallelism(), MOST_THREADS) - 1);
        await nextTick();
        paused = performance.now();
      }
    }
    await finished;
  } finally {
    for (const worker of workers ?? []) void worker.terminate();
  }
  return tasks.outcomes(pieces);
}
