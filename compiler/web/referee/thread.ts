import { messageOf } from "../shared/browser.js";
import type { Ask, Referee } from "./referee.js";

interface Request {
  readonly job: keyof Referee;
  readonly args: readonly unknown[];
}

/** The worker's side. Its first message is the data to make a referee of. */
export function serve<Data>(refereeOf: (data: Data) => Referee): void {
  const start = ({ data }: MessageEvent<Data>): void => {
    const referee = refereeOf(data);
    addEventListener("message", ({ data: { job, args } }: MessageEvent<Request>) => {
      try {
        postMessage({ value: Reflect.apply(referee[job], referee, args) });
      } catch (error) {
        postMessage({ error: messageOf(error) });
      }
    });
  };
  addEventListener("message", start, { once: true });
}

/** The page's side. The worker starts when it is first asked something, and answers in order. */
export function refereeThread(source: string, data: unknown): Ask {
  const waiting: { resolve(value: unknown): void; reject: (error: Error) => void }[] = [];
  let worker: Worker | undefined;

  function start(): Worker {
    // A page that is opened from disk can start a worker only from a blob.
    const started = new Worker(
      URL.createObjectURL(new Blob([source], { type: "text/javascript" })),
    );
    started.onmessage = ({ data: reply }) => {
      if ("error" in reply) waiting.shift()?.reject(new Error(reply.error));
      else waiting.shift()?.resolve(reply.value);
    };
    started.onerror = ({ message }) => {
      started.terminate();
      worker = undefined;
      for (const { reject } of waiting.splice(0)) reject(new Error(message));
    };
    started.postMessage(data);
    return started;
  }

  return (job, ...args) =>
    new Promise((resolve, reject) => {
      (worker ??= start()).postMessage({ job, args } satisfies Request);
      waiting.push({ resolve, reject });
    });
}
