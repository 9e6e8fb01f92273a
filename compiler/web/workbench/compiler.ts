import type { Reply, Request } from "../worker/main.js";
import type { Project } from "../worker/project.js";
import type { Report, Session } from "../worker/session.js";

const PATIENCE_SECONDS = 8;

/** The compiler, in a worker that is replaced whenever a job takes too long. */
export class Compiler {
  readonly #script: string;
  readonly #original?: Project;
  #worker: Worker;
  #line: Promise<unknown> = Promise.resolve();
  /** What the worker answers from: the last project that compiled. */
  #good?: Project;
  #isNew = true;

  /** `original` is what a ruleset that extends nothing is compared with. */
  constructor(source: string, original?: Project) {
    this.#original = original;
    this.#script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    this.#worker = new Worker(this.#script);
  }

  async compile(project: Project): Promise<Report> {
    const report = await this.ask("compile", project);
    if (report.outline) this.#good = project;
    return report;
  }

  /** Jobs go one at a time, so that a slow one can be stopped alone. */
  ask<Job extends keyof Session>(
    job: Job,
    ...args: Parameters<Session[Job]>
  ): Promise<ReturnType<Session[Job]>> {
    const answer = this.#line.then(async () => {
      if (this.#isNew) await this.#brief();
      return this.#send({ job, args });
    });
    this.#line = answer.catch(() => undefined);
    return answer as Promise<ReturnType<Session[Job]>>;
  }

  async #brief(): Promise<void> {
    this.#isNew = false;
    if (this.#original) await this.#send({ job: "begin", args: [this.#original] });
    if (this.#good) await this.#send({ job: "compile", args: [this.#good] });
  }

  #send(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#worker.terminate();
        this.#worker = new Worker(this.#script);
        this.#isNew = true;
        reject(new Error(`That took more than ${PATIENCE_SECONDS} seconds, and was stopped.`));
      }, PATIENCE_SECONDS * 1000);
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        clearTimeout(timer);
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.value);
      };
      this.#worker.postMessage(request);
    });
  }
}
