import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "./browser.js";

export interface Answer<T> {
  readonly value?: T;
  readonly error?: string;
}

/**
 * The answer to a question that is put again whenever `inputs` change. The last answer stays until
 * the next comes, and of the questions that arise meanwhile only the newest is put.
 */
export function useAnswer<T>(ask: () => Promise<T>, inputs: readonly unknown[]): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  const line = useRef<{ busy: boolean; next?: () => Promise<T> }>({ busy: false }).current;

  async function work(): Promise<void> {
    line.busy = true;
    for (let question = line.next; question; question = line.next) {
      line.next = undefined;
      try {
        setAnswer({ value: await question() });
      } catch (error) {
        setAnswer({ error: messageOf(error) });
      }
    }
    line.busy = false;
  }

  useLayoutEffect(() => {
    line.next = ask;
    if (!line.busy) void work();
    return () => (line.next = undefined);
  }, inputs);
  return answer;
}
