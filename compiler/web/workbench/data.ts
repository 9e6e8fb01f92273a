import type { Project } from "../worker/project.js";

/** A ruleset that the static site holds. */
export interface System {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly rules: number;
  /** Absent where the site has no tracker and sheets of it. */
  readonly sheets?: readonly { readonly name: string; readonly title: string }[];
}

export interface Site {
  readonly kind: "site";
  readonly systems: readonly System[];
  /** Their files, to which the draft in hand is added. */
  readonly project: Project;
  /** A small ruleset that extends nothing. */
  readonly starter: string;
}

/** A ruleset's files as they stand on disk. */
export interface Snapshot {
  readonly kind: "disk";
  readonly project: Project;
  /** Why some files are not among them. */
  readonly remarks: readonly string[];
  /** The paths that may be saved: the ruleset's own files, and its record of prose. */
  readonly writable: readonly string[];
  /** The server takes a save only with this, which only its own page can read. */
  readonly token: string;
}

export interface WorkbenchData {
  /** The worker's script. */
  readonly worker: string;
  readonly source: Site | Snapshot;
}

export type Paper = "a4" | "letter" | "a5";

/** What the page posts to get a PDF: the files that it has edited, and how to print. */
export interface PdfRequest {
  readonly edits: Readonly<Record<string, string>>;
  readonly sheet: string;
  readonly paper: Paper;
}

/** What the page posts to save a file. `over` is the text that it expects to replace. */
export interface SaveRequest {
  readonly token: string;
  readonly path: string;
  readonly text: string;
  readonly over: string;
}
