import { memoryFiles, type Files } from "../../source/files.js";

/** All that compiling one ruleset reads, as plain JSON. Paths have `/` between folders. */
export interface Project<Content = string> {
  readonly target: string;
  /** The YAML files, the record of prose and any PO files. */
  readonly texts: Readonly<Record<string, Content>>;
  /** Any others, in base64. */
  readonly images: Readonly<Record<string, Content>>;
  readonly bundledFolder: string;
  readonly packageFolders: readonly string[];
}

/** New texts for some of its files, by path. */
export type Texts = Project["texts"];

/** A project with null for each file that is as it was last sent. A key changes one file of many. */
export type Update = Project<string | null>;

export function updateFrom(sent: Project | undefined, project: Project): Update {
  const changed = (part: "texts" | "images"): Update["texts"] =>
    Object.fromEntries(
      Object.entries(project[part]).map(([path, content]) => [
        path,
        sent?.[part][path] === content ? null : content,
      ]),
    );
  return { ...project, texts: changed("texts"), images: changed("images") };
}

/** Turns each update into files, with the bytes that it kept from the one before. */
export class Receiver {
  #bytes = new Map<string, Uint8Array>();

  files({ texts, images, bundledFolder, packageFolders }: Update): Files {
    const decoded = (contents: Update["texts"], decode: (content: string) => Uint8Array) =>
      Object.entries(contents).flatMap(([path, content]) => {
        const bytes = content === null ? this.#bytes.get(path) : decode(content);
        return bytes ? [[path, bytes] as const] : [];
      });
    this.#bytes = new Map([
      ...decoded(texts, (text) => new TextEncoder().encode(text)),
      ...decoded(images, (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))),
    ]);
    return {
      ...memoryFiles(Object.fromEntries(this.#bytes)),
      bundledFolder,
      packageFolders: () => [...packageFolders],
    };
  }
}

export function filesOf(project: Project): Files {
  return new Receiver().files(project);
}
