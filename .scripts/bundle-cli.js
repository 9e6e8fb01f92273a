import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { nodeBundle } from "./node-bundle.js";
import { bundle } from "./notices.js";

/** Commands that go through most of the compiler, after which `launch.ts` saves its bytecode. */
const WARM_UPS = [
  ["diff", "docs/examples/house-rules/hard-stalls.yaml", "--no-setups"],
  ["check", "test/fixtures/kite-skirmish.yaml"],
];

/** commander loads `child_process`, and much of Node with it, for a feature that we do not use. */
const withoutSubprocesses = {
  name: "without subprocesses",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path, namespace: "unused" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
  },
};

/** Each command's code is imported when it is run, so help can leave all of that out. */
const withoutCommands = {
  name: "without commands",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path, kind }) =>
      kind === "dynamic-import" ? { path, external: true } : undefined,
    );
  },
};

/** esbuild leaves regular expressions as written, and one wide character doubles a whole source in memory. */
function escapeToAscii(path) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(path, readFileSync(path, "utf8").replaceAll(/[\u0080-\uffff]/g, escaped));
}

/** Bundles the command line as one function, for `launch.ts` to call, and its help as another. */
export async function bundleCli() {
  const asFunction = (outfile, ...plugins) =>
    bundle({
      ...nodeBundle,
      entryPoints: ["compiler/cli/main.ts"],
      outfile,
      plugins: [...plugins, withoutSubprocesses, ...nodeBundle.plugins],
      splitting: false,
      format: "cjs",
      // No escape can be put into a raw template, so templates become plain strings.
      supported: { "dynamic-import": false, "template-literal": false },
      define: { ...nodeBundle.define, "import.meta.url": "moduleUrl" },
      banner: { js: "(function (require, moduleUrl) {" },
      footer: { js: "})" },
    });
  await asFunction("dist/main.js");
  escapeToAscii("dist/main.js");
  await asFunction("dist/help.js", withoutCommands);
  await bundle({ entryPoints: ["compiler/cli/launch.ts"], outfile: "dist/cli.js" });
  for (const args of WARM_UPS) spawnSync(process.execPath, ["dist/cli.js", ...args]);
}
