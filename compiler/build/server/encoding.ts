import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { diffComm } from "node-diff3";

const BOM = "\uFEFF";

/** Each encoding that the loader reads, by the bytes that a file of it starts with. */
const ENCODERS: readonly [mark: string, encode: (text: string) => Buffer][] = [
  ["efbbbf", (text) => Buffer.from(BOM + text)],
  ["fffe", (text) => Buffer.from(BOM + text, "utf16le")],
  ["feff", (text) => Buffer.from(BOM + text, "utf16le").swap16()],
];

/** `text`, which has `\n` between its lines, in the encoding and with the line ends of `model`. */
export function encodedLike(model: Buffer, text: string): Uint8Array {
  const restored = withLineEndsOf(legacyHookDecode(model), text);
  const start = model.toString("hex", 0, 3);
  const [, encode] = ENCODERS.find(([mark]) => start.startsWith(mark)) ?? [];
  return encode ? encode(restored) : Buffer.from(restored);
}

/** A line that stays keeps its own end, and a new one takes the commonest. */
function withLineEndsOf(model: string, text: string): string {
  const ends: readonly string[] = model.match(/\r\n?|\n/g) ?? [];
  const count = (end: string): number => ends.filter((each) => each === end).length;
  const usual = ["\r\n", "\r"].reduce((best, end) => (count(end) > count(best) ? end : best), "\n");
  const linesOf = (whole: string): string[] => whole.replaceAll(/\r\n?/g, "\n").split(/(?<=\n)/);
  const lines: string[] = [];
  let at = 0;
  for (const { common = [], buffer1 = [], buffer2 = [] } of diffComm(
    linesOf(model),
    linesOf(text),
  )) {
    for (const line of common) lines.push(line.replace("\n", ends[at++] ?? usual));
    for (const line of buffer2) lines.push(line.replace("\n", usual));
    at += buffer1.length;
  }
  return lines.join("");
}
