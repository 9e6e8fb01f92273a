import type { Import } from "../../emit/modules.js";
import type { Input } from "./compile.js";

/**
 * A module with each value that its `head` imports bound to a constant. V8 loads and tests an import at every use, even of a
 * function that it has inlined, and for a short rule that takes longer than the rule.
 */
export function linked(imports: readonly Import[], head: string, body: string): Input {
  const define: Record<string, string> = {};
  const statements = imports.flatMap((each) => {
    const { isTypeOnly, namespaceImport: module, members = [], namedImports = members } = each;
    if (isTypeOnly) return [];
    const local = (name: string): string => (module ? `${module}$${name}` : name);
    for (const name of members) define[`${module}.${name}`] = local(name);
    const renamed = namedImports.map((name) => `${name} as $${local(name)}`);
    return [
      `import { ${renamed.join(", ")} } from ${JSON.stringify(each.moduleSpecifier)};`,
      ...namedImports.map((name) => `const ${local(name)} = $${local(name)};`),
    ];
  });
  const [banner, ...replaced] = head.split("\n");
  return {
    code: `${banner}\n${statements.join(" ")}${"\n".repeat(replaced.length)}${body}`,
    define,
  };
}
