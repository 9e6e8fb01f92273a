import { textOf, type Span } from "./span.js";

/** What to do about a mistake. Where the words give the text to write, `rewrites` holds it as data. */
export type Hint = string | { readonly text: string; readonly rewrites: readonly Rewrite[] };

/** Text to put in place of `typed`, or else in place of all that the diagnostic marks. */
export interface Rewrite {
  readonly typed?: string;
  readonly text: string;
}

/** An edit to a file, such as an editor's quick fix. */
export interface Edit {
  readonly span: Span;
  readonly text: string;
}

export function offering(text: string, ...rewrites: Rewrite[]): Hint {
  return { text, rewrites };
}

export function hintText(hint: Hint): string {
  return typeof hint === "string" ? hint : hint.text;
}

/** The same hint with more words around it. */
export function reworded(hint: Hint, reword: (text: string) => string): Hint {
  return typeof hint === "string" ? reword(hint) : { ...hint, text: reword(hint.text) };
}

/** The edits that follow a hint about `span`. One whose text is not found as typed is left out. */
export function fixesOf(hint: Hint, span: Span): Edit[] {
  if (typeof hint === "string") return [];
  return hint.rewrites.flatMap(({ typed, text }) => {
    const place = typed === undefined ? span : find(typed, span);
    return place ? { span: place, text } : [];
  });
}

/** The first `typed` that ends after the start of `span`, on its lines, and is no part of a longer word. */
function find(typed: string, span: Span): Span | undefined {
  const { file } = span;
  const lineEnd = file.text.indexOf("\n", span.end);
  const from = Math.max(0, span.start - typed.length + 1);
  const near = textOf({ file, start: from, end: lineEnd < 0 ? file.text.length : lineEnd });
  const splitsWord = (at: number): boolean =>
    at > 0 && /^\w\w$/.test(file.text.slice(at - 1, at + 1));
  for (let at = near.indexOf(typed); typed && at >= 0; at = near.indexOf(typed, at + 1)) {
    const [start, end] = [from + at, from + at + typed.length];
    if (!splitsWord(start) && !splitsWord(end)) return { file, start, end };
  }
  return undefined;
}
