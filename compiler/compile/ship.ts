import type { Proof } from "../check/incremental/proof.js";
import type { Files } from "../source/files.js";
import { compileWith } from "./index.js";
import { textsOf, type Shipped } from "./shipped.js";

/** Compiles a bundled ruleset in full, and gives what to ship beside it, by the name of each file. */
export function shipmentFor(id: string, files: Files): Map<string, string> {
  let proved: Proof | undefined;
  const proofs = { find: () => undefined, keep: (_: unknown, proof: Proof) => (proved = proof) };
  const { loaded, ruleset } = compileWith({ proofs }, id, files);
  // A ruleset with a mistake ships nothing, and so has that mistake reported by each command.
  if (!proved || !loaded || !ruleset) return new Map();
  const { facts, spellings, copies } = proved;
  const shipped: Shipped = { texts: textsOf(loaded), facts, spellings, copies };
  return new Map([[`${ruleset.id}.proof`, JSON.stringify(shipped)]]);
}
