import { parentPort } from "node:worker_threads";
import type { Answer, Job } from "./thread.js";
import { PackageCompiler } from "./typescript.js";

const compiler = new PackageCompiler();
const answer = (message: Answer): void => parentPort?.postMessage(message);

// The packages share one project, so they take turns.
let queue = Promise.resolve();
parentPort?.on("message", ({ id, modules }: Job) => {
  queue = queue
    .then(() => compiler.compile(id, modules))
    .then(
      (files) => answer({ files }),
      (error: Error) => answer({ error }),
    );
});
