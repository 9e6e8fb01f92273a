import type { Project } from "../worker/project.js";

/** A ruleset that the static site holds. */
export interface System {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly rules: number;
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
