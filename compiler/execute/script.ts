import { Emitter, type Declaration } from "../emit/emitter.js";
import { explainExport, oddsExport, plainExport, requirementsExport } from "../emit/exports.js";
import { metaKey } from "../emit/meta.js";
import { javaScriptOf } from "../emit/print.js";
import { sceneCode } from "../emit/scene/index.js";
import { solvingCode } from "../emit/scene/solving.js";
import { trackerCode } from "../emit/scene/tracker.js";
import type { Callable } from "../model/ruleset.js";
import type { Scene } from "../model/scene.js";
import type { Program } from "./program.js";

/**
 * A whole program as the text of one function, for where there is no compiler and no `eval`. Given
 * the runtime's helpers by name, it returns the functions of each rule and the code of each scene.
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

  function ruleEntry(callable: Callable): string {
    const requirements = requirementsExport(callable);
    const unmet = requirements ? link(requirements) : "() => []";
    const [run, explain, odds] = [plainExport, explainExport, oddsExport].map((exported) =>
      link(exported(callable)),
    );
    return `${metaKey(callable)}: { run: ${run}, explain: ${explain}, odds: ${odds}, unmet: ${unmet} },`;
  }

  function sceneEntry(scene: Scene): string {
    const [code, solving, tracker] = [sceneCode, solvingCode, trackerCode].map((of) =>
      link(of(scene)),
    );
    return `${metaKey(scene)}: { code: ${code}, solving: ${solving}, tracker: ${tracker} },`;
  }

  const rules = [...ruleset.rules.values(), ...ruleset.tables.values()].map(ruleEntry);
  const scenes = Array.from(ruleset.scenes.values(), sceneEntry);
  return [
    `({ ${[...helperNames].join(", ")} }) => {`,
    ...statements.values(),
    "return { rules: {",
    ...rules,
    "}, scenes: {",
    ...scenes,
    "} };\n}",
  ].join("\n");
}
