import { on } from "node:events";
import { join } from "node:path";
import { parentPort, Worker } from "node:worker_threads";
import { SheetError } from "../sheets/fault.js";
import type { Diagnostic } from "../source/diagnostic.js";
import { packageRoot } from "./disk.js";

/** An error loses its class between threads, so one that its user can mend goes as a diagnostic. */
type Answer<Result> =
  | { readonly result: Result }
  | { readonly diagnostic: Diagnostic }
  | { readonly error: unknown };

/** A worker that does one job after another, while the main thread goes on to the next ruleset. */
export class Thread<Job, Result> {
  readonly #worker: Worker;
  readonly #answers: AsyncIterator<Answer<Result>[], undefined>;

  /** `script` is a file in dist/ that calls `serve`. */
  constructor(script: string) {
    this.#worker = new Worker(join(packageRoot, "dist", script), {
      // A flag that suits the main script, such as --input-type, would stop this one.
      execArgv: [],
      // Its work is mostly native, and needs little of the 48 MB that V8 would keep for new objects.
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    this.#answers = on(this.#worker, "message");
  }

  async run(job: Job): Promise<Result> {
    this.#worker.postMessage(job);
    const [answer] = (await this.#answers.next()).value ?? [];
    if (answer === undefined) throw new Error("A thread of the build has stopped.");
    if ("result" in answer) return answer.result;
    throw "diagnostic" in answer ? new SheetError(answer.diagnostic) : answer.error;
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }
}

/** Answers the jobs of a `Thread`, in the order that they come. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- a message has no type
export function serve<Job>(work: (job: Job) => Promise<unknown>): void {
  const answer = (message: Answer<unknown>): void => parentPort?.postMessage(message);
  let queue = Promise.resolve();
  parentPort?.on("message", (job: Job) => {
    queue = queue
      .then(() => work(job))
      .then(
        (result) => answer({ result }),
        (error: unknown) =>
          answer(error instanceof SheetError ? { diagnostic: error.diagnostic } : { error }),
      );
  });
}
