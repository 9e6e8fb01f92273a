import { camelCase, labelFromName } from "../model/names.js";
import type { Named } from "../model/ruleset.js";
import type { Reporter } from "../source/diagnostic.js";
import { attempt } from "../source/stop.js";
import { scalarAt, type Node, type Scalar } from "../source/tree.js";
import { KEYWORDS, looksLikeDice } from "../syntax/lexer.js";
import type { Context } from "./context.js";
import { checkProse } from "./prose.js";
import { readText } from "./scalars.js";

export const DESCRIPTIVE_KEYS: readonly string[] = ["label", "text", "summary", "ref", "ruling"];

const RESERVED = new Set([...KEYWORDS, "true", "false", "none", "outcome", "refused"]);

/** The name, and whatever `node` says about it. */
export function checkNamed(key: Scalar, node: Node | undefined, context: Context): Named {
  const { text: name, span } = key;
  if (node?.kind !== "map") return { name, label: labelFromName(name), span };
  return {
    name,
    span,
    label: textAt(node, "label", context.reporter) ?? labelFromName(name),
    ref: textAt(node, "ref", context.reporter),
    text: checkProse(scalarAt(node, "text"), context),
    summary: checkProse(scalarAt(node, "summary"), context),
    ruling: checkProse(scalarAt(node, "ruling"), context),
  };
}

export function textAt(
  node: Node | undefined,
  key: string,
  reporter: Reporter,
): string | undefined {
  const scalar = scalarAt(node, key);
  return scalar && attempt(() => readText(scalar, reporter));
}

/** Names that share one namespace must be free to use, and differ even in camelCase. */
export function checkNames(keys: Iterable<Scalar>, reporter: Reporter, spell = camelCase): void {
  const seen = new Map<string, Scalar>();
  for (const key of keys) {
    const name = key.text;
    if (RESERVED.has(name) || looksLikeDice(name))
      reporter.report("reserved-name", key.span, { name });
    const first = seen.get(spell(name));
    if (first === undefined) seen.set(spell(name), key);
    else {
      const other =
        first.text === name ? "the other of that name" : `\`${first.text}\` in generated code`;
      reporter.report("name-clash", key.span, { name, other }, first.span);
    }
  }
}
