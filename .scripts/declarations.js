import ts from "typescript";

/** Writes the declarations of these entry points, and of all that they import, to dist/types/. */
export function writeDeclarations(entryPoints) {
  const { config } = ts.readConfigFile("tsconfig.json", (path) => ts.sys.readFile(path));
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  ts.createProgram([...entryPoints, "compiler/raw.d.ts"], {
    ...options,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    // `npm run typecheck` does that.
    noCheck: true,
    rootDir: ".",
    outDir: "dist/types",
  }).emit();
}
