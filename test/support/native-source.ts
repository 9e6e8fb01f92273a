import { readdirSync, rmSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { nodeBundle } from "../../.scripts/node-bundle.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const FOLDERS = ["compiler", "runtime"];
const BUILT = join(root, "test", ".built");

/** Each module stays a file of its own. Only text and data are put into the module that imports them. */
const moduleByModule = {
  name: "module by module",
  setup(bundler) {
    bundler.onResolve({ filter: /\.c?js$/ }, ({ kind, path }) =>
      kind === "entry-point" ? undefined : { path, external: true },
    );
  },
};

async function transpile() {
  rmSync(BUILT, { recursive: true, force: true });
  await build({
    entryPoints: FOLDERS.flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
        .filter((name) => /(?<!\.d)\.tsx?$|\.cjs$/.test(name))
        .map((name) => join(root, folder, name)),
    ),
    outbase: root,
    outdir: BUILT,
    bundle: true,
    packages: "external",
    external: ["#*"],
    // The edition lets the source use the proofs that ship, as the bundles do.
    define: nodeBundle.define,
    format: "esm",
    target: "node20",
    sourcemap: true,
    sourcesContent: false,
    logLevel: "error",
    loader: { ".hbs": "text", ".css": "text", ".typ": "text", ".yaml": "text", ".cjs": "copy" },
    plugins: [moduleByModule],
  });
}

/**
 * Has Node itself load the source that the tests import. Vitest's own loader makes each use of an
 * import a call of a getter, which slows the compiler and the runtime.
 */
export const nativeSource = {
  name: "native source",
  enforce: "pre",
  config: () => ({
    test: {
      execArgv: ["--enable-source-maps"],
      server: { deps: { external: [/[\\/]\.built[\\/]/] } },
    },
  }),
  buildStart: transpile,
  resolveId(specifier, importer) {
    if (!specifier.startsWith(".") || !specifier.endsWith(".js") || !importer) return undefined;
    const path = relative(root, resolve(dirname(importer), specifier));
    return FOLDERS.includes(path.split(/[\\/]/)[0]) ? join(BUILT, path) : undefined;
  },
};
