import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { watch } from "chokidar";
import { SPREADSHEET_EXTENSION, YAML_EXTENSION, type Files } from "../source/files.js";
import { diskFiles } from "./disk.js";
import { Builder, type BuildResult } from "./index.js";
import type { BuildOptions } from "./options.js";

/** An editor that saves by rename leaves the file missing for a moment. */
const SETTLING_MILLISECONDS = 100;

/** Builds, and builds again whenever something that the build read has changed. It never returns. */
export async function watchAndBuild(
  targets: readonly string[],
  options: BuildOptions,
  report: (results: readonly BuildResult[]) => Promise<void>,
): Promise<never> {
  const inputs = new Inputs();
  const builder = await Builder.open({ ...options, files: inputs.files });
  for (;;) {
    inputs.forget();
    for (const path of [options.templates, options.font])
      if (path !== undefined) inputs.noteAll(path);
    await report(await builder.build(targets));
    await inputs.changed();
  }
}

/** The disk, with a record of the state of each path that was read, so that changes can be seen. */
export class Inputs {
  readonly #stamps = new Map<string, string>();
  readonly #folders = new Set<string>();
  readonly #disk = diskFiles();
  readonly files: Files = {
    ...this.#disk,
    stat: (path) => this.#disk.stat(this.#note(path)),
    bytes: (path) => this.#disk.bytes(this.#note(path)),
    list: (folder) => this.#disk.list(this.#note(folder)),
  };

  #note(path: string): string {
    if (this.#stamps.has(path)) return path;
    this.#stamps.set(path, stampOf(path));
    // Folders are watched and not files, since a rename puts another file in the place of one.
    const info = this.#disk.stat(path);
    const folders = [
      dirname(path),
      info && (info.kind === "folder" ? path : dirname(info.realPath)),
    ];
    for (const folder of folders)
      if (folder && existsSync(folder)) this.#folders.add(realpathSync(folder));
    return path;
  }

  /** Notes a file, or a folder and each file in it. */
  noteAll(path: string): void {
    if (this.files.stat(path)?.kind === "folder")
      for (const name of this.files.list(path)) this.#note(join(path, name));
  }

  forget(): void {
    this.#stamps.clear();
    this.#folders.clear();
  }

  /** Waits until something noted is no longer as it was, which may be so already. */
  async changed(): Promise<void> {
    const watcher = watch([...this.#folders], {
      depth: 0,
      ignoreInitial: true,
      ignorePermissionErrors: true,
    });
    await new Promise<void>((resolve, reject) => {
      const look = (): void => {
        if ([...this.#stamps].some(([path, stamp]) => stampOf(path) !== stamp)) resolve();
      };
      watcher.on("ready", look).on("all", look).on("raw", look).on("error", reject);
    });
    await watcher.close();
    await pause(SETTLING_MILLISECONDS);
  }
}

/** A folder changes only when its YAML files or spreadsheets come or go, so an editor's backups count for nothing. */
function stampOf(path: string): string {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
    return readdirSync(path)
      .filter((name) => YAML_EXTENSION.test(name) || SPREADSHEET_EXTENSION.test(name))
      .filter((name) => !/^[.~]/.test(name))
      .join("/");
  } catch {
    return "missing";
  }
}
