import type { Compilation } from "../index.js";
import { FORMAT_NAMES, formatNamed } from "./formats/index.js";
import { isCompiled, Job } from "./job.js";
import type { SheetOptions } from "./sheet-options.js";

export type { SheetOptions } from "./sheet-options.js";

export interface SheetFile {
  /** With `/` between folders, as in `sheets/quick.pdf`. */
  readonly path: string;
  readonly content: string | Uint8Array;
}

const SHEET_FORMATS = FORMAT_NAMES.filter((name) => formatNamed(name).templates);

/** Every sheet in every format asked for. Nothing is written. Throws a `SheetError`. */
export async function buildSheets(
  compilation: Compilation,
  options: SheetOptions = {},
): Promise<SheetFile[]> {
  if (!isCompiled(compilation)) return [];
  const job = new Job(compilation, options);
  const files = new Map<string, SheetFile["content"]>();
  for (const name of options.formats ?? SHEET_FORMATS) {
    const renderer = (await formatNamed(name).load()).createRenderer();
    try {
      for (const [path, content] of (await renderer.render(job)).files) files.set(path, content);
    } finally {
      await renderer.close?.();
    }
  }
  return Array.from(files, ([path, content]) => ({ path, content }));
}
