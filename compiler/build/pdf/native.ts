import { join } from "node:path";
import { NodeCompiler, type CompileDocArgs } from "@myriaddreamin/typst-ts-node-compiler";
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

  /** A compiled document is never asked for, since it would stay in memory until garbage collection. */
  function run<Result>({ inputs, logo }: Job, work: (source: CompileDocArgs) => Result): Result {
    if (logo) compiler.mapShadow(join(WORKSPACE, "logo"), Buffer.from(logo));
    const source = { mainFileContent: template, inputs };
    try {
      return work(source);
    } catch (error) {
      // What is thrown does not say why compiling failed, so we compile again to report that.
      const [first] = compiler.compile(source).takeError()?.shortDiagnostics ?? [];
      return typstFault(first?.message ?? messageOf(error));
    }
  }

  return {
    query: async (job, label) =>
      run(job, (source) => compiler.query(source, { selector: `<${label}>`, field: "value" })[0]),
    pdf: async (job) => run(job, (source) => compiler.pdf(source, { pdfStandard: "ua-1" })),
    release: async () => compiler.evictCache(0),
  };
}
