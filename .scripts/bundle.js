import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { bundleCli } from "./bundle-cli.js";
import { bundleRulesets } from "./bundle-rulesets.js";
import { bundleWeb } from "./bundle-web.js";
import { compileSchema } from "./compile-schema.js";
import { eagerYaml } from "./eager-yaml.js";
import { bundleLibraries } from "./libraries.js";
import { nodeBundle } from "./node-bundle.js";
import { bundle, bundledOutside, notices } from "./notices.js";
import { parseRulesets } from "./parse-rulesets.js";
import { shipProofs } from "./ship.js";

/** These are large, so the two APIs share one file of each. */
const PREPARED = ["#schema-validator", "#parsed-rulesets"];
const RUNTIME = ["index", "encounter", "explain", "validate"].map((name) => `runtime/${name}.ts`);

for (const old of existsSync("dist") ? readdirSync("dist") : [])
  if (old !== "lib") rmSync(`dist/${old}`, { recursive: true });
await bundleLibraries();
// TypeScript takes seconds, and so has a process to itself.
const declarations = promisify(execFile)(process.execPath, [".scripts/declarations.js"]);
await compileSchema();
await parseRulesets();
await Promise.all([
  shipProofs(),
  bundleWeb(),
  bundleCli(),
  bundle({
    ...nodeBundle,
    entryPoints: { node: "compiler/node.ts", "odds-worker": "compiler/cli/odds/worker.ts" },
    external: [...nodeBundle.external, ...PREPARED],
    outdir: "dist",
  }),
  bundle({
    ...nodeBundle,
    entryPoints: {
      "package-worker": "compiler/build/package/worker.ts",
      "pdf-worker": "compiler/build/pdf/worker.ts",
      "typst-worker": "compiler/build/pdf/sandbox-worker.ts",
    },
    outdir: "dist",
  }),
  bundle({
    bundle: true,
    format: "esm",
    entryPoints: ["compiler/index.ts"],
    outfile: "dist/core.js",
    alias: Object.fromEntries(PREPARED.map((name) => [name, `./${name.slice(1)}.js`])),
    external: PREPARED.map((name) => `./${name.slice(1)}.js`),
    plugins: [eagerYaml],
    minify: true,
  }),
  bundle({
    bundle: true,
    splitting: true,
    format: "esm",
    entryPoints: RUNTIME,
    outdir: "dist/runtime",
  }),
]);
bundleRulesets();
writeFileSync(
  "dist/THIRD-PARTY-NOTICES.txt",
  `The files in this folder hold parts of these packages. Those in lib/ have their own notices.\n\n${notices(bundledOutside("dist/lib"))}\n`,
);
await declarations;
