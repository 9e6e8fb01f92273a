import { packageModules } from "../../emit/package.js";
import { wholeFile } from "../../load/text.js";
import { fault } from "../../sheets/fault.js";
import { packageDocuments } from "../package/documents.js";
import { isPackageName, packageVersion } from "../package/manifest.js";
import { CompilerThread } from "../package/thread.js";
import type { Renderer } from "./format.js";

/** One thread serves every ruleset, because TypeScript is slow to start. */
export function createRenderer(): Renderer {
  const thread = new CompilerThread();
  return {
    async render({ compilation: { program, loaded }, packageName: name, folder }) {
      if (!isPackageName(name)) fault("bad-package-name", wholeFile(folder), { name });
      const { id, version } = program.ruleset;
      const documents = packageDocuments(program, loaded, name);
      const code = await thread.compile({ id, modules: packageModules(program) });
      return {
        files: [...documents, ...code],
        package: { name, version: packageVersion(version) },
      };
    },
    close: () => thread.close(),
  };
}
