import { join } from "node:path";
import {
  NodeCompiler,
  type CompileDocArgs,
  type NodeTypstDocument,
} from "@myriaddreamin/typst-ts-node-compiler";
import { packageRoot } from "../disk.js";
import type { Fonts } from "./fonts.js";
import { messageOf, typstFault, type Job, type Typst } from "./typst.js";

/** The template can read files only here, and there are none. */
const WORKSPACE = join(packageRoot, "no-files");

/**
 * Typst as native code, which is the faster. It can see installed fonts and fetch packages, so it
 * is given only our own template, fonts and diagrams, which ask for neither.
 */
export function nativeTypst(template: string, { bundled }: Fonts): Typst {
  // Fonts given here come before installed ones of the same name and style.
  const compiler = NodeCompiler.create({
    workspace: WORKSPACE,
    fontArgs: [{ fontBlobs: [...bundled] }],
  });

  /** A document stays in memory until garbage collection, so only small ones are kept. */
  const documents = new WeakMap<Job, NodeTypstDocument>();

  function sourceOf({ inputs, logo }: Job): CompileDocArgs {
    if (logo) compiler.mapShadow(join(WORKSPACE, "logo"), Buffer.from(logo));
    return { mainFileContent: template, inputs };
  }

  function compile(job: Job): NodeTypstDocument {
    const compiled = compiler.compile(sourceOf(job));
    return compiled.result ?? typstFault(compiled.takeError()?.shortDiagnostics[0]?.message);
  }

  function run<Result>(
    job: Job,
    work: (source: NodeTypstDocument | CompileDocArgs) => Result,
  ): Result {
    if (job.isSmall && !documents.has(job)) documents.set(job, compile(job));
    try {
      return work(documents.get(job) ?? sourceOf(job));
    } catch (error) {
      // What is thrown does not say why compiling failed, so we compile again to report that.
      compile(job);
      return typstFault(messageOf(error));
    }
  }

  return {
    query: async (job, label) =>
      run(job, (source) => compiler.query(source, { selector: `<${label}>`, field: "value" })[0]),
    pdf: async (job) => run(job, (source) => compiler.pdf(source, { pdfStandard: "ua-1" })),
    release: async () => compiler.evictCache(0),
  };
}
