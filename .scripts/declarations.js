import { readdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import ts from "typescript";

/** Writes the declarations of these entry points, and of the types that they name, to dist/types/. */
function writeDeclarations(entryPoints) {
  const { config } = ts.readConfigFile("tsconfig.json", (path) => ts.sys.readFile(path));
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const written = new Map();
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
  }).emit(undefined, (path, text) => written.set(resolve(path), text));

  // Only what the entry points' own declarations lead to is of use to anyone.
  const wanted = new Set(
    entryPoints.map((path) => resolve("dist/types", path.replace(/\.ts$/, ".d.ts"))),
  );
  for (const path of wanted) {
    const text = written.get(path);
    ts.sys.writeFile(path, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles)
      if (fileName.startsWith("."))
        wanted.add(resolve(dirname(path), fileName.replace(/\.js$/, ".d.ts")));
  }
}

// A build copies the whole runtime into each package, with these declarations.
const wholeRuntime = readdirSync("runtime", { recursive: true, encoding: "utf8" }).filter((name) =>
  name.endsWith(".ts"),
);
writeDeclarations(["compiler/node.ts", ...wholeRuntime.map((name) => `runtime/${name}`)]);
