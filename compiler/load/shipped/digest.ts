import { memoised } from "../../model/walk.js";
import type { SourceFile } from "../../source/span.js";

/** The length of a file's text and a 64-bit hash of it. It tells edits apart, but not forgeries. */
export const digestOf = memoised(({ text }: SourceFile): string => {
  // Four bytes at a time is four times as quick, and the spaces fill the last four.
  const bytes = new TextEncoder().encode(`${text}   `);
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let low = 1;
  let high = 1;
  for (let index = 0, word; (word = words[index]) !== undefined; index++) {
    low = Math.imul(low ^ word, 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high + word, 0xc2b2ae35);
    high ^= high >>> 13;
  }
  return [text.length, low >>> 0, high >>> 0].map((part) => part.toString(36)).join("-");
});

/** The length of the text that a digest was made of. */
export function lengthIn(digest: string): number {
  return Number.parseInt(digest, 36);
}
