import { memoryFiles, type Files } from "../../source/files.js";

/** All that compiling one ruleset reads, as plain JSON. Paths have `/` between folders. */
export interface Project {
  readonly target: string;
  /** The YAML files. */
  readonly texts: Readonly<Record<string, string>>;
  /** Any others, in base64. */
  readonly images: Readonly<Record<string, string>>;
  readonly bundledFolder: string;
  readonly packageFolders: readonly string[];
}

export function filesOf({ texts, images, bundledFolder, packageFolders }: Project): Files {
  const decoded = Object.entries(images).map(([path, base64]) => [
    path,
    Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
  ]);
  return {
    ...memoryFiles({ ...texts, ...Object.fromEntries(decoded) }),
    bundledFolder,
    packageFolders: () => [...packageFolders],
  };
}
