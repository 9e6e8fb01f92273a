import type { Proof } from "../check/incremental/proof.js";
import { outcomesToKnow } from "../execute/diff/setups.js";
import type { Files } from "../source/files.js";
import { compileWith } from "./index.js";
import { digestsOf, type Shipped } from "./shipped.js";

/** Compiles a bundled ruleset in full, and gives what to ship beside it, by the name of each file. */
export function shipmentFor(id: string, files: Files, { setups = true } = {}): Map<string, string> {
  let proved: Proof | undefined;
  const proofs = { find: () => undefined, keep: (_: unknown, proof: Proof) => (proved = proof) };
  const { loaded, program } = compileWith({ proofs }, id, files);
  // A ruleset with a mistake ships nothing, and so has that mistake reported by each command.
  if (!proved || !loaded || !program) return new Map();
  const { facts, spellings, copies } = proved;
  const shipped: Shipped = { digests: digestsOf(loaded), facts, spellings, copies };
  return new Map([
    [`${program.ruleset.id}.proof`, JSON.stringify(shipped)],
    [`${program.ruleset.id}.setups`, JSON.stringify(setups ? [...outcomesToKnow(program)] : [])],
  ]);
}
