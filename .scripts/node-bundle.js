import { readFileSync } from "node:fs";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/**
 * What every command loads is bundled, since one file starts far sooner than a hundred.
 * So is `stubborn-fs`, whose default export the command line's CommonJS bundle could not require.
 */
const BUNDLED = new Set(["yaml", "ajv", "commander", "@exodus/bytes", "marked", "stubborn-fs"]);

/** The esbuild options for the command line and the Node API. */
export const nodeBundle = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  chunkNames: "chunks/[name]-[hash]",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.has(name)),
  // The Node build of `yaml` reads process.env for every token, which takes a sixth of a load.
  alias: { yaml: "./node_modules/yaml/browser/index.js" },
  loader: { ".hbs": "text", ".css": "text", ".typ": "text", ".yaml": "text" },
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
};
