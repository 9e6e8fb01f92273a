import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { eagerYaml } from "./eager-yaml.js";
import { fromLibraries } from "./libraries.js";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** A digest of all that decides what the compiler makes of a ruleset. */
function editionOf() {
  const sources = ["compiler", "runtime", "schema"]
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256");
  for (const path of [...sources.toSorted(), "package.json"]) hash.update(readFileSync(path));
  return hash.digest("hex").slice(0, 16);
}

/** The esbuild options for the command line and the Node API. */
export const nodeBundle = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  define: { "import.meta.edition": JSON.stringify(editionOf()) },
  chunkNames: "chunks/[name]-[hash]",
  external: Object.keys(dependencies),
  plugins: [fromLibraries, eagerYaml],
  // `KEEP_NAMES=1` is for reading a profile or a stack trace.
  minifyIdentifiers: !process.env.KEEP_NAMES,
  minifyWhitespace: true,
  minifySyntax: true,
  loader: { ".hbs": "text", ".css": "text", ".typ": "text", ".yaml": "text" },
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
};
