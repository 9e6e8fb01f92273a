import { lstatSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Compilation } from "../../index.js";
import { LIMITS } from "../../load/limits.js";
import { locate, type Location } from "../../load/locate.js";
import { lockPath } from "../../load/prose-lock.js";
import { decodeText } from "../../load/text.js";
import { translationPaths } from "../../service/rename/index.js";
import { liesInside, type Files } from "../../source/files.js";
import type { Snapshot } from "../../web/workbench/data.js";
import { updateFile } from "../output/write.js";
import { capture, portable } from "../pages/workbench.js";
import { Inputs } from "../watch.js";
import { encodedLike } from "./encoding.js";
import { Refusal } from "./requests.js";

type Contents = Pick<Snapshot, "project" | "remarks" | "writable">;

/** What a decoder puts for bytes that are not of its encoding. */
const UNREADABLE = "\uFFFD";

/** A ruleset on disk, as `dev` reads it and saves to it. */
export class Workspace {
  readonly #target: string;
  readonly #inputs = new Inputs();
  readonly #files: Files = {
    ...this.#inputs.files,
    // No command may write over its inputs, so these files are watched but not read as inputs.
    bytes: (path) => (this.#inputs.files.stat(path), readFileSync(path)),
  };
  /** Absent for a bundled ruleset or a package, which are named but are not the user's to change. */
  readonly #location?: Location;
  /** The files that may be saved, by the path that the page knows each by. */
  #writable = new Map<string, string>();
  readonly first: Compilation;
  contents: Contents;

  constructor(target: string) {
    this.#target = target;
    if (this.#files.stat(target)) this.#location = locate(target, ".", this.#files);
    const captured = capture(target, this.#files);
    this.first = captured.compilation;
    this.contents = this.#contentsOf(captured);
  }

  changed(): Promise<void> {
    return this.#inputs.changed();
  }

  read(): void {
    this.#inputs.forget();
    const captured = capture(this.#target, this.#files);
    // The header keeps its place while an editor that saves by rename has it missing.
    const { target } = this.contents.project;
    this.contents = this.#contentsOf({ ...captured, project: { ...captured.project, target } });
  }

  /** Replaces a file that still reads `over`. A file that does not exist reads as empty. */
  async save(path: string, text: string, over: string): Promise<void> {
    const file = this.#writable.get(path);
    if (file === undefined || !this.#isOwn(file))
      throw new Refusal(403, "It is not one of this ruleset's own files.");
    await updateFile(file, (before = Buffer.alloc(0)) => {
      const current = decodeText(before);
      if (current === text) return undefined;
      if (current !== over)
        throw new Refusal(409, "It has just changed on disk. Look it over, and save again.");
      if (current.includes(UNREADABLE) && text.includes(UNREADABLE)) {
        const advice = `Retype each ${UNREADABLE}, or save it as UTF-8 from another editor.`;
        throw new Refusal(422, `It is not UTF-8, so some characters would be lost. ${advice}`);
      }
      const bytes = encodedLike(before, text);
      const { most, limit } = LIMITS.fileSize;
      if (bytes.length > most) throw new Refusal(413, `It would be over ${limit}.`);
      return bytes;
    });
  }

  #contentsOf({ project, compilation, sources }: ReturnType<typeof capture>): Contents {
    const location = this.#location;
    // A rename in the page must carry the translations along.
    const translations = this.#translations();
    const own = location ? [...sources, lockPath(location, this.#files), ...translations] : [];
    const texts = translations.map((file) => [portable(file), decodeText(this.#files.bytes(file))]);
    this.#writable = new Map(
      own.filter((file) => this.#isOwn(file)).map((file) => [portable(file), file]),
    );
    return {
      project: { ...project, texts: { ...project.texts, ...Object.fromEntries(texts) } },
      // The page cannot find the fault in a file that it was not given.
      remarks: compilation.diagnostics
        .filter(({ span }) => span.file.text === "")
        .map(({ message, hint }) => `${message} ${hint}`),
      writable: [...this.#writable.keys()],
    };
  }

  #translations(): string[] {
    const [location, files] = [this.#location, this.#files];
    return location && files.stat(location.folder)
      ? translationPaths(lockPath(location, files), files)
      : [];
  }

  /** It is asked again at each save, since a file may have become a link that leads elsewhere. */
  #isOwn(file: string): boolean {
    if (this.#location === undefined) return false;
    const { header, folder, wholeFolder } = this.#location;
    const path = resolve(file);
    if (path === resolve(header) && !wholeFolder) return true;
    const isLock = path === resolve(lockPath(this.#location, this.#files));
    if (isLock && !lstatSync(path, { throwIfNoEntry: false })) return true;
    if (this.#translations().includes(file)) return true;
    const isPart = wholeFolder && dirname(path) === resolve(folder);
    return (isLock || isPart) && liesInside(this.#files, folder, path);
  }
}
