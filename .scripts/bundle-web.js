import { copyFile, readFile, rm } from "node:fs/promises";
import { compress } from "./compress.js";
import { eagerYaml } from "./eager-yaml.js";
import { appendNotices, bundle } from "./notices.js";

/** Bundles the browser code into dist/web/, from where pages are assembled. */
export async function bundleWeb() {
  const outputs = await bundle({
    entryPoints: {
      play: "compiler/web/play/main.tsx",
      workbench: "compiler/web/workbench/main.tsx",
      worker: "compiler/web/worker/main.ts",
      "service-worker": "compiler/web/worker/service-worker.ts",
      install: "compiler/web/workbench/site/install.ts",
    },
    outdir: "dist/web",
    bundle: true,
    minify: true,
    target: ["es2022", "chrome112", "firefox117", "safari16.5"],
    loader: { ".hbs": "text", ".woff2": "dataurl" },
    plugins: [sheetStyleAsText, eagerYaml],
  });
  for (const output of outputs) {
    appendNotices(output);
    await compress(output, output);
    await rm(output);
  }
  for (const icon of ["icon-192.png", "icon-512.png"])
    await copyFile(`compiler/web/workbench/site/${icon}`, `dist/web/${icon}`);
}

/** `x.css?raw` is text for a sheet; any other style sheet is the page's own. */
const sheetStyleAsText = {
  name: "raw",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path, suffix }) =>
      suffix === "?raw" ? { contents: await readFile(path), loader: "text" } : undefined,
    );
  },
};
