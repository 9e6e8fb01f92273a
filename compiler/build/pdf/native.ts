import { join } from "node:path";
import { NodeCompiler } from "@myriaddreamin/typst-ts-node-compiler";
import { packageRoot } from "../disk.js";
import type { Fonts } from "./fonts.js";
import { typstFault, type Typst } from "./typst.js";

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
  return {
    async compile({ inputs, logo, label }) {
      if (logo) compiler.mapShadow(join(WORKSPACE, "logo"), Buffer.from(logo));
      const compiled = compiler.compile({ mainFileContent: template, inputs });
      const document = compiled.result;
      if (!document) return typstFault(compiled.takeError()?.shortDiagnostics[0]?.message);
      return {
        metadata: compiler.query(document, { selector: `<${label}>`, field: "value" })[0],
        async pdf() {
          try {
            return compiler.pdf(document, { pdfStandard: "ua-1" });
          } catch (error) {
            return typstFault(/message: "(.*?)", trace/.exec(String(error))?.[1] ?? String(error));
          }
        },
      };
    },
    release: async () => compiler.evictCache(0),
  };
}
