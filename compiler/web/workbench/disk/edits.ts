import { linesOf, merge, settled, type Clash } from "../merge.js";

/** A file as edited in the page. The browser stores these, so later releases must read this shape. */
export interface Edit {
  readonly text: string;
  /** The text on disk that the edit began from. */
  readonly over: string;
  /** The text of a save that is on its way. */
  readonly sent?: string;
}

/**
 * The edit, with what has since changed on disk merged in. One that clashes stays as it was, and one
 * that the disk has caught up with is gone.
 */
export function rebased(edit: Edit, onDisk: string): Edit | undefined {
  const { text, over, sent } = edit;
  if (text === onDisk) return undefined;
  if (sent === onDisk) return { text, over: onDisk };
  if (over === onDisk || clashesOf(edit, onDisk).length > 0) return edit;
  const merged = settled(merge(text, over, onDisk), ({ ours }) => ours);
  return merged === onDisk ? undefined : { text: merged, over: onDisk };
}

export function clashesOf({ text, over }: Edit, onDisk: string): Clash[] {
  return over === onDisk
    ? []
    : merge(text, over, onDisk).filter((part) => typeof part !== "string");
}

/** The edit once one clash reads `choice`. The other clashes stay open. */
export function resolved(edit: Edit, onDisk: string, { line }: Clash, choice: string): Edit {
  const parts = merge(edit.text, edit.over, onDisk);
  // The new starting point is the disk's text, less its side of each clash that is still open.
  const over = linesOf(onDisk);
  for (const clash of clashesOf(edit, onDisk).toReversed())
    if (clash.line !== line) over.splice(clash.line, linesOf(clash.theirs).length, clash.base);
  return {
    text: settled(parts, (clash) => (clash.line === line ? choice : clash.ours)),
    over: over.join(""),
  };
}
