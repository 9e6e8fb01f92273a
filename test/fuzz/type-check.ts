import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { Project, ts } from "ts-morph";
import { packageCode } from "../../compiler/build/package/typescript.js";
import { packageModules } from "../../compiler/emit/package.js";
import { root } from "../support/index.js";

// One project serves every package, so that the runtime is parsed once.
const project = new Project({
  useInMemoryFileSystem: true,
  compilerOptions: {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ["lib.es2023.d.ts"],
    types: [],
    strict: true,
    verbatimModuleSyntax: true,
  },
});
const add = (path, text) => project.createSourceFile(`/${path}`, text, { overwrite: true });

for (const name of readdirSync(join(root, "runtime"), { recursive: true, encoding: "utf8" }))
  if (name.endsWith(".ts"))
    add(
      `src/runtime/${name.replaceAll(sep, "/")}`,
      readFileSync(join(root, "runtime", name), "utf8"),
    );

/** What TypeScript has against the source of a program's package. */
export async function typeErrorsIn(program) {
  const files = await packageCode({ id: program.ruleset.id, modules: packageModules(program) });
  const sources = files.filter(([path]) => path.startsWith("src/"));
  for (const [path, text] of sources) add(path, text);
  const service = project.getLanguageService().compilerObject;
  return sources.flatMap(([path, text]) =>
    service.getSemanticDiagnostics(`/${path}`).map(({ messageText, start }) => {
      const message = ts.flattenDiagnosticMessageText(messageText, " ");
      return `${path}: ${message}\n${text.slice(start).split("\n", 1)[0]}`;
    }),
  );
}
