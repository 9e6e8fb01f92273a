import type { Files } from "../source/files.js";

/** `files`, with some texts that are not saved in place of theirs. Those files need not exist yet. */
export function withTexts(files: Files, texts: ReadonlyMap<string, string>): Files {
  // A file is known by its real path, since a ruleset may reach it through a link.
  const realPath = (path: string): string => {
    const folder = files.stat(files.join(path, ".."))?.realPath;
    return files.stat(path)?.realPath ?? `${folder?.replace(/\/$/, "")}/${nameOf(path)}`;
  };
  const unsaved = new Map(
    Array.from(texts, ([path, text]) => [realPath(path), new TextEncoder().encode(text)]),
  );
  const isNew = [...texts.keys()].filter((path) => files.stat(path) === undefined);
  const stat: Files["stat"] = (path) => {
    const saved = files.stat(path);
    const real = saved?.realPath ?? (isNew.length > 0 ? realPath(path) : "");
    const size = unsaved.get(real)?.length;
    return size === undefined ? saved : { kind: "file", size, realPath: real };
  };
  return {
    bundledFolder: files.bundledFolder,
    shipped: (name) => files.shipped?.(name),
    stat,
    bytes: (path) => unsaved.get(stat(path)?.realPath ?? "") ?? files.bytes(path),
    list: (folder) => [
      ...files.list(folder),
      ...isNew
        .filter((path) => realPath(files.join(folder, nameOf(path))) === realPath(path))
        .map(nameOf),
    ],
    join: (folder, path) => files.join(folder, path),
    packageFolders: (folder) => files.packageFolders(folder),
  };
}

export function nameOf(path: string): string {
  return path.replace(/^.*[\\/]/s, "");
}
