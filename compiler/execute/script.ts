import { Emitter, type Declaration } from "../emit/emitter.js";
import { explainExport, oddsExport, plainExport, requirementsExport } from "../emit/exports.js";
import { metaKey } from "../emit/meta.js";
import { javaScriptOf } from "../emit/print.js";
import type { Callable } from "../model/ruleset.js";
import type { Program } from "./program.js";

/**
 * A whole program as the text of one function, for where there is no compiler and no `eval`. Given
 * the runtime's helpers by name, it returns `run`, `explain`, `odds` and `unmet` for each rule.
 */
export function scriptOf(program: Program): string {
  const { ruleset } = program;
  const emitter = new Emitter(program, { typed: false });
  const statements = new Map<Declaration, string>();
  const helperNames = new Set<string>();

  function link(declaration: Declaration): string {
    const name = emitter.linkName(declaration);
    if (!statements.has(declaration)) {
      const printed = emitter.printed(declaration);
      printed.uses.forEach(link);
      for (const helper of printed.helpers) helperNames.add(helper.name);
      statements.set(declaration, `const ${name} = ${javaScriptOf(printed)};`);
    }
    return name;
  }

  function entryOf(callable: Callable): string {
    const requirements = requirementsExport(callable);
    const unmet = requirements ? link(requirements) : "() => []";
    const [run, explain, odds] = [plainExport, explainExport, oddsExport].map((exported) =>
      link(exported(callable)),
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
