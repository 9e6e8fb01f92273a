import { setImmediate } from "node:timers/promises";
import { loadTranslator } from "./translation/index.js";
import { listed } from "../../runtime/words.js";
import { compileWith } from "../compile/index.js";
import type { Compilation, Translator } from "../index.js";
import { LoadCache } from "../load/index.js";
import { wholeFile } from "../load/text.js";
import { fault, SheetError } from "../sheets/fault.js";
import type { Diagnostic } from "../source/diagnostic.js";
import { PROSE_LOCK } from "../load/prose-lock.js";
import { liesInside, recordReads, YAML_EXTENSION } from "../source/files.js";
import { diskFiles } from "./disk.js";
import type { Rendered, Renderer } from "./formats/format.js";
import { FORMAT_NAMES, formatNamed, type Format } from "./formats/index.js";
import { isCompiled, Job } from "./job.js";
import { checkBuildArguments, type BuildOptions } from "./options.js";
import { InTheWay, updateFolder } from "./output/index.js";
import { isSystemError, WriteError } from "./output/write.js";
import { isOutOfDate, stampsOf } from "./stamp.js";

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
  /** False where those files were already as they should be. */
  readonly changed: boolean;
  /** The files of an earlier build that are gone. */
  readonly removed: readonly string[];
  /** The formats that were not asked for, and whose files in the folder are out of date. */
  readonly stale: readonly Format[];
  readonly package?: { readonly name: string; readonly version: string };
}

/** Builds each ruleset into a folder of its own. One that fails does not stop the others. */
export async function build(
  targets: readonly string[],
  options: BuildOptions = {},
): Promise<BuildResult[]> {
  checkBuildArguments(targets, options);
  const builder = await Builder.open(options);
  try {
    return await builder.build(targets);
  } finally {
    await builder.close();
  }
}

/** One ruleset on its way through a build. */
interface Task {
  readonly target: string;
  readonly compilation: Compilation;
  /** Each file that compiling it read, by path. */
  readonly inputs: ReadonlyMap<string, Uint8Array>;
  /** The formats that have been started. */
  readonly renders: Map<Format, Promise<Rendered>>;
  /** How many of them other threads are still at. */
  running: number;
  /** Absent once there is an error. */
  job?: Job;
  error?: Diagnostic;
}

/** Builds again and again with the same options, with the same renderers and what it has read. */
export class Builder {
  readonly #options: BuildOptions;
  readonly #renderers: ReadonlyMap<Format, Renderer>;
  readonly #cache = new LoadCache();

  static async open(options: BuildOptions): Promise<Builder> {
    const { formats = FORMAT_NAMES } = options;
    const renderers = new Map<Format, Renderer>();
    try {
      for (const name of FORMAT_NAMES.filter((each) => formats.includes(each)))
        renderers.set(name, (await formatNamed(name).load()).createRenderer());
    } catch (error) {
      // A thread that has already started would keep the process alive.
      await new Builder(options, renderers).close();
      throw error;
    }
    return new Builder(options, renderers);
  }

  private constructor(options: BuildOptions, renderers: ReadonlyMap<Format, Renderer>) {
    this.#options = options;
    this.#renderers = renderers;
  }

  async build(targets: readonly string[]): Promise<BuildResult[]> {
    const translator = await loadTranslator(this.#options.language);
    let done = 0;
    const advance = (): void => this.#options.onProgress?.(++done, 3 * targets.length);
    const ids = new Set<string>();
    const results: BuildResult[] = [];
    const finish = async (task: Task): Promise<void> => {
      results.push(await resultOf(task));
      advance();
    };
    // This thread goes on to the next ruleset while others finish the last. Each is written in its
    // turn, as soon as it can be, which frees its memory.
    const waiting: Task[] = [];
    for (const target of targets) {
      const task = this.#compile(target, translator);
      advance();
      await attempt(task, (job) => this.#render(task, job, ids));
      advance();
      waiting.push(task);
      await setImmediate();
      while (waiting[0]?.running === 0)
        for (const first of waiting.splice(0, 1)) await finish(first);
    }
    for (const task of waiting) await finish(task);
    return results;
  }

  async close(): Promise<void> {
    for (const renderer of this.#renderers.values()) await renderer.close?.();
  }

  #compile(target: string, translator: Translator | undefined): Task {
    const { files = diskFiles(), set, units } = this.#options;
    const inputs = new Map<string, Uint8Array>();
    const compilation = compileWith({ cache: this.#cache }, target, recordReads(files, inputs), {
      set,
      translator,
      units,
    });
    const job = isCompiled(compilation) ? new Job(compilation, this.#options) : undefined;
    // The copy leaves out what is read later for the ruleset's base, which only some formats ask for.
    return { target, compilation, inputs: new Map(inputs), renders: new Map(), running: 0, job };
  }

  async #render(task: Task, job: Job, ids: Set<string>): Promise<void> {
    const { files = diskFiles() } = this.#options;
    const { inputs, renders } = task;
    const { id, folder } = job;
    const span = wholeFile(folder);
    if (ids.has(id)) fault("output-shared", span, { id });
    ids.add(id);
    const sources = [...inputs.keys()].filter((path) => YAML_EXTENSION.test(path));
    if (sources.some((path) => liesInside(files, folder, path)))
      fault("output-holds-ruleset", span, undefined);
    // The PDFs take longest, and so are handed over before the package is emitted.
    for (const [format, renderer] of [...this.#renderers].toReversed()) {
      if (!formatNamed(format).inBackground) continue;
      const render = Promise.resolve(renderer.render(job));
      task.running++;
      // A failure is met when the files are awaited, and must not end the process before then.
      void render.catch(() => {}).then(() => task.running--);
      renders.set(format, render);
    }
    for (const [format, renderer] of this.#renderers)
      if (!renders.has(format)) renders.set(format, Promise.resolve(await renderer.render(job)));
  }
}

async function resultOf(task: Task): Promise<BuildResult> {
  // A failed ruleset's background work must not run on into the next build.
  await Promise.allSettled(task.renders.values());
  const output = await attempt(task, (job) => write(task, job));
  const { target, compilation, error } = task;
  const diagnostics = [...(error ? [error] : []), ...compilation.diagnostics];
  return { target, diagnostics, omitted: compilation.omitted, ...(output && { output }) };
}

/** Runs a step of a task that has no error yet. A fault that its user can mend becomes its error. */
async function attempt<T>(task: Task, step: (job: Job) => T | Promise<T>): Promise<T | undefined> {
  try {
    return task.job && (await step(task.job));
  } catch (error) {
    if (!(error instanceof SheetError)) throw error;
    task.error = error.diagnostic;
    task.job = undefined;
    return undefined;
  }
}

async function write({ inputs, renders }: Task, job: Job): Promise<Output> {
  const { id, folder } = job;
  const images = new Map(
    [...inputs].filter(([path]) => !YAML_EXTENSION.test(path) && !path.endsWith(PROSE_LOCK)),
  );
  const stamps = stampsOf(job, [...images.values()]);
  const built = [];
  for (const { format, stamp } of stamps) {
    const rendered = await renders.get(format);
    if (rendered) built.push({ ...rendered, format, stamp, files: new Map(rendered.files) });
  }
  const { changed, removed, kept } = await updateFolder(folder, built, [...images.keys()]).catch(
    (error: unknown) => reportUnwritten(folder, error),
  );
  return {
    id,
    folder,
    files: built.flatMap(({ files }) => [...files.keys()]).toSorted(),
    package: built.find((each) => each.package)?.package,
    changed,
    removed,
    stale: stamps
      .filter((current) => kept.some((file) => isOutOfDate(file, current)))
      .map(({ format }) => format),
  };
}

function reportUnwritten(folder: string, error: unknown): never {
  if (error instanceof InTheWay) {
    const files = listed(error.paths.map((path) => `\`${path}\``));
    fault("output-in-the-way", wholeFile(folder), { files });
  }
  if (error instanceof WriteError || isSystemError(error))
    fault("output-not-written", wholeFile(folder), { reason: error.message });
  throw error;
}
