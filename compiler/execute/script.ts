import { Emitter, type Declaration } from "../emit/emitter.js";
import { explainExport, oddsExport, plainExport, requirementsExport } from "../emit/exports.js";
import { metaKey } from "../emit/meta.js";
import type { Callable } from "../model/ruleset.js";
import type { Program } from "./program.js";

/**
 * A whole program as the text of one function, for where there is no compiler and no `eval`. Given
 * the runtime's helpers by name, it returns `run`, `explain`, `odds` and `unmet` for each rule.
 */
export function scriptOf(program: Program): string {
  const { ruleset } = program;
  const emitter = new Emitter(ruleset, { typed: false, prose: (prose) => program.prose(prose) });
  const statements = new Map<Declaration, string>();
  const helperNames = new Set<string>();

  function link(declaration: Declaration): string {
    const { linkName, local, written } = declaration;
    if (!statements.has(declaration)) {
      written.uses.forEach(link);
      for (const { name } of written.helpers) helperNames.add(name);
      const value = `(() => {\n${written.code}\nreturn ${local};\n})()`;
      statements.set(declaration, `const ${linkName} = ${value};`);
    }
    return linkName;
  }

  function entryOf(callable: Callable): string {
    const unmet =
      callable.kind === "rule" &&
      callable.body.kind === "outcomes" &&
      callable.body.requires.length > 0
        ? link(requirementsExport(callable, callable.body, emitter))
        : "() => []";
    const [run, explain, odds] = [plainExport, explainExport, oddsExport].map((exported) =>
      link(exported(callable, emitter)),
    );
    return `${metaKey(callable)}: { run: ${run}, explain: ${explain}, odds: ${odds}, unmet: ${unmet} },`;
  }

  const entries = [...ruleset.rules.values(), ...ruleset.tables.values()].map(entryOf);
  return [
    `({ ${[...helperNames].join(", ")} }) => {`,
    ...statements.values(),
    "return {",
    ...entries,
    "};\n}",
  ].join("\n");
}
