import { Session } from "./session.js";

export interface Request {
  readonly job: keyof Session;
  readonly args: readonly unknown[];
}

export type Reply = { readonly value: unknown } | { readonly error: string };

const session = new Session();

addEventListener("message", ({ data: { job, args } }: MessageEvent<Request>) => {
  try {
    postMessage({ value: Reflect.apply(session[job], session, args) } satisfies Reply);
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) } satisfies Reply);
  }
});
