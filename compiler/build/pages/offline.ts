import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { packageRoot } from "../disk.js";
import { webAsset, type App } from "./web-page.js";

export type SiteFiles = Map<string, string | Uint8Array>;

export const MANIFEST = "manifest.webmanifest";

const ICON_SIZES = [192, 512];

/** What a home screen needs to install the page `start`, which lies beside the manifest. */
export function manifestOf(name: string, start: string, { root }: App): string {
  const manifest = {
    name,
    start_url: start,
    scope: root,
    display: "standalone",
    background_color: "#14294a",
    theme_color: "#14294a",
    icons: ICON_SIZES.map((size) => ({
      src: `${root}icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** Adds the icons, and a service worker that changes whenever any file of the site does. */
export async function makeInstallable(files: SiteFiles): Promise<void> {
  for (const name of ICON_SIZES.map((size) => `icon-${size}.png`))
    files.set(name, await readFile(join(packageRoot, "dist", "web", name)));
  const hash = createHash("sha256");
  for (const [path, content] of files) hash.update(`${path}\0`).update(content);
  const site = { version: hash.digest("hex").slice(0, 16), paths: [...files.keys()] };
  const script = webAsset("service-worker.js");
  files.set("service-worker.js", `const SITE = ${JSON.stringify(site)};\n${script}`);
}
