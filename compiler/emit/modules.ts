import type { Declaration } from "./emitter.js";
import { docComment } from "./docs.js";
import { UNCHECKED, type Module } from "./identifiers.js";

/** One TypeScript file of a package, not yet formatted. */
export interface SourceModule {
  /** Within the package's `src/`, with no extension. */
  readonly path: string;
  readonly imports: readonly Import[];
  readonly statements: readonly string[];
  /** Whether a build puts it through the type checker. */
  readonly checked: boolean;
  /** Whether an app's compiler reads its types, and so needs its declarations. */
  readonly declared: boolean;
}

export interface Import {
  readonly moduleSpecifier: string;
  readonly namespaceImport?: string;
  readonly namedImports?: string[];
  readonly isTypeOnly?: boolean;
}

const ENTRY_POINTS: ReadonlySet<Module> = new Set(["index", "explain", "odds"]);

const DECLARED: ReadonlySet<Module> = new Set([...ENTRY_POINTS, "types", "constants", "presets"]);

function pathOf(module: Module): string {
  return ENTRY_POINTS.has(module) ? module : `lib/${module}`;
}

/** How the file at `from` names the one at `to`. */
function specifier(from: string, to: string): string {
  if (!from.startsWith("lib/")) return `./${to}.js`;
  return to.startsWith("lib/") ? `./${to.slice("lib/".length)}.js` : `../${to}.js`;
}

/** The files that hold `roots` and all that they use. Each declaration follows what it uses. */
export function modulesOf(
  roots: readonly Declaration[],
  always: readonly Module[],
): SourceModule[] {
  const contents = new Map<Module, Declaration[]>(always.map((module) => [module, []]));
  const exported = new Set(roots);
  const seen = new Set<Declaration>();
  const place = (declaration: Declaration): void => {
    if (seen.has(declaration)) return;
    seen.add(declaration);
    const { module, written } = declaration;
    for (const used of written.uses) {
      if (used.module !== module || module === "types") exported.add(used);
      place(used);
    }
    if (!contents.has(module)) contents.set(module, []);
    contents.get(module)!.push(declaration);
  };
  roots.forEach(place);
  return Array.from(contents, ([module, declarations]) => ({
    path: pathOf(module),
    checked: !UNCHECKED.has(module),
    declared: DECLARED.has(module),
    imports: importsOf(module, declarations),
    statements:
      declarations.length === 0
        ? ["export {};"]
        : declarations.map((declaration) => statementOf(declaration, exported.has(declaration))),
  }));
}

function statementOf({ name, local, written }: Declaration, exported: boolean): string {
  const doc = docComment(written.doc ?? "");
  if (!exported) return doc + written.code;
  if (name === local) return `${doc}export ${written.code}`;
  return `${doc}${written.code}\nexport { ${local} as ${name} };`;
}

function importsOf(module: Module, declarations: readonly Declaration[]): Import[] {
  const whole = new Set<Module>();
  const values = new Map<string, Set<string>>();
  const types = new Map<string, Set<string>>();
  const add = (names: typeof values, file: string, name: string): void =>
    void names.set(file, (names.get(file) ?? new Set<string>()).add(name));
  for (const { written } of declarations) {
    for (const { name, file, value } of written.helpers)
      add(value === undefined ? types : values, `runtime/${file}`, name);
    for (const used of written.uses) {
      if (used.module === module) continue;
      if (used.module === "types") add(types, pathOf("types"), used.name);
      else whole.add(used.module);
    }
  }
  const from = (file: string): string => specifier(pathOf(module), file);
  const named = (names: typeof values, isTypeOnly: boolean): Import[] =>
    [...names.keys()].toSorted().map((file) => ({
      moduleSpecifier: from(file),
      namedImports: [...names.get(file)!].toSorted(),
      isTypeOnly,
    }));
  return [
    ...named(values, false),
    ...[...whole]
      .toSorted()
      .map((other) => ({ moduleSpecifier: from(pathOf(other)), namespaceImport: other })),
    ...named(types, true),
  ];
}
