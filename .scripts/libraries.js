import { hash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { compress } from "./compress.js";
import { bundle, notices } from "./notices.js";

const FOLDER = "dist/lib";
/** In bytes. */
const LARGEST_UNPACKED = 100_000;

/**
 * The libraries that only some commands need. Each becomes one file of dist/lib/, which holds only
 * what can run: their packages come to five times the size. Native code stays in its own packages.
 */
const LIBRARIES = [
  "@babel/code-frame",
  "@myriaddreamin/typst-ts-web-compiler",
  "atomically",
  "chokidar",
  "fontkit",
  "gettext-parser",
  "handlebars",
  "oxc-transform",
  "oxfmt",
  "pdf-lib",
  "proper-lockfile",
  "ts-morph",
  "vscode-languageserver/node",
];

const fileNameOf = (library) => library.replace(/^@[^/]+\//, "").replace("/", "-");

const TTF = ["Regular", "It", "Bold", "BoldIt"].map(
  (style) => `source-sans/TTF/SourceSans3-${style}.ttf`,
);
const WEB_FONT = "@fontsource/source-sans-3";
const TYPST = "@myriaddreamin/typst-ts-web-compiler/pkg/typst_ts_web_compiler_bg.wasm";

const UNPACK = `const packed = require("node:fs").readFileSync(\`\${__filename}.br\`);
const source = require("node:zlib").brotliDecompressSync(packed).toString();
const scope = { module, exports, require, __filename, __dirname };
require("node:vm").compileFunction(source, Object.keys(scope), { filename: __filename })(...Object.values(scope));
`;

/** Has esbuild load each of those libraries from dist/lib/, when it is first needed. */
export const fromLibraries = {
  name: "libraries",
  setup(bundler) {
    bundler.onResolve({ filter: /^[@a-z#]/ }, ({ path }) => {
      if (path.startsWith("#lib/")) return { path, external: true };
      return LIBRARIES.includes(path) ? { path, namespace: "library" } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: "library" }, ({ path }) => ({
      contents: `module.exports = require("#lib/${fileNameOf(path)}");`,
    }));
  },
};

/** Writes dist/lib/, unless it is already that of these packages and this script. */
export async function bundleLibraries() {
  const sources = ["package-lock.json", ".scripts/libraries.js"].map((path) => readFileSync(path));
  const [stamp, edition] = [join(FOLDER, "edition"), hash("sha256", Buffer.concat(sources))];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === edition) return;
  rmSync(FOLDER, { recursive: true, force: true });
  const outputs = await bundle({
    entryPoints: Object.fromEntries(LIBRARIES.map((name) => [fileNameOf(name), name])),
    outdir: FOLDER,
    outExtension: { ".js": ".cjs" },
    bundle: true,
    minify: true,
    format: "cjs",
    platform: "node",
    target: "node20",
    define: { "import.meta.url": "moduleUrl" },
    banner: { js: 'const moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
    logLevel: "error",
    plugins: [withoutUnusedParts],
  });

  const subsets = Object.keys(JSON.parse(readFileSync(`node_modules/${WEB_FONT}/unicode.json`)));
  const faces = ["400-normal", "400-italic", "700-normal", "700-italic"];
  const woff = subsets.flatMap((subset) =>
    faces.map((face) => `${WEB_FONT}/files/source-sans-3-${subset}-${face}.woff2`),
  );
  const [ttf, web] = [TTF, [...woff, `${WEB_FONT}/unicode.json`]].map((files) =>
    files.map((file) => `node_modules/${file}`),
  );
  const placeOf = (font) => join(FOLDER, "fonts", basename(font));
  mkdirSync(join(FOLDER, "fonts"));
  for (const file of web) copyFileSync(file, placeOf(file));

  // fontkit reads this from beside its own code.
  copyFileSync("node_modules/unicode-properties/data.trie", join(FOLDER, "data.trie"));

  const large = outputs.filter((path) => statSync(path).size > LARGEST_UNPACKED);
  await Promise.all([
    compress(`node_modules/${TYPST}`, join(FOLDER, "typst.wasm")),
    ...ttf.map((file) => compress(file, placeOf(file))),
    ...large.map((path) => compress(path, path)),
  ]);
  for (const path of large) writeFileSync(path, UNPACK);
  writeFileSync(
    join(FOLDER, "THIRD-PARTY-NOTICES.txt"),
    `The files in this folder hold parts of these packages.\n\n${notices([...outputs, ...ttf, ...web])}\n`,
  );
  writeFileSync(stamp, edition);
}

/** oxfmt carries Prettier for other languages, and we format only TypeScript. */
const withoutUnusedParts = {
  name: "unused parts",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path, importer, kind }) => {
      const isOfPrettier = kind === "dynamic-import" && /oxfmt[\\/]dist[\\/]apis-/.test(importer);
      return isOfPrettier || /^@(oxfmt|oxc-transform)\/binding-|\.node$/.test(path)
        ? { path, external: true }
        : undefined;
    });
  },
};
