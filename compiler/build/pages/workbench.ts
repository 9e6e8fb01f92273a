import { resolve, sep } from "node:path";
import { compile, type Compilation } from "../../index.js";
import { PROSE_LOCK } from "../../load/prose-lock.js";
import { decodeText } from "../../load/text.js";
import { recordReads, YAML_EXTENSION, type Files } from "../../source/files.js";
import type { Site, Snapshot, WorkbenchData } from "../../web/workbench/data.js";
import type { Project } from "../../web/worker/project.js";
import { webAsset, webPage, type App } from "./web-page.js";

/** The workbench as one HTML file. Its worker runs emitted code, and so needs `eval`. */
export function workbenchPage(source: Site | Snapshot, app?: App): string {
  const data: WorkbenchData = { worker: webAsset("worker.js"), source };
  const others = source.kind === "disk" ? "connect-src 'self'" : "";
  return webPage({ bundle: "workbench", data, app, allow: { script: "'unsafe-eval'", others } });
}

/** A whole path as `memoryFiles` spells it. */
export function portable(path: string): string {
  return resolve(path).split(sep).filter(Boolean).join("/");
}

/** Compiles a ruleset, and copies each file that the compiler reads and no other. */
export function capture(
  target: string,
  files: Files,
): { project: Project; compilation: Compilation; sources: string[] } {
  const read = new Map<string, Uint8Array>();
  const packageFolders = new Set<string>();
  const compilation = compile(
    target,
    {
      ...recordReads(files, read),
      packageFolders(folder) {
        const found = files.packageFolders(folder);
        for (const each of found) packageFolders.add(portable(each));
        return found;
      },
    },
    { examples: false },
  );
  const texts: Record<string, string> = {};
  const images: Record<string, string> = {};
  for (const [path, bytes] of read) {
    if (YAML_EXTENSION.test(path) || path.endsWith(PROSE_LOCK))
      texts[portable(path)] = decodeText(bytes);
    else images[portable(path)] = Buffer.from(bytes).toString("base64");
  }
  const paths = Array.from(read.keys(), portable);
  const project = {
    target: paths[0] ?? target,
    texts,
    images,
    bundledFolder: portable(files.bundledFolder),
    packageFolders: [...packageFolders].filter((folder) =>
      paths.some((path) => path.startsWith(`${folder}/`)),
    ),
  };
  return {
    project,
    compilation,
    sources: [...read.keys()].filter((path) => YAML_EXTENSION.test(path)),
  };
}
