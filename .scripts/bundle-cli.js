import { spawnSync } from "node:child_process";
import { nodeBundle } from "./node-bundle.js";
import { bundle } from "./notices.js";

/** Commands that go through most of the compiler, after which `launch.ts` saves its bytecode. */
const WARM_UPS = [
  ["diff", "docs/examples/house-rules/hard-stalls.yaml", "--no-setups"],
  ["check", "test/fixtures/kite-skirmish.yaml"],
];

/** Bundles the command line as one function, for `launch.ts` to call. */
export async function bundleCli() {
  await bundle({
    ...nodeBundle,
    entryPoints: ["compiler/cli/main.ts"],
    outfile: "dist/main.js",
    splitting: false,
    format: "cjs",
    supported: { "dynamic-import": false },
    define: { ...nodeBundle.define, "import.meta.url": "moduleUrl" },
    banner: { js: "(function (require, moduleUrl) {" },
    footer: { js: "})" },
  });
  await bundle({ entryPoints: ["compiler/cli/launch.ts"], outfile: "dist/cli.js" });
  for (const args of WARM_UPS) spawnSync(process.execPath, ["dist/cli.js", ...args]);
}
