import { PROSE_KEYS } from "../load/house/forms.js";
import { labelFromName } from "../model/names.js";
import type { Named } from "../model/ruleset.js";
import type { Reporter } from "../source/diagnostic.js";
import { attempt } from "../source/stop.js";
import { scalarAt, type Node, type Scalar } from "../source/tree.js";
import type { Context } from "./context.js";
import { checkProse, warnOfPlaceholders } from "./prose.js";
import { readText } from "./scalars.js";

export const DESCRIPTIVE_KEYS: readonly string[] = PROSE_KEYS;

/** The name, and whatever `node` says about it. */
export function checkNamed(key: Scalar, node: Node | undefined, context: Context): Named {
  const { text: name, span } = key;
  if (node?.kind !== "map") return { name, label: labelFromName(name), span };
  warnOfPlaceholders(scalarAt(node, "label"), context);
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
