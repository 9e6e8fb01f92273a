import type { ProseReview } from "../../check/freshness.js";
import type { Compilation } from "../../execute/compilation.js";
import { pathText } from "../../load/house/forms.js";
import { outlineOf } from "../../load/house/outline.js";
import { idOf, type Loaded } from "../../load/loaded.js";
import { rewritesFor } from "../../service/fixes.js";
import { toJson, type Diagnostic, type DiagnosticJson } from "../../source/diagnostic.js";
import { scalarAt } from "../../source/tree.js";
import type { Excerpt } from "./excerpt.js";

// What the page is told at each key. None of it needs the whole model.

export interface Problem extends DiagnosticJson {
  readonly start: number;
  readonly end: number;
  readonly fixes: readonly Fix[];
}

/** A quick fix, as a change to the problem's file. */
export interface Fix {
  readonly title: string;
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** The little that the page needs of every ruleset that compiles, whatever view is open. */
export interface Outline {
  readonly id: string;
  readonly title: string;
  /** The paths of the files of what it extends. */
  readonly baseFiles: readonly string[];
  /** The part of a sheet that was in sight. */
  readonly excerpt?: Excerpt;
}

export interface Problems {
  readonly problems: readonly Problem[];
  readonly omitted: number;
}

export interface Report extends Problems {
  /** Absent after an error. */
  readonly outline?: Outline;
  readonly prose?: ProseReport;
}

export interface ProseReport extends ProseReview {
  /** By path: the words of each piece that is not printed, for their reader to judge. */
  readonly words: Readonly<Record<string, string>>;
}

/** In place of the command that `check` gives. */
const STALE_HINT = "Reread it, and rewrite it. If it still holds, press Still true.";

export function problemsOf({ diagnostics, omitted }: Compilation): Problems {
  return { problems: diagnostics.map(problemOf), omitted };
}

function problemOf(diagnostic: Diagnostic): Problem {
  const { code, span } = diagnostic;
  return {
    ...toJson(diagnostic),
    ...(code === "stale-prose" && { hint: STALE_HINT }),
    start: span.start,
    end: span.end,
    fixes: rewritesFor(diagnostic).flatMap(({ title, edits }) =>
      edits.map(({ span: { start, end }, text }) => ({
        title,
        from: start,
        to: end,
        insert: text,
      })),
    ),
  };
}

export function outlineFor(loaded: Loaded): Outline {
  const id = idOf(loaded.root);
  const baseFiles = [...new Set(othersOf(loaded).flatMap(filesUnder))];
  return { id, title: scalarAt(loaded.root, "title")?.text.trimEnd() ?? id, baseFiles };
}

export function proseReportOf({ prose, loaded }: Compilation): ProseReport | undefined {
  if (prose === undefined || loaded === undefined) return undefined;
  const dropped = new Set([...prose.stale, ...prose.inherited]);
  const words = (dropped.size > 0 ? outlineOf(loaded.root) : []).flatMap(({ path, node }) =>
    node.kind === "scalar" && dropped.has(pathText(path)) ? [[pathText(path), node.text]] : [],
  );
  return { ...prose, words: Object.fromEntries(words) };
}

function othersOf({ parents, imports }: Loaded): Loaded[] {
  return [...parents, ...imports.map(({ lender }) => lender)];
}

function filesUnder(loaded: Loaded): string[] {
  const { written } = loaded;
  return [
    ...(written?.files ?? []).map(({ path }) => path),
    ...othersOf(loaded).flatMap(filesUnder),
  ];
}
