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

  /** False from a check that left the examples out until one that runs them. */
  isProved = true;
  #hasFailingExample = false;

  constructor(readonly header: string) {}

  /**
   * Examples can take far longer than names and types, so they wait for `prove`. While one fails
   * they do not, or its message would vanish and return at every key.
   */
  check(texts: ReadonlyMap<string, string>): Compilation {
    return this.#compile(texts, this.#hasFailingExample);
  }

  prove(texts: ReadonlyMap<string, string>): Compilation {
    return this.#compile(texts, true);
  }

  #compile(texts: ReadonlyMap<string, string>, examples: boolean): Compilation {
    const folders = new Set<string>();
    this.folders = folders;
    // If the compiler throws, the same text is not tried again.
    this.isProved = true;
    const compilation = this.#session.compile(this.header, snapshot(texts, folders), { examples });
    const hasErrors = compilation.diagnostics.some(({ severity }) => severity === "error");
    this.isProved = examples || hasErrors;
    this.#hasFailingExample = examples && hasErrors;
    this.service.update(compilation);
    return (this.compilation = compilation);
  }
}
