import type { Edit } from "../source/hint.js";
import type { SourceFile } from "../source/span.js";

/** The new text of each file that some edits touch, by its path. They must not overlap. */
export function applyEdits(edits: readonly Edit[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const { span, text } of edits.toSorted((a, b) => b.span.start - a.span.start)) {
    const old = texts.get(span.file.path) ?? span.file.text;
    texts.set(span.file.path, old.slice(0, span.start) + text + old.slice(span.end));
  }
  return texts;
}

/** The one stretch in which two texts differ, and what the newer has there. */
export function difference(
  old: string,
  text: string,
): { from: number; to: number; insert: string } {
  let [from, tail] = [0, 0];
  const shorter = Math.min(old.length, text.length);
  while (from < shorter && old[from] === text[from]) from++;
  while (tail < shorter - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

/** The edit, if any is needed, that gives a file a new text. */
export function editsTo(file: SourceFile, text: string): Edit[] {
  const { from: start, to: end, insert } = difference(file.text, text);
  return text === file.text ? [] : [{ span: { file, start, end }, text: insert }];
}
