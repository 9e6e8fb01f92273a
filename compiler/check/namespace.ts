import { camelCase } from "../model/names.js";
import type { Reporter } from "../source/diagnostic.js";
import type { Scalar } from "../source/tree.js";
import { looksLikeDice, RESERVED } from "../syntax/lexer.js";

/** Names that share one namespace must be free to use, and differ even in camelCase. */
export function checkNames(keys: Iterable<Scalar>, reporter: Reporter, spell = camelCase): void {
  const seen = new Map<string, Scalar>();
  for (const key of keys) {
    const name = key.text;
    if (RESERVED.has(name) || looksLikeDice(name))
      reporter.report("reserved-name", key.span, { name });
    const spelling = spell(name);
    const first = seen.get(spelling);
    if (first === undefined) seen.set(spelling, key);
    else {
      const other =
        first.text === name ? "the other of that name" : `\`${first.text}\` in generated code`;
      reporter.report("name-clash", key.span, { name, other }, first.span);
    }
  }
}
