import type { Project } from "../worker/project.js";
import type { Sight } from "../worker/excerpt.js";
import type { Jobs } from "../worker/jobs.js";
import type { Problems, Report } from "../worker/report.js";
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
  /** Says which part of a sheet is in sight. That part then comes back with each compile. */
  sight?: () => Sight | undefined;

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
      return { ...(await this.#check(project, this.sight?.())), project };
    });
  }

  /** Runs the examples of a project that has been compiled, unless there is newer text to check. */
  prove(project: Project): Promise<Problems | undefined> {
    return this.#main.run(async () => {
      if (this.#newest !== project) return undefined;
      if (this.#main.checked !== project) await this.#check(project);
      return this.#main.send("prove");
    });
  }

  async #check(project: Project, sight?: Sight): Promise<Report> {
    const report = await this.#main.send("compile", this.#main.update(project), sight);
    this.#main.checked = project;
    if (report.outline) {
      this.#good = this.#main.loaded = project;
      this.#aside.outdate();
      this.#scenes.outdate();
    }
    return report;
  }

  /** For a question about the text in the editor, which may have errors. */
  askOfText<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Answer<Job> {
    return this.#main.run(async () => {
      if (this.#newest && this.#newest !== this.#main.checked) await this.#check(this.#newest);
      return this.#main.send(job, ...args);
    });
  }

  ask<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Answer<Job> {
    return this.#askIn(this.#main, job, args);
  }

  /** For a job that may be slow, so that the editor and the sheet do not wait for it. */
  askAside<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Answer<Job> {
    return this.#askIn(this.#aside, job, args);
  }

  /** For a job that plays whole scenes, so that not even a rule's odds wait for it. */
  askOfScenes<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Answer<Job> {
    return this.#askIn(this.#scenes, job, args);
  }

  #askIn<Job extends keyof Jobs>(lane: Lane, job: Job, args: Parameters<Jobs[Job]>): Answer<Job> {
    return lane.run(async () => {
      for (let good = this.#good; good && lane.loaded !== good; good = this.#good) {
        await lane.send("load", lane.update(good));
        lane.loaded = good;
      }
      return lane.send(job, ...args);
    });
  }
}
