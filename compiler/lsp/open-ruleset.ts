import { dirname } from "node:path";
import { diskFiles } from "../build/disk.js";
import { Session } from "../compile/session.js";
import type { Compilation } from "../execute/compilation.js";
import { LanguageService } from "../service/index.js";
import { withTexts } from "../service/overlay.js";
import type { FileInfo, Files } from "../source/files.js";

/** The disk at one moment, under the editor's unsaved texts. It notes each folder that is looked in. */
export function snapshot(texts: ReadonlyMap<string, string>, folders = new Set<string>()): Files {
  const disk = diskFiles();
  const stats = new Map<string, FileInfo | undefined>();
  const stat = (path: string): FileInfo | undefined => {
    if (!stats.has(path)) stats.set(path, disk.stat(path));
    return stats.get(path);
  };
  const files = withTexts({ ...disk, stat }, texts);
  return {
    ...files,
    stat(path) {
      const info = files.stat(path);
      const folder = info?.kind === "folder" ? info : stat(dirname(info?.realPath ?? path));
      if (folder?.kind === "folder") folders.add(folder.realPath);
      return info;
    },
  };
}

/** A ruleset of which some file is open in the editor. */
export class OpenRuleset {
  readonly service = new LanguageService();
  readonly #session = new Session();
  /** The real paths of the folders on which its last check depended. */
  folders: ReadonlySet<string> = new Set();
  compilation?: Compilation;

  constructor(readonly header: string) {}

  check(texts: ReadonlyMap<string, string>): Compilation {
    const folders = new Set<string>();
    this.folders = folders;
    this.compilation = this.#session.compile(this.header, snapshot(texts, folders));
    this.service.update(this.compilation);
    return this.compilation;
  }
}
