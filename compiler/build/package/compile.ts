import { posix } from "node:path";
import { isolatedDeclarationSync, transformSync } from "oxc-transform";

export type File = [path: string, text: string];

/** What is compiled in place of a module's text. It has the same lines, so the map fits both. */
export interface Input {
  readonly code: string;
  readonly define?: Record<string, string>;
}

/** A module's source, JavaScript and map. TypeScript's own emitter takes a hundred times as long. */
export function compiled(
  path: string,
  text: string,
  { code: input, define }: Input = { code: text },
): File[] {
  const source = `src/${path}.ts`;
  const { code, map, errors } = transformSync(source, input, {
    define,
    sourceType: "module",
    sourcemap: true,
    typescript: { onlyRemoveTypeImports: true },
  });
  if (errors[0] || !map) throw defect(path, errors[0]?.message ?? "it has no source map");
  const file = `${posix.basename(path)}.js`;
  const sources = [posix.join("../".repeat(path.split("/").length - 1), source)];
  const { names, mappings } = map;
  return [
    [source, text],
    [`${path}.js`, `${code}//# sourceMappingURL=${file}.map\n`],
    [`${path}.js.map`, JSON.stringify({ version: 3, file, sources, names, mappings })],
  ];
}

/** The declarations of a generated module, which states all its types and so needs no checker. */
export function declarations(path: string, text: string): File {
  const { code, errors } = isolatedDeclarationSync(`${path}.ts`, text);
  if (errors[0]) throw defect(path, errors[0].message);
  return [`${path}.d.ts`, code];
}

export function defect(path: string, problem: string): Error {
  return new Error(`Skywright wrote faulty code in src/${path}.ts. Please report it: ${problem}`);
}
