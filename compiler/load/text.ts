import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { SourceFile, Span } from "../source/span.js";
import { enforce } from "./limits.js";
import type { Reading } from "./reading.js";

/** The mark of bytes that are not UTF-8, and each control character but a tab and a line's end. */
// oxlint-disable-next-line no-control-regex
const UNREADABLE = /[\uFFFD\0-\x08\x0B-\x1F\x7F-\x9F]/;

/** UTF-8, or UTF-16 with a byte order mark, as text with `\n` between its lines. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replaceAll(/\r\n?/g, "\n");
}

/** A file's text, with `\n` between its lines. */
export function readText(path: string, reading: Reading): SourceFile | undefined {
  const { files, reporter, budget, cache } = reading;
  const size = files.stat(path)?.size ?? 0;
  enforce("fileSize", size, wholeFile(path));
  budget.spend("rulesetSize", size, wholeFile(path));
  const bytes = attempt(path, reading, () => files.bytes(path));
  if (bytes === undefined) return undefined;

  const file = { path, text: decodeText(bytes) };
  const cached = cache.at(path);
  if (cached.source?.text === file.text) return cached.source;
  const odd = UNREADABLE.exec(file.text);
  if (odd === null) return (cached.source = file);
  const span = { file, start: odd.index, end: odd.index + 1 };
  // UTF-16 without a byte order mark reads as text full of NULs.
  return odd[0] === "\uFFFD" || odd[0] === "\0"
    ? reporter.report("not-utf8", span, undefined)
    : reporter.report("control-character", span, { character: codePoint(odd[0]) });
}

/** Reads from the file system, and reports a refusal. */
export function attempt<T>(
  path: string,
  { reporter }: Pick<Reading, "reporter">,
  read: () => T,
): T | undefined {
  try {
    return read();
  } catch (error) {
    const { code, message }: { code?: string; message?: string } = Object(error);
    const reason = code ?? message ?? String(error);
    return reporter.report("unreadable-file", wholeFile(path), { path, reason });
  }
}

/** The place of a mistake in a file whose text has not been read. */
export function wholeFile(path: string): Span {
  return { file: { path, text: "" }, start: 0, end: 0 };
}

export function codePoint(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}
