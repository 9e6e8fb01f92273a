import { recordFor } from "../check/freshness.js";
import type { Loaded } from "../load/loaded.js";
import { lockText } from "../load/prose-lock.js";
import { hasCode, type Diagnostic } from "../source/diagnostic.js";
import type { Files } from "../source/files.js";
import type { Edit } from "../source/hint.js";
import { editsTo } from "./edits.js";

export interface QuickFix {
  readonly title: string;
  readonly edits: readonly Edit[];
}

const LONGEST_TITLE = 60;

/** The rewrites that a diagnostic's hint gives. */
export function rewritesFor({ fixes = [] }: Diagnostic): QuickFix[] {
  return fixes.map((edit) => {
    const text = edit.text.trim();
    const shown = text.length > LONGEST_TITLE ? `${text.slice(0, LONGEST_TITLE)}…` : text;
    return { title: `Write ${shown}`, edits: [edit] };
  });
}

/** What `skywright accept` would do about stale prose. */
export function acceptanceFor(diagnostic: Diagnostic, loaded: Loaded, files: Files): QuickFix[] {
  const lock = loaded.written?.lock.file;
  if (!lock || !hasCode(diagnostic, "stale-prose")) return [];
  const entries = recordFor(loaded, files, (path) => path === diagnostic.facts.path);
  return [{ title: "Accept this prose as still true", edits: editsTo(lock, lockText(entries)) }];
}
