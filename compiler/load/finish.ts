import { hintText } from "../source/hint.js";
import { suggest } from "../source/suggest.js";
import { child, entriesOf, type Mapping, type Node } from "../source/tree.js";
import { rewriteAt, scalarOf } from "./edit-tree.js";
import type { Reading } from "./reading.js";
import { refuseStraySources } from "./spreadsheet/sources.js";
import { validate } from "./validate.js";

const slots = (...paths: string[]): string[][] => paths.map((path) => path.split("."));

/** Where in a rule an expression may give a list. */
const LIST_SLOTS = slots("formula", "steps.*", "steps.*.formula", "then.*", "outcomes.*.then.*");
/** Where the schema allows `before`, which a house rule's `add` has taken out if it was its own. */
const BEFORE_SLOTS = slots("steps.*.before", "modifiers.*.before", "outcomes.*.before");

/** The tree as the checker gets it, if it passes the checks that only the whole can be put to. */
export function finished(root: Mapping, patched: boolean, reading: Reading): Mapping | undefined {
  const { reporter } = reading;
  if (patched && !reporter.failed) validate(root, reading);
  if (reporter.failed) return undefined;
  requireFields(root, reading);
  requireParts(root, reading);
  refuseStraySources(root, reading);

  const refuseBefore = (node: Node): Node =>
    node.kind === "scalar"
      ? (reporter.report("misplaced-before", node.span, undefined) ?? node)
      : node;
  for (const slot of slots("enums.*.*.before", "enums.*.values.*.before"))
    rewriteAt(root, slot, refuseBefore);
  const result = rewriteAt(root, ["rules", "*"], (rule) => {
    for (const slot of BEFORE_SLOTS) rewriteAt(rule, slot, refuseBefore);
    return LIST_SLOTS.reduce(
      (node, slot) => rewriteAt(node, slot, (list) => asExpression(list, reading)),
      rule,
    );
  });
  return reporter.failed ? undefined : (result as Mapping);
}

/** One file may hold only a record's presets, but some file must hold its fields. */
function requireFields(root: Mapping, { reporter }: Reading): void {
  const records = entriesOf(child(root, "records"));
  for (const { key } of records.filter(({ value }) => !child(value, "fields"))) {
    reporter.report("missing-key", key.span, () => {
      const others = records
        .filter(({ value }) => child(value, "fields"))
        .map((other) => other.key.text);
      const ifOther =
        others.length > 0
          ? ` Or does this add to another record? ${hintText(suggest(key.text, others))}`
          : "";
      const hint = `For example: \`fields: {speed: integer}\`.${ifOther}`;
      return { owner: `\`${key.text}\``, keys: "`fields`", hint };
    });
  }
}

/** The keys that the schema cannot demand: a table's have alternatives, and a scene may span files. */
function requireParts(root: Mapping, { reporter }: Reading): void {
  for (const { key, value } of entriesOf(child(root, "tables"))) {
    if (child(value, "inputs") ?? child(value, "roll")) continue;
    reporter.report("missing-key", key.span, {
      owner: `\`${key.text}\``,
      keys: "`inputs` or a `roll`",
      hint: "For example: `inputs: {size: size}`, or `roll: d6`.",
    });
  }
  for (const { key, value } of entriesOf(child(root, "scenes"))) {
    const missing = ["figures", "actions"].filter((part) => !child(value, part));
    if (missing.length === 0) continue;
    reporter.report("missing-key", key.span, {
      owner: `\`${key.text}\``,
      keys: missing.map((part) => `\`${part}\``).join(" and "),
      hint: `For example: \`${key.text}: {figures: {kite: {}}, actions: {wait: {ends_turn: true}}}\`.`,
    });
  }
}

/** YAML reads `formula: [f(x) for x in xs]` as a list. The checker gets it as the text typed. */
function asExpression(node: Node, { reporter }: Reading): Node {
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
}
