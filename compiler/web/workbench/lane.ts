import type { Reply, Request } from "../worker/main.js";
import { updateFrom, type Project, type Update } from "../worker/project.js";
import type { Jobs } from "../worker/jobs.js";

/** How long a job for an outdated text may go on. A slow machine takes as long to start anew. */
const GRACE_MILLISECONDS = 4000;

export type Answer<Job extends keyof Jobs> = Promise<ReturnType<Jobs[Job]>>;

const INTERRUPTED = Symbol();

/** One worker, which takes one job at a time. */
export class Lane {
  readonly #script: string;
  readonly #original?: Project;
  #worker?: Worker;
  #line: Promise<unknown> = Promise.resolve();
  #running?: { readonly stop: () => void };
  /** The project that its worker answers from. It is absent in a new worker. */
  loaded?: Project;
  /** The project that its worker last checked, with or without errors. */
  checked?: Project;
  #sent?: Project;

  constructor(script: string, original: Project | undefined) {
    this.#original = original;
    this.#script = script;
  }

  /** Runs `task` in its turn, and again from its start if it is interrupted. */
  run<T>(task: () => Promise<T>): Promise<T> {
    const answer = this.#line.then(async () => {
      for (;;) {
        try {
          return await task();
        } catch (error) {
          if (error !== INTERRUPTED) throw error;
        }
      }
    });
    this.#line = answer.catch(() => undefined);
    return answer;
  }

  send<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Answer<Job> {
    const original = this.#worker ? undefined : this.#original;
    const worker = (this.#worker ??= new Worker(this.#script));
    return new Promise((resolve, reject) => {
      const end = (reason: unknown): void => {
        worker.terminate();
        this.#worker = this.#running = this.loaded = this.checked = this.#sent = undefined;
        reject(reason);
      };
      this.#running = { stop: () => end(INTERRUPTED) };
      worker.onerror = () => end(new Error("The compiler stopped, perhaps for want of memory."));
      worker.onmessage = ({ data }: MessageEvent<Reply<ReturnType<Jobs[Job]>>>) => {
        this.#running = undefined;
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.value);
      };
      worker.postMessage({ job, args, original } satisfies Request);
    });
  }

  /** A project as its worker needs it. It must be sent at once. */
  update(project: Project): Update {
    const update = updateFrom(this.#sent, project);
    this.#sent = project;
    return update;
  }

  /** Interrupts the job in hand, unless it ends soon. */
  outdate(): void {
    const job = this.#running;
    if (job) setTimeout(() => job === this.#running && job.stop(), GRACE_MILLISECONDS);
  }
}
