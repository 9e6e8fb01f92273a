// Packs the VS Code extension as skywright-VERSION.vsix, in the folder that is given or else here.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { appendNotices, bundle } from "./notices.js";

/** The packer brings some 250 packages with it, so it is fetched here and not by every install. */
const VSCE = "@vscode/vsce@3.9.2";

const jsonAt = (path) => JSON.parse(readFileSync(path, "utf8"));
const { version } = jsonAt("package.json");
const folder = mkdtempSync(join(tmpdir(), "skywright-vsix-"));
try {
  const [script] = await bundle({
    entryPoints: ["compiler/vscode/extension.ts"],
    outfile: join(folder, "extension.js"),
    bundle: true,
    minify: true,
    format: "cjs",
    platform: "node",
    target: "node20",
    external: ["vscode"],
  });
  appendNotices(script);
  const manifest = { ...jsonAt("compiler/vscode/manifest.json"), version };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest, undefined, 2));
  copyFileSync("compiler/vscode/README.md", join(folder, "README.md"));
  copyFileSync("LICENSE", join(folder, "LICENSE"));
  const out = resolve(process.argv[2] ?? ".", `skywright-${version}.vsix`);
  const pack = ["package", "--no-dependencies", "--allow-missing-repository", "--out", out];
  execFileSync(
    process.execPath,
    [process.env.npm_execpath, "exec", "--yes", "--ignore-scripts", "--", VSCE, ...pack],
    { cwd: folder, stdio: "inherit" },
  );
} finally {
  rmSync(folder, { recursive: true });
}
