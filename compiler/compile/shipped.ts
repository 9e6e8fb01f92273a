import type { Findings, Proof } from "../check/incremental/proof.js";
import type { KnownOutcomes } from "../execute/diff/setups.js";
import { idOf, type Loaded } from "../load/loaded.js";
import { digestOf } from "../load/shipped/digest.js";
import type { Files } from "../source/files.js";

/** What bundling proved of one bundled ruleset, as it is stored. */
export interface Shipped extends Findings {
  /** The content that it holds for. */
  readonly digests: readonly string[];
}

/** The digest of each of a ruleset's own files, its record of prose included. */
export function digestsOf({ written }: Loaded): string[] {
  const { files = [], lock, spreadsheets = [] } = written ?? {};
  const tables = spreadsheets.map(({ table }) => table.file);
  return [...files, ...tables, lock?.file].map((file) => (file ? digestOf(file) : ""));
}

/** What was proved of a bundled ruleset, if `loaded` is that very content or extends it. */
export function shippedProof(loaded: Loaded, files: Files): Proof | undefined {
  if (loaded.parents.length > 0)
    return loaded.parents.map((parent) => shippedProof(parent, files)).find(Boolean);
  if (!found.has(loaded)) found.set(loaded, readProof(loaded, files));
  return found.get(loaded);
}

const found = new WeakMap<Loaded, Proof | undefined>();

function readProof(loaded: Loaded, files: Files): Proof | undefined {
  const json = loaded.imports.length === 0 && files.shipped?.(`${idOf(loaded.root)}.proof`);
  if (!json) return undefined;
  const { digests, ...findings }: Shipped = JSON.parse(json);
  return areEqual(digests, digestsOf(loaded)) ? { ...findings, root: loaded.root } : undefined;
}

/** How its setups play, where `loaded` is a bundled ruleset just as it was bundled. */
export function shippedOutcomes(loaded: Loaded, files: Files): KnownOutcomes | undefined {
  const isBundled = shippedProof(loaded, files)?.root === loaded.root;
  const json = isBundled && files.shipped?.(`${idOf(loaded.root)}.setups`);
  return json ? new Map(JSON.parse(json)) : undefined;
}

export function areEqual(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((text, index) => text === b[index]);
}
