import type { Templates } from "../../sheets/render/templates.js";
import type { Job } from "../job.js";

/** An entry in the registry of output formats. */
export interface OutputFormat {
  /** Imports the format's module. */
  load(): Promise<{ createRenderer(): Renderer }>;
  /** The files that it takes from `--templates`. A format that has some prints the sheets. */
  readonly templates?: readonly (keyof Templates)[];
  /** Whether a changed image, such as the logo, makes its files out of date. */
  readonly showsImages?: boolean;
  /** Whether it works on another thread, and so should start before the other formats. */
  readonly inBackground?: boolean;
}

/** Makes one format's files, for one ruleset after another. It writes nothing. */
export interface Renderer {
  /** Throws a `SheetError` for a fault that the ruleset's author can mend. */
  render(job: Job): Rendered | Promise<Rendered>;
  close?(): Promise<void>;
}

export interface Rendered {
  /** By their paths within the ruleset's folder, with `/` between folders. */
  readonly files: Iterable<readonly [path: string, content: string | Uint8Array]>;
  readonly package?: { readonly name: string; readonly version: string };
}
