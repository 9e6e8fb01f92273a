export interface Line {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function lineAt(text: string, offset: number): Line {
  const start = offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
  const next = text.indexOf("\n", offset);
  const end = next === -1 ? text.length : next;
  return { start, end, text: text.slice(start, end) };
}

/** Text in the quotes that need the fewest escapes. */
export function quoted(text: string): string {
  return /["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
}

const NEXT_KEY = /,\s*["']?[^\s,:]{1,64}:\s/y;

/** Where the author of a value inside `{ }` meant it to end: at the next key or the last brace. */
export function flowValueEnd(text: string, start: number): number {
  let depth = 0;
  let at = start;
  for (; at < text.length && text[at] !== "\n"; at++) {
    const mark = text[at]!;
    if ("([{".includes(mark)) depth++;
    else if (")]}".includes(mark) && depth > 0) depth--;
    else if (mark === "}") break;
    NEXT_KEY.lastIndex = at;
    if (depth === 0 && NEXT_KEY.test(text)) break;
  }
  return start + text.slice(start, at).trimEnd().replace(/,$/, "").length;
}
