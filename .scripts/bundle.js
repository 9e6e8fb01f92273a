import { rmSync } from "node:fs";
import { build } from "esbuild";
import { bundleCli } from "./bundle-cli.js";
import { bundleWeb } from "./bundle-web.js";
import { compileSchema } from "./compile-schema.js";
import { writeDeclarations } from "./declarations.js";
import { nodeBundle } from "./node-bundle.js";

const RUNTIME = ["index", "encounter", "explain", "validate"].map((name) => `runtime/${name}.ts`);

for (const folder of ["chunks", "runtime", "types"])
  rmSync(`dist/${folder}`, { recursive: true, force: true });
await compileSchema();
await Promise.all([
  bundleWeb(),
  bundleCli(),
  build({ ...nodeBundle, entryPoints: ["compiler/node.ts"], outdir: "dist" }),
  build({
    ...nodeBundle,
    entryPoints: { "package-worker": "compiler/build/package/worker.ts" },
    outdir: "dist",
  }),
  build({
    bundle: true,
    format: "esm",
    entryPoints: ["compiler/index.ts"],
    outfile: "dist/core.js",
  }),
  build({
    bundle: true,
    splitting: true,
    format: "esm",
    entryPoints: RUNTIME,
    outdir: "dist/runtime",
  }),
]);
writeDeclarations(["compiler/node.ts", ...RUNTIME]);
