/** Where rulesets are read from: the disk under Node, memory in a browser. */
export interface Files {
  /** The folder that holds the bundled rulesets. */
  readonly bundledFolder: string;
  /** What is at `path`, if it is a file or a folder. */
  stat(path: string): FileInfo | undefined;
  /** Throws where the file cannot be read. */
  bytes(path: string): Uint8Array;
  /** The names in a folder. Throws where the folder cannot be read. */
  list(folder: string): string[];
  /** `path` as seen from `folder`. An absolute path stays as it is. */
  join(folder: string, path: string): string;
  /** The folders that may hold an installed package, nearest first, as seen from `folder`. */
  packageFolders(folder: string): string[];
  /** @internal What this very compiler worked out of a bundled ruleset when it was bundled. */
  shipped?(name: string): string | undefined;
}

export interface FileInfo {
  readonly kind: "file" | "folder";
  readonly size: number;
  /** The one path that names it, with links followed and `/` between folders. */
  readonly realPath: string;
}

export const YAML_EXTENSION = /\.ya?ml$/i;
/** Spreadsheets, with those that must be saved in another format before they can be read. */
export const SPREADSHEET_EXTENSION = /\.(csv|tsv|xls[xmb]?|ods|numbers)$/i;

/** The path of each bundled ruleset, by its id. */
export function bundledRulesets(files: Files): Map<string, string> {
  const { bundledFolder } = files;
  const names = files.stat(bundledFolder) ? files.list(bundledFolder).toSorted() : [];
  return new Map(
    names
      .map((name) => [name.replace(YAML_EXTENSION, ""), files.join(bundledFolder, name)] as const)
      .filter(([, path]) => YAML_EXTENSION.test(path) || files.stat(path)?.kind === "folder"),
  );
}

/** Whether `path` exists and, once links are followed, lies inside `folder`. */
export function liesInside(files: Files, folder: string, path: string): boolean {
  const outer = files.stat(folder)?.realPath.replace(/\/?$/, "/");
  return outer !== undefined && (files.stat(path)?.realPath.startsWith(outer) ?? false);
}

/** The same files, but each one that is read is also put in `read`, by its path. */
export function recordReads(files: Files, read: Map<string, Uint8Array>): Files {
  return {
    bundledFolder: files.bundledFolder,
    stat: (path) => files.stat(path),
    list: (folder) => files.list(folder),
    join: (folder, path) => files.join(folder, path),
    packageFolders: (folder) => files.packageFolders(folder),
    shipped: (name) => files.shipped?.(name),
    bytes(path) {
      const bytes = files.bytes(path);
      read.set(path, bytes);
      return bytes;
    },
  };
}

/** Files held in memory. Bundled rulesets go in `rulesets/`, and packages in `node_modules/`. */
export function memoryFiles(contents: Readonly<Record<string, string | Uint8Array>>): Files {
  const stored = new Map(
    Object.entries(contents).map(([path, content]) => [
      rooted(path),
      typeof content === "string" ? new TextEncoder().encode(content) : content,
    ]),
  );
  const list = (folder: string): string[] => {
    const prefix = rooted(folder).replace(/\/?$/, "/");
    const inside = [...stored.keys()].filter((path) => path.startsWith(prefix));
    return [...new Set(inside.map((path) => path.slice(prefix.length).replace(/\/.*/s, "")))];
  };
  return {
    bundledFolder: "rulesets",
    stat(path) {
      const realPath = rooted(path);
      const size = stored.get(realPath)?.length;
      if (size !== undefined) return { kind: "file", size, realPath };
      return list(path).length > 0 ? { kind: "folder", size: 0, realPath } : undefined;
    },
    bytes(path) {
      const bytes = stored.get(rooted(path));
      if (bytes === undefined) throw new Error(`There is no file ${path}.`);
      return bytes;
    },
    list,
    join: (folder, path) => rooted(path.startsWith("/") ? path : `${folder}/${path}`).slice(1),
    packageFolders: () => ["node_modules"],
  };
}

function rooted(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return `/${parts.join("/")}`;
}
