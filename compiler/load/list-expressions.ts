import type { Mapping, Node } from "../source/tree.js";
import { rewriteAt, scalarOf } from "./edit-tree.js";
import type { Reading } from "./reading.js";

/** Where in a rule an expression may give a list. */
const SLOTS = ["formula", "steps.*", "steps.*.formula", "then.*", "outcomes.*.then.*"].map((slot) =>
  slot.split("."),
);

/** YAML reads `formula: [f(x) for x in xs]` as a list. The checker gets it as the text typed. */
export function listsAsExpressions(root: Mapping, { reporter }: Reading): Mapping {
  const asText = (node: Node): Node => {
    if (node.kind !== "list") return node;
    const { file, start, end } = node.span;
    if (file.text[start] === "[") return scalarOf(file.text.slice(start, end), node.span);
    reporter.report("wrong-shape", node.span, {
      owner: "An expression",
      wanted: "a single value",
      found: "a list",
      hint: "Write a list in brackets, as `[1, 2]`, and a negative number with no space, as `-2`.",
    });
    return node;
  };
  const inRule = (rule: Node): Node =>
    SLOTS.reduce((node, slot) => rewriteAt(node, slot, asText), rule);
  return rewriteAt(root, ["rules", "*"], inRule) as Mapping;
}
