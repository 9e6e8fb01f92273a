import { readFileSync } from "node:fs";
import { eagerYaml } from "./eager-yaml.js";
import { fromLibraries } from "./libraries.js";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** The esbuild options for the command line and the Node API. */
export const nodeBundle = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  chunkNames: "chunks/[name]-[hash]",
  external: Object.keys(dependencies),
  plugins: [fromLibraries, eagerYaml],
  // Names are kept, for the sake of stack traces.
  minifyWhitespace: true,
  loader: { ".hbs": "text", ".css": "text", ".typ": "text", ".yaml": "text" },
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
};
