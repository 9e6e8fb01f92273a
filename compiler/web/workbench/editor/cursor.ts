import type { Cursor } from "../../worker/suggestions.js";

const KEY = /^( *)(?:- +)?["']?([^\s#{["'][^#{["']*?)["']?:(?: |$)/;

/**
 * The keys that lead to the end of `before`. It goes by indentation and brackets alone, since a
 * line that is being typed is seldom good YAML. Undefined in a comment or a block of prose.
 */
export function cursorAt(before: string): Cursor | undefined {
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const lines = before.split("\n").slice(0, -1);
  if (/(^|\s)#/.test(line)) return undefined;
  const keys: string[] = [];
  let inBlock: boolean | undefined;
  // A list may stand at the same depth as its key.
  let depth = line.length - line.replace(/^ *-?/, "").length;
  for (const earlier of lines.reverse()) {
    const [, indent, key] = KEY.exec(earlier) ?? [];
    if (indent === undefined || key === undefined || indent.length >= depth) continue;
    inBlock ??= /: +[>|]/.test(earlier);
    keys.unshift(key);
    depth = indent.length;
  }
  if (inBlock) return { keys, inValue: true };

  /** For the line, and then each open brace: the key whose value is being typed, if any. */
  const open: (string | undefined)[] = [undefined];
  let nesting = 0;
  for (const [mark, key] of line.matchAll(/([^\s{},:]+): |[{}()[\],]/g)) {
    if (key !== undefined) open[open.length - 1] ??= key;
    else if (mark === "{") open.push(undefined);
    else if (mark === "}") open.length = Math.max(1, open.length - 1);
    else if (mark !== ",") nesting += "([".includes(mark) ? 1 : -1;
    else if (nesting === 0 && open.length > 1) open[open.length - 1] = undefined;
  }
  return {
    keys: [...keys, ...open.filter((key) => key !== undefined)],
    inValue: open.at(-1) !== undefined,
  };
}
