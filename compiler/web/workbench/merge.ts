import { diff3Merge } from "node-diff3";

/** A place that two versions changed differently. Each text is whole lines. */
export interface Clash {
  readonly base: string;
  readonly ours: string;
  readonly theirs: string;
  /** Where it starts in their version, counted from 0. */
  readonly line: number;
}

export function linesOf(text: string): string[] {
  return text === "" ? [] : text.split(/(?<=\n)/);
}

/** A three-way merge by lines, in order: stretches of merged text, and clashes. */
export function merge(ours: string, base: string, theirs: string): (string | Clash)[] {
  return diff3Merge(linesOf(ours), linesOf(base), linesOf(theirs)).flatMap(({ ok, conflict }) => {
    if (ok) return ok.join("");
    const { a, o, b, bIndex } = conflict;
    // Changes to neighbouring lines count as one conflict, though in YAML they are two settings.
    const isParallel = a.length === o.length && b.length === o.length;
    if (isParallel && o.every((line, at) => a[at] === line || b[at] === line || a[at] === b[at])) {
      const lines = o.map((line, at) => (a[at] === line ? b[at] : a[at]));
      // A line that only moved would be lost or doubled.
      const moved = (side: string[]): boolean =>
        side.some((line, at) => line !== o[at] && o.includes(line));
      if (!moved(a) && !moved(b)) return lines.join("");
    }
    return { ours: a.join(""), base: o.join(""), theirs: b.join(""), line: bIndex };
  });
}

/** The text of a merge, with each clash settled by `choose`. */
export function settled(
  parts: readonly (string | Clash)[],
  choose: (clash: Clash) => string,
): string {
  return parts.map((part) => (typeof part === "string" ? part : choose(part))).join("");
}
