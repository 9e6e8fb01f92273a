import { hintText } from "../source/hint.js";
import { suggest } from "../source/suggest.js";
import { child, entriesOf, type Mapping, type Node } from "../source/tree.js";
import { rewriteAt, scalarOf } from "./edit-tree.js";
import { changedSince } from "./groups.js";
import { nextStage, type Reading } from "./reading.js";
import { refuseStraySources } from "./spreadsheet/sources.js";
import { validate } from "./schema/validate.js";

const slots = (...paths: string[]): string[][] => paths.map((path) => path.split("."));

/** Where in a rule an expression may give a list. */
const LIST_SLOTS = slots("formula", "steps.*", "steps.*.formula", "then.*", "outcomes.*.then.*");
/** Where the schema allows `before`, which a house rule's `add` has taken out if it was its own. */
const BEFORE_SLOTS = slots("steps.*.before", "modifiers.*.before", "outcomes.*.before");
const ENUM_BEFORE_SLOTS = slots("enums.*.*.before", "enums.*.values.*.before");

/**
 * The tree as the checker gets it, after the checks that only the whole can be put to. `patched`
 * is the tree that edits made this one from, if any did.
 */
export function finished(whole: Mapping, patched: Mapping | undefined, reading: Reading): Mapping {
  const { damage } = reading;
  if (patched) {
    const extent = damage.extent;
    validate(changedSince(whole, patched), nextStage(reading));
    if (damage.extent > extent) damage.loseTrack();
  }
  const root = damage.pruned(whole);
  const stage = nextStage(reading);
  requireFields(root, stage);
  requireParts(root, stage);
  refuseStraySources(root, stage);

  const refuseBefore = (node: Node): Node => {
    if (node.kind !== "scalar") return node;
    damage.mark(node);
    return stage.reporter.report("misplaced-before", node.span, undefined) ?? node;
  };
  for (const slot of ENUM_BEFORE_SLOTS) rewriteAt(root, slot, refuseBefore);
  const toExpression = (node: Node): Node => asExpression(node, stage);
  const result = rewriteAt(root, ["rules", "*"], (rule) => {
    BEFORE_SLOTS.forEach((slot) => rewriteAt(rule, slot, refuseBefore));
    return LIST_SLOTS.reduce((node, slot) => rewriteAt(node, slot, toExpression), rule);
  });
  return damage.pruned(result.kind === "map" ? result : root);
}

/** One file may hold only a record's presets, but some file must hold its fields. */
function requireFields(root: Mapping, { reporter, damage }: Reading): void {
  const records = entriesOf(child(root, "records"));
  for (const { key } of records.filter(({ value }) => !child(value, "fields"))) {
    damage.mark(key);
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
function requireParts(root: Mapping, { reporter, damage }: Reading): void {
  for (const { key, value } of entriesOf(child(root, "tables"))) {
    if (child(value, "inputs") ?? child(value, "roll")) continue;
    damage.mark(key);
    reporter.report("missing-key", key.span, {
      owner: `\`${key.text}\``,
      keys: "`inputs` or a `roll`",
      hint: "For example: `inputs: {size: size}`, or `roll: d6`.",
    });
  }
  for (const { key, value } of entriesOf(child(root, "scenes"))) {
    const missing = ["figures", "actions"].filter((part) => !child(value, part));
    if (missing.length === 0) continue;
    damage.mark(key);
    reporter.report("missing-key", key.span, {
      owner: `\`${key.text}\``,
      keys: missing.map((part) => `\`${part}\``).join(" and "),
      hint: `For example: \`${key.text}: {figures: {kite: {}}, actions: {wait: {ends_turn: true}}}\`.`,
    });
  }
}

/** YAML reads `formula: [f(x) for x in xs]` as a list. The checker gets it as the text typed. */
function asExpression(node: Node, { reporter, damage }: Reading): Node {
  if (node.kind !== "list") return node;
  const { file, start, end } = node.span;
  if (file.text[start] === "[") return scalarOf(file.text.slice(start, end), node.span);
  damage.mark(node);
  reporter.report("wrong-shape", node.span, {
    owner: "An expression",
    wanted: "a single value",
    found: "a list",
    hint: "Write a list in brackets, as `[1, 2]`, and a negative number with no space, as `-2`.",
  });
  return node;
}
