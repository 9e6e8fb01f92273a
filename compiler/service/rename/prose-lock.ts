import type { Checked } from "../../check/index.js";
import { lockText, parseLock } from "../../load/prose-lock.js";
import type { Edit } from "../../source/hint.js";
import type { SourceFile } from "../../source/span.js";
import { editsTo } from "../edits.js";

/** Carries a record of prose across a rename: what held still holds, and what was stale stays so. */
export function carriedLock(lock: SourceFile, before: Checked, after: Checked): Edit[] {
  const twins = new Map(
    before.passages.all.map((old, at) => [old.path, { old, now: after.passages.all[at] }]),
  );
  const recorded = parseLock(lock.text);
  const carried = recorded.map((entry) => {
    const { old, now } = twins.get(entry.path) ?? {};
    const [was, is] = [old?.digests(), now?.digests()];
    if (!now || !was || !is) return entry;
    return {
      path: now.path,
      words: entry.words === was.words ? is.words : entry.words,
      logic: entry.logic === was.logic ? is.logic : entry.logic,
    };
  });
  const text = lockText(carried);
  return text === lockText(recorded) ? [] : editsTo(lock, text);
}
