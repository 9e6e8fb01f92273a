import type { Declaration, Definition, Emitter } from "./emitter.js";
import type { Module } from "./identifiers.js";

/** One TypeScript file of a package, not yet formatted. */
export interface SourceModule {
  /** Within the package's `src/`, with no extension. */
  readonly path: string;
  readonly imports: readonly Import[];
  readonly statements: readonly (string | Statement)[];
  /** Whether an app's compiler reads its types, and so needs its declarations. */
  readonly declared: boolean;
  /** Its lines are already as they should be, and the formatter must leave them. */
  readonly laidOut?: boolean;
  /** It runs on every call of a rule, and its imports name all the `members` that it uses. */
  readonly isHot?: boolean;
}

/** A declaration, for ts-morph to build. */
export type Statement = Definition<string> & {
  readonly name: string;
  readonly exported: boolean;
  readonly doc?: string;
};

export interface Import {
  readonly moduleSpecifier: string;
  readonly namespaceImport?: string;
  readonly members?: readonly string[];
  readonly namedImports?: string[];
  readonly isTypeOnly?: boolean;
}

const ENTRY_POINTS: ReadonlySet<Module> = new Set(["index", "explain", "odds"]);

const DECLARED: ReadonlySet<Module> = new Set([...ENTRY_POINTS, "types", "constants", "presets"]);

const HOT: ReadonlySet<Module> = new Set(["index", "inputs", "records", "rules"]);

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
  emitter: Emitter,
): SourceModule[] {
  const contents = new Map<Module, Declaration[]>(always.map((module) => [module, []]));
  const exported = new Set(roots);
  const seen = new Set<Declaration>();
  const place = (declaration: Declaration): void => {
    if (seen.has(declaration)) return;
    seen.add(declaration);
    const { module } = declaration;
    for (const used of emitter.printed(declaration).uses) {
      if (used.module !== module || module === "types") exported.add(used);
      place(used);
    }
    if (!contents.get(module)?.push(declaration)) contents.set(module, [declaration]);
  };
  // Roots are named before anything that they use, and so have the first choice of names.
  for (const root of roots) emitter.nameOf(root);
  roots.forEach(place);
  return Array.from(contents, ([module, declarations]) => ({
    path: pathOf(module),
    declared: DECLARED.has(module),
    isHot: HOT.has(module),
    imports: importsOf(module, declarations, emitter),
    statements:
      declarations.length === 0
        ? ["export {};"]
        : declarations.flatMap((each) => statementsOf(each, exported.has(each), emitter)),
  }));
}

function statementsOf(
  declared: Declaration,
  exported: boolean,
  emitter: Emitter,
): SourceModule["statements"] {
  const { local, definition } = emitter.printed(declared);
  const name = emitter.nameOf(declared);
  const doc = declared.doc?.(emitter.context);
  const statement = { ...definition, name: local, doc, exported: exported && name === local };
  return exported && name !== local ? [statement, `export { ${local} as ${name} };`] : [statement];
}

function importsOf(
  module: Module,
  declarations: readonly Declaration[],
  emitter: Emitter,
): Import[] {
  const whole = new Map<Module, Set<string>>();
  const values = new Map<string, Set<string>>();
  const types = new Map<string, Set<string>>();
  const add = <Key>(names: Map<Key, Set<string>>, file: Key, name: string): void =>
    void names.set(file, (names.get(file) ?? new Set<string>()).add(name));
  for (const declaration of declarations) {
    const { helpers, uses } = emitter.printed(declaration);
    for (const { name, file, value } of helpers)
      add(value === undefined ? types : values, `runtime/${file}`, name);
    for (const used of uses)
      if (used.module !== module) add(whole, used.module, emitter.nameOf(used));
  }
  const from = (file: string): string => specifier(pathOf(module), file);
  const named = (names: typeof values, isTypeOnly: boolean): Import[] =>
    [...names]
      .toSorted(([a], [b]) => (a < b ? -1 : 1))
      .map(([file, imported]) => ({
        moduleSpecifier: from(file),
        namedImports: [...imported].toSorted(),
        isTypeOnly,
      }));
  return [
    ...named(values, false),
    ...[...whole]
      .toSorted(([a], [b]) => (a < b ? -1 : 1))
      .map(([other, members]) => ({
        moduleSpecifier: from(pathOf(other)),
        namespaceImport: other,
        members: [...members],
        isTypeOnly: other === "types",
      })),
    ...named(types, true),
  ];
}
