import type { Findings, Proof } from "../check/incremental/proof.js";
import { idOf, type Loaded } from "../load/loaded.js";
import { memoised } from "../model/walk.js";
import type { Files } from "../source/files.js";

/** What bundling proved of one bundled ruleset, as it is stored. */
export interface Shipped extends Findings {
  /** The content that it holds for. */
  readonly texts: readonly string[];
}

/** The text of each of a ruleset's own files, its record of prose included. */
export function textsOf({ written }: Loaded): string[] {
  const { files = [], lock, spreadsheets = [] } = written ?? {};
  const tables = spreadsheets.map(({ table }) => table.file);
  return [...files, ...tables, lock?.file].map((file) => file?.text ?? "");
}

/** What was proved of a bundled ruleset, if `loaded` is that very content or extends it. */
export function shippedProof(loaded: Loaded, files: Files): Proof | undefined {
  if (loaded.parents.length === 0) return proofsIn(files)(loaded) ?? undefined;
  return loaded.parents.map((parent) => shippedProof(parent, files)).find(Boolean);
}

const proofsIn = memoised((files: Files) =>
  memoised((loaded: Loaded): Proof | null => {
    const json = loaded.imports.length === 0 && files.shipped?.(`${idOf(loaded.root)}.proof`);
    if (!json) return null;
    const { texts, ...findings }: Shipped = JSON.parse(json);
    return areEqual(texts, textsOf(loaded)) ? { ...findings, root: loaded.root } : null;
  }),
);

export function areEqual(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((text, index) => text === b[index]);
}
