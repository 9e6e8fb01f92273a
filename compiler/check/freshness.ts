import type { Loaded } from "../load/loaded.js";
import { parseLock, type LockEntry } from "../load/prose-lock.js";
import { labelFromName } from "../model/names.js";
import type { Prose } from "../model/ruleset.js";
import { memoised } from "../model/walk.js";
import { Reporter } from "../source/diagnostic.js";
import type { Files } from "../source/files.js";
import { check, type Checked } from "./index.js";
import type { Passage, Passages } from "./passages.js";

/** Prose that wants its author's attention, by path. */
export interface ProseReview {
  /** The ruleset's own prose that no longer holds. Each is also a warning. */
  readonly stale: readonly string[];
  /** Prose from what it extends that no longer holds. */
  readonly inherited: readonly string[];
  /** Its own prose that is new or rewritten, where it keeps a record. */
  readonly unrecorded: readonly string[];
}

export type Verdict = "fresh" | keyof ProseReview;

/** A ruleset and all that it extends, the nearest first. */
export function lineOf(loaded: Loaded, line = new Set<Loaded>()): Set<Loaded> {
  if (!line.has(loaded)) {
    line.add(loaded);
    for (const parent of loaded.parents) lineOf(parent, line);
    for (const { borrowed } of loaded.imports) line.add(borrowed);
  }
  return line;
}

/** The logic that a ruleset's record gives for each path and wording. A merge may leave several. */
const recordOf = memoised(({ written }: Loaded) => {
  const record = new Map<string, string[]>();
  for (const { path, words, logic } of parseLock(written?.lock.file?.text ?? ""))
    record.set(`${path} ${words}`, [...(record.get(`${path} ${words}`) ?? []), logic]);
  return record;
});

/**
 * Whether each piece of prose still holds. What it was written for is what a record says, be it
 * its author's or a house rule's; failing that, the logic of the ruleset in which it was written.
 */
export function judge(loaded: Loaded, files: Files): (passage: Passage) => Verdict {
  const line = [...lineOf(loaded)];
  const asWritten = memoised(
    (author: Loaded) =>
      new Map(check(author, new Reporter(), files).passages.all.map((each) => [each.path, each])),
  );
  return (passage) => {
    const { path, source, isOrphan } = passage;
    if (isOrphan) return "inherited";
    const digests = passage.digests();
    if (digests === undefined) return "fresh";
    const recorded = (by: Loaded): string[] => recordOf(by).get(`${path} ${digests.words}`) ?? [];
    if (line.some((each) => recorded(each).includes(digests.logic))) return "fresh";
    const author = line.find(({ ownFiles }) => ownFiles.has(source.span.file)) ?? loaded;
    if (author === loaded) return recorded(author).length > 0 ? "stale" : "unrecorded";
    const earlier = recorded(author).length > 0 ? undefined : asWritten(author).get(path);
    return earlier?.digests()?.logic === digests.logic ? "fresh" : "inherited";
  };
}

/** Takes prose that no longer holds out of the model, so that every reader falls back on derived words. */
export function dropStaleProse(
  loaded: Loaded,
  { passages, slice, journal }: Checked,
  reporter: Reporter,
  files: Files,
): ProseReview {
  const review: Record<Verdict, string[]> = { fresh: [], stale: [], inherited: [], unrecorded: [] };
  const { written, parents, imports } = loaded;
  const hasRecord = written?.lock.file !== undefined;
  const verdictOn = judge(loaded, files);
  for (const passage of hasRecord || parents.length + imports.length > 0 ? passages.all : []) {
    if (!slice.isDue(passage.key)) continue;
    const [{ path, key, source }, verdict] = [passage, verdictOn(passage)];
    if (journal && verdict !== "fresh" && (hasRecord || verdict !== "unrecorded"))
      journal.notesOf(key).recheck = true;
    review[verdict].push(path);
    if (verdict === "stale")
      reporter.report("stale-prose", source.span, { path, ruleset: targetOf(loaded) });
  }
  const { stale, inherited, unrecorded } = review;
  const dropped = new Set([...stale, ...inherited]);
  dropProse(passages, ({ path }) => dropped.has(path));
  return {
    stale: [...new Set(stale)],
    inherited: [...new Set(inherited)],
    unrecorded: hasRecord ? unrecorded : [],
  };
}

/** Takes some prose off whatever holds it, copies included. */
export function dropProse(
  { all, tellers }: Passages,
  isDropped: (passage: Passage) => boolean,
): void {
  const dropped = new Map<Prose | undefined, Exclude<Passage["slot"], "label">>();
  for (const {
    teller: { named },
    slot,
  } of all.filter(isDropped)) {
    if (slot === "label") Object.assign(named, { label: labelFromName(named.name) });
    else dropped.set(named[slot], slot);
  }
  const slots = [...new Set(dropped.values())];
  for (const { named, copies } of slots.length > 0 ? tellers() : []) {
    for (const holder of [named, ...(copies?.() ?? [])])
      for (const slot of slots)
        if (dropped.has(holder[slot])) Object.assign(holder, { [slot]: undefined });
  }
}

/** How a command would name the ruleset. */
function targetOf({ written }: Loaded): string {
  const path = written?.files[0]?.path.replace(/(^|[\\/])ruleset\.ya?ml$/, "") || ".";
  return /\s/.test(path) ? `"${path}"` : path;
}

/**
 * The record of a ruleset once some stale prose is accepted. It lists the ruleset's own prose, and
 * any of its base's that it has accepted. Stale prose that is not accepted keeps its old lines.
 */
export function recordFor(
  loaded: Loaded,
  files: Files,
  isAccepted: (path: string) => boolean,
): LockEntry[] {
  const verdictOn = judge(loaded, files);
  return check(loaded, new Reporter(), files).passages.all.flatMap((passage) => {
    const { path, source, isOrphan } = passage;
    const digests = passage.digests();
    if (digests === undefined || isOrphan) return [];
    const earlier = recordOf(loaded).get(`${path} ${digests.words}`) ?? [];
    const verdict = verdictOn(passage);
    const holds = verdict === "fresh" || verdict === "unrecorded";
    if (!holds && !isAccepted(path)) return earlier.map((logic) => ({ path, ...digests, logic }));
    const isOwn = loaded.ownFiles.has(source.span.file) || earlier.includes(digests.logic);
    return isOwn || !holds ? [{ path, ...digests }] : [];
  });
}
