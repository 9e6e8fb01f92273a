import { on } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { SourceModule } from "../../emit/modules.js";
import { packageRoot } from "../disk.js";

export interface Job {
  readonly id: string;
  readonly modules: readonly SourceModule[];
}

export type Answer = { readonly files: Map<string, string> } | { readonly error: Error };

/** TypeScript at work on another core, while this one sets the sheets. */
export class CompilerThread {
  // A flag that suits the main script, such as --input-type, would stop this one.
  readonly #worker = new Worker(join(packageRoot, "dist", "package-worker.js"), { execArgv: [] });
  readonly #answers = on(this.#worker, "message");

  /** The TypeScript, JavaScript, declarations and maps of a package, by path. */
  async compile(job: Job): Promise<Map<string, string>> {
    this.#worker.postMessage(job);
    const [answer] = (await this.#answers.next()).value as [Answer];
    if ("error" in answer) throw answer.error;
    return answer.files;
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }
}
