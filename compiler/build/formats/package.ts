import { packageModules } from "../../emit/package.js";
import { wholeFile } from "../../load/text.js";
import { fault } from "../../sheets/fault.js";
import { packageDocuments } from "../package/documents.js";
import { isPackageName, packageVersion } from "../package/manifest.js";
import type { File } from "../package/compile.js";
import type { PackageJob } from "../package/typescript.js";
import { Thread } from "../thread.js";
import type { Renderer } from "./format.js";

/** One thread serves every ruleset, because ts-morph is slow to start. */
export function createRenderer(): Renderer {
  const thread = new Thread<PackageJob, File[]>("package-worker.js");
  return {
    async render({ compilation: { program, loaded }, packageName: name, folder }) {
      if (!isPackageName(name)) fault("bad-package-name", wholeFile(folder), { name });
      const { id, version } = program.ruleset;
      const documents = packageDocuments(program, loaded, name);
      const code = await thread.run({ id, modules: packageModules(program) });
      return {
        files: [...documents, ...code],
        package: { name, version: packageVersion(version) },
      };
    },
    close: () => thread.close(),
  };
}
