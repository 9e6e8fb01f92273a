import { hash } from "node:crypto";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { listed } from "../../runtime/words.js";
import { packageModules } from "../emit/package.js";
import { compile, type Compilation } from "../index.js";
import { carriedFiles } from "../load/carry.js";
import { SheetError } from "../sheets/fault.js";
import type { Code, FactsOf } from "../source/catalogue/index.js";
import { Reporter, type Diagnostic } from "../source/diagnostic.js";
import { liesInside } from "../source/files.js";
import { diskFiles } from "./disk.js";
import { DEFAULT_OUT, formatOfFile, FORMATS, PLAY_PAGE, type BuildOptions } from "./options.js";
import { InTheWay, replaceFolder } from "./output/index.js";
import { packageDocuments } from "./package/documents.js";
import { isPackageName, packageVersion } from "./package/manifest.js";
import { CompilerThread } from "./package/thread.js";
import { SHEET_FORMATS } from "./sheet-options.js";
import { buildSheets } from "./sheets.js";

export interface BuildResult {
  /** The ruleset, as it was named. */
  readonly target: string;
  readonly diagnostics: readonly Diagnostic[];
  readonly omitted: number;
  /** Absent after an error, which leaves the earlier output as it was. */
  readonly output?: Output;
}

export interface Output {
  readonly id: string;
  readonly folder: string;
  /** Within the folder, with `/` between folders. */
  readonly files: readonly string[];
  /** False where the folder was already as it should be. */
  readonly changed: boolean;
  /** The files of an earlier build that are gone. */
  readonly removed: readonly string[];
  readonly package?: { readonly name: string; readonly version: string };
}

/** Builds each ruleset into a folder of its own. One that fails does not stop the others. */
export async function build(
  targets: readonly string[],
  options: BuildOptions = {},
): Promise<BuildResult[]> {
  const builder = new Builder(options);
  try {
    return await builder.build(targets);
  } finally {
    await builder.close();
  }
}

/** One ruleset on its way through a build. */
interface Work {
  readonly target: string;
  readonly compilation: Compilation;
  readonly errors: Diagnostic[];
  readonly files: Map<string, string | Uint8Array>;
  code?: Promise<Map<string, string>>;
}

/** Builds again and again with the same options, without starting TypeScript anew. */
export class Builder {
  readonly #options: BuildOptions;
  readonly #formats: NonNullable<BuildOptions["formats"]>;
  readonly #thread?: CompilerThread;

  constructor(options: BuildOptions) {
    this.#options = options;
    this.#formats = options.formats ?? FORMATS;
    if (this.#formats.includes("ts")) this.#thread = new CompilerThread();
  }

  async build(targets: readonly string[]): Promise<BuildResult[]> {
    const ids = new Set<string>();
    let done = 0;
    const advance = <T>(result: T): T => {
      this.#options.onProgress?.(++done, 3 * targets.length);
      return result;
    };
    // Every package is handed to the other thread before the first sheet is set on this one.
    const all = targets.map((target) => advance(this.#start(target, ids)));
    for (const work of all) advance(await this.#addDocuments(work));
    const results = [];
    for (const work of all) results.push(advance(await this.#finish(work)));
    return results;
  }

  async close(): Promise<void> {
    await this.#thread?.close();
  }

  #folderOf(id: string): string {
    return join(this.#options.out ?? DEFAULT_OUT, id);
  }

  #nameOf(id: string): string {
    const { name = id, scope } = this.#options;
    return scope === undefined ? name : `@${scope.replace(/^@/, "").replace(/\/$/, "")}/${name}`;
  }

  #start(target: string, ids: Set<string>): Work {
    const { files = diskFiles(), set } = this.#options;
    const compilation = compile(target, files, { set });
    const work: Work = { target, compilation, errors: [], files: new Map() };
    const { program, loaded } = compilation;
    if (program === undefined) return work;
    const { id, presentation } = program.ruleset;
    const [folder, name] = [this.#folderOf(id), this.#nameOf(id)];
    const sources = [loaded!, ...loaded!.parents].flatMap(({ ownFiles }) => [...ownFiles]);
    if (ids.has(id)) refuse(work, "output-shared", folder, { id });
    else if (!isPackageName(name)) refuse(work, "bad-package-name", folder, { name });
    else if (this.#formats.includes("play") && presentation.sheets.has("play"))
      refuse(work, "sheet-named-play", folder, undefined);
    else if (sources.some(({ path }) => liesInside(files, folder, path)))
      refuse(work, "output-holds-ruleset", folder, undefined);
    else work.code = this.#thread?.compile({ id, modules: packageModules(program) });
    // A failure is met when the code is awaited, and must not end the process before then.
    work.code?.catch(() => {});
    ids.add(id);
    return work;
  }

  async #addDocuments({ compilation, errors, files, code }: Work): Promise<void> {
    const { program, loaded } = compilation;
    if (program === undefined || errors.length > 0) return;
    if (code) {
      const documents = packageDocuments(program, loaded!, this.#nameOf(program.ruleset.id));
      for (const [path, text] of documents) files.set(path, text);
    }
    try {
      const formats = SHEET_FORMATS.filter((format) => this.#formats.includes(format));
      const sheets = await buildSheets(compilation, { ...this.#options, formats });
      for (const { path, content } of sheets) files.set(path, content);
    } catch (error) {
      if (!(error instanceof SheetError)) throw error;
      errors.push(error.diagnostic);
    }
    if (this.#formats.includes("play"))
      files.set(PLAY_PAGE, await (await import("./pages/play.js")).playPage(compilation));
  }

  async #finish(work: Work): Promise<BuildResult> {
    const { target, compilation, errors, files } = work;
    for (const [path, text] of (await work.code) ?? []) files.set(path, text);
    const output = compilation.program && errors.length === 0 ? this.#write(work) : undefined;
    const diagnostics = [...errors, ...compilation.diagnostics];
    return { target, diagnostics, omitted: compilation.omitted, ...(output && { output }) };
  }

  #write(work: Work): Output | undefined {
    const { id, version } = work.compilation.ruleset!;
    const folder = this.#folderOf(id);
    const rules = [manifest.version, ...carriedFiles(work.compilation.loaded!)];
    try {
      const replaced = replaceFolder(folder, {
        files: new Map(Array.from(work.files, ([path, content]) => [path, Buffer.from(content)])),
        edition: hash("sha256", JSON.stringify(rules)).slice(0, 16),
        keeps: (path) => !this.#formats.includes(formatOfFile(path)),
      });
      const built = work.code && { name: this.#nameOf(id), version: packageVersion(version) };
      return { id, folder, files: [...work.files.keys()].toSorted(), package: built, ...replaced };
    } catch (error) {
      if (error instanceof InTheWay) {
        const files = listed(error.paths.map((path) => `\`${path}\``));
        return refuse(work, "output-in-the-way", folder, { files });
      }
      if (!(error instanceof Error && "syscall" in error)) throw error;
      return refuse(work, "output-not-written", folder, { reason: error.message });
    }
  }
}

function refuse<C extends Code>(work: Work, code: C, folder: string, facts: FactsOf<C>): undefined {
  const reporter = new Reporter();
  reporter.report(code, { file: { path: folder, text: "" }, start: 0, end: 0 }, facts);
  work.errors.push(...reporter.diagnostics);
}
