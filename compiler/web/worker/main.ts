import type { Project } from "./project.js";
import { Session } from "./session.js";

export interface Request {
  readonly job: keyof Session;
  readonly args: readonly unknown[];
  /** With a worker's first job: what a ruleset that extends nothing is compared with. */
  readonly original?: Project;
}

export type Reply<T = unknown> = { readonly value: T } | { readonly error: string };

const session = new Session();

addEventListener("message", ({ data: { job, args, original } }: MessageEvent<Request>) => {
  if (original) session.begin(original);
  try {
    postMessage({ value: Reflect.apply(session[job], session, args) } satisfies Reply);
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) } satisfies Reply);
  }
});
