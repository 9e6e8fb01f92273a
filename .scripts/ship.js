import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { promisify } from "node:util";
import { build } from "esbuild";
import { nodeBundle } from "./node-bundle.js";

const SCRIPT = "dist/ship.js";

/** Writes dist/shipped/: what this compiler proves of each bundled ruleset. */
export async function shipProofs() {
  await build({
    ...nodeBundle,
    splitting: false,
    entryPoints: ["compiler/build/ship.ts"],
    outfile: SCRIPT,
  });
  await promisify(execFile)(process.execPath, [SCRIPT]);
  rmSync(SCRIPT);
}
