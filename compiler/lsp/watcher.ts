import { watch, type FSWatcher } from "node:fs";
import { PROSE_LOCK } from "../load/prose-lock.js";
import { SPREADSHEET_EXTENSION, YAML_EXTENSION } from "../source/files.js";

/** An editor that saves by rename leaves the file missing for a moment. */
const SETTLING_MILLISECONDS = 100;

/** Tells of changes to the files in some folders. Many editors watch nothing, or only their project. */
export class Watcher {
  readonly #watchers = new Map<string, FSWatcher | undefined>();
  readonly #timers = new Map<string, NodeJS.Timeout>();

  constructor(
    private readonly onChange: (folder: string) => void,
    private readonly onFailure: (message: string) => void,
  ) {}

  /** Watches just these from now on. */
  follow(folders: ReadonlySet<string>): void {
    for (const [folder, watcher] of this.#watchers) {
      if (folders.has(folder)) continue;
      watcher?.close();
      this.#watchers.delete(folder);
    }
    for (const folder of folders)
      if (!this.#watchers.has(folder)) this.#watchers.set(folder, this.#start(folder));
  }

  #start(folder: string): FSWatcher | undefined {
    const fail = (error: unknown): void =>
      this.onFailure(
        `Changes on disk in ${folder} will be seen only at the next edit: ${String(error)}`,
      );
    try {
      return watch(folder, { persistent: false }, (_, name) => {
        if (name !== null && !mayMatter(name)) return;
        clearTimeout(this.#timers.get(folder));
        this.#timers.set(
          folder,
          setTimeout(() => this.onChange(folder), SETTLING_MILLISECONDS),
        );
      }).on("error", fail);
    } catch (error) {
      fail(error);
      return undefined;
    }
  }
}

/** A name with no extension may be the folder of a base. */
function mayMatter(name: string): boolean {
  const isImage = /\.(png|jpe?g|svg)$/i.test(name);
  return (
    YAML_EXTENSION.test(name) ||
    SPREADSHEET_EXTENSION.test(name) ||
    name.endsWith(PROSE_LOCK) ||
    isImage ||
    !name.includes(".")
  );
}
