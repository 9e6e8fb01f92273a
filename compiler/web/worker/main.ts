import type { Project } from "./project.js";
import { Jobs } from "./jobs.js";

export interface Request {
  readonly job: keyof Jobs;
  readonly args: readonly unknown[];
  /** With a worker's first job: what a ruleset that extends nothing is compared with. */
  readonly original?: Project;
}

export type Reply<T = unknown> = { readonly value: T } | { readonly error: string };

const jobs = new Jobs();

addEventListener("message", ({ data: { job, args, original } }: MessageEvent<Request>) => {
  if (original) jobs.begin(original);
  try {
    postMessage({ value: Reflect.apply(jobs[job], jobs, args) } satisfies Reply);
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) } satisfies Reply);
  }
});
