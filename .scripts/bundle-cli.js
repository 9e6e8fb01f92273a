import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { nodeBundle } from "./node-bundle.js";

/** A command that goes through most of the compiler. V8 has bytecode only for what has run. */
const WARM_UP = `
  import { writeFileSync } from "node:fs";
  process.argv.push("diff", "docs/examples/house-rules/hard-stalls.yaml");
  const { script } = await import("./dist/cli.js");
  process.on("exit", () => writeFileSync("dist/main.bytecode", script.createCachedData()));`;

/** Bundles the command line as one function, with its bytecode, for `launch.ts` to call. */
export async function bundleCli() {
  await build({
    ...nodeBundle,
    entryPoints: ["compiler/cli/main.ts"],
    outfile: "dist/main.js",
    splitting: false,
    format: "cjs",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "moduleUrl" },
    banner: { js: "(function (require, moduleUrl) {" },
    footer: { js: "})" },
  });
  await build({ entryPoints: ["compiler/cli/launch.ts"], outfile: "dist/cli.js" });
  writeFileSync("dist/main.bytecode", "");
  spawnSync(process.execPath, ["--input-type=module", "--eval", WARM_UP]);
}
