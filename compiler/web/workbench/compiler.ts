import type { Project } from "../worker/project.js";
import type { Report, Session } from "../worker/session.js";
import { Lane, type Answer } from "./lane.js";

/**
 * The compiler, in workers. No job has a time limit, so a slow machine gets the same answers as a
 * quick one. A job is interrupted only once the text has changed, and then runs on the new text.
 */
export class Compiler {
  readonly #main: Lane;
  readonly #aside: Lane;
  readonly #scenes: Lane;
  #newest?: Project;
  /** What the views answer from: the last project that compiled. */
  #good?: Project;

  /** `original` is what a ruleset that extends nothing is compared with. */
  constructor(source: string, original?: Project) {
    const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    this.#main = new Lane(script, original);
    this.#aside = new Lane(script, original);
    this.#scenes = new Lane(script, original);
  }

  /** Says that the text has changed, ahead of the call to `compile`, which may have to wait. */
  expect(project: Project): void {
    this.#newest = project;
    this.#main.outdate();
  }

  /** Compiles the newest text, and says which that was. */
  compile(asked: Project): Promise<Report & { readonly project: Project }> {
    return this.#main.run(async () => {
      const project = this.#newest ?? asked;
      const report = await this.#main.send("compile", project);
      if (report.outline) {
        this.#good = this.#main.loaded = project;
        this.#aside.outdate();
        this.#scenes.outdate();
      }
      return { ...report, project };
    });
  }

  ask<Job extends keyof Session>(job: Job, ...args: Parameters<Session[Job]>): Answer<Job> {
    return this.#askIn(this.#main, job, args);
  }

  /** For a job that may be slow, so that the editor and the sheet do not wait for it. */
  askAside<Job extends keyof Session>(job: Job, ...args: Parameters<Session[Job]>): Answer<Job> {
    return this.#askIn(this.#aside, job, args);
  }

  /** For a job that plays whole scenes, so that not even a rule's odds wait for it. */
  askOfScenes<Job extends keyof Session>(job: Job, ...args: Parameters<Session[Job]>): Answer<Job> {
    return this.#askIn(this.#scenes, job, args);
  }

  #askIn<Job extends keyof Session>(
    lane: Lane,
    job: Job,
    args: Parameters<Session[Job]>,
  ): Answer<Job> {
    return lane.run(async () => {
      for (let good = this.#good; good && lane.loaded !== good; good = this.#good) {
        await lane.send("load", good);
        lane.loaded = good;
      }
      return lane.send(job, ...args);
    });
  }
}
