/** Where the cursor is. */
export interface Cursor {
  /** The keys that lead to it. */
  readonly keys: readonly string[];
  /** The value of the last key, as far as the cursor. Absent where a key is being typed. */
  readonly value?: string;
}

const KEY = /^( *)(?:- +)?["']?([^\s#{["'][^#{["']*?)["']?:(?: |$)/;
/** A key, the opening of a placeholder with what follows it, a bracket or a comma. */
const MARK = /([^\s{},:]+): |\{\{.*?(?:\}\}|$)|[{}()[\],]/g;

/**
 * The cursor at the end of `before`. It goes by indentation and brackets alone, since a line that
 * is being typed is seldom good YAML. Undefined in a comment.
 */
export function cursorAt(before: string): Cursor | undefined {
  const lines = before.split(/\r?\n/);
  const line = lines.pop() ?? "";
  const keys: string[] = [];
  let block: string | undefined;
  // A list may stand at the same depth as its key.
  let depth = line.search(/[^ ]|$/) + Number(line.trimStart().startsWith("-"));
  for (const [index, earlier] of [...lines.entries()].reverse()) {
    const [opening, indent, key] = KEY.exec(earlier) ?? [];
    if (indent === undefined || key === undefined || indent.length >= depth) continue;
    if (keys.length === 0 && /^ *[>|]/.test(earlier.slice(opening?.length)))
      block = [...lines.slice(index + 1), line].join("\n");
    keys.unshift(key);
    depth = indent.length;
  }
  if (block !== undefined) return { keys, value: block };
  if (/(^|\s)#/.test(line)) return undefined;

  /** For the line, and then each open brace: the key whose value is being typed, if any. */
  const open: ({ key: string; start: number } | undefined)[] = [undefined];
  let nesting = 0;
  for (const { 0: mark, 1: key, index } of line.matchAll(MARK)) {
    if (key !== undefined) open[open.length - 1] ??= { key, start: index + mark.length };
    else if (mark === "{") open.push(undefined);
    else if (mark === "}") open.length = Math.max(1, open.length - 1);
    else if ("([".includes(mark)) nesting++;
    else if (")]".includes(mark)) nesting--;
    else if (mark === "," && nesting === 0 && open.length > 1) open[open.length - 1] = undefined;
  }
  const last = open.at(-1);
  return {
    keys: [...keys, ...open.flatMap((each) => each?.key ?? [])],
    value: last && line.slice(last.start),
  };
}
