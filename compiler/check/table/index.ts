import { describeType } from "../../model/describe.js";
import type { Callable, Field, Row, Table } from "../../model/ruleset.js";
import type { Type } from "../../model/type.js";
import type { Span } from "../../source/span.js";
import { checkEach, fail, stop } from "../../source/stop.js";
import { child, entriesOf, scalarAt, type Entry, type Node } from "../../source/tree.js";
import type { Context } from "../context.js";
import { checkCoverage } from "./coverage.js";
import { checkExamples } from "../examples.js";
import { byName, checkFields, checkMeasured, checkType, measureNamed } from "../fields.js";
import { inferType } from "../infer.js";
import { readLiteral } from "../literal.js";
import { checkNamed } from "../named.js";
import { checkCells } from "./cells.js";
import { rollingRule } from "./lower.js";
import { checkRoll, checkTotalsCovered } from "./roll.js";
import { readRowKey } from "./row-key.js";

const KEY_KINDS: ReadonlySet<Type["kind"]> = new Set(["enum", "integer", "number", "boolean"]);

/** A table, or the rule that it becomes if it rolls. */
export function checkTable({ key, value }: Entry, context: Context): Callable {
  const { reporter } = context;
  const named = checkNamed(key, value, context);
  const declared = checkFields(child(value, "inputs"), context);
  const dice = scalarAt(value, "roll");
  const roll = dice && checkRoll(dice, [...declared.values()], context);
  const inputs = roll ? byName([roll.input]) : declared;
  const keys = [...inputs.values()];
  const hint =
    "A table is looked up by enums, numbers or booleans. For anything else, write a rule.";
  const [outermost, ...within] = keys;
  if (outermost === undefined)
    fail(reporter, "bad-value", key.span, {
      wanted: "`inputs` or a `roll`",
      found: "neither",
      hint: "Say what picks the row, as in `inputs: {size: size}` or `roll: d6`.",
    });
  for (const { type, span } of keys.filter((input) => !KEY_KINDS.has(input.type.kind))) {
    fail(reporter, "wrong-type", span, {
      wanted: "something that rows can be headed by",
      found: describeType(type),
      hint,
    });
  }
  const measure = measureNamed(scalarAt(value, "type"), context);
  const inferred = !child(value, "type") && !child(value, "columns");
  const rowsNode = child(value, "rows") ?? stop();
  const cells = cellsUnder(rowsNode, keys.length);
  const type = cellType({ key, value }, cells, context);

  const rowsOf = (node: Node, input: Field, inner: readonly Field[], owner: Span): Row[] => {
    const [next, ...deeper] = inner;
    if (node.kind !== "map" || node.entries.size === 0) {
      const found =
        node.kind === "scalar" ? `\`${node.text}\`` : node.kind === "list" ? "a list" : "none";
      const advice = `Give each value of \`${input.name}\` its own key.`;
      fail(reporter, "bad-value", node.span, {
        wanted: `rows by \`${input.name}\``,
        found,
        hint: advice,
      });
    }
    const [first, second] = node.entries.values();
    const rows = checkEach(node.entries.values(), (entry): Row => {
      const rowKey = readRowKey(
        entry.key,
        input,
        reporter,
        entry === first ? second?.key : undefined,
      );
      return next
        ? { key: rowKey, rows: rowsOf(entry.value, next, deeper, rowKey.span) }
        : {
            key: rowKey,
            cell: readLiteral(
              entry.value,
              { name: entry.key.text, type, min: measure?.min, max: measure?.max, inferred },
              reporter,
            ),
          };
    });
    const headings = rows.map((row) => row.key);
    if (roll) checkTotalsCovered(roll, headings, named.name, reporter);
    checkCoverage(headings, input, named.name, owner, reporter, roll !== undefined);
    return rows;
  };

  const signature = { ...named, ...checkMeasured(type, value, context, measure), measure, inputs };
  const rows = rowsOf(rowsNode, outermost, within, key.span);
  const placeholders = checkCells(cells, roll !== undefined, context);
  const { templates } = placeholders;
  const table: Table = { kind: "table", ...signature, rows, templates, examples: [] };
  const rule = rollingRule(table, roll, placeholders, reporter);
  const callable = rule ? { ...rule, ...named } : table;
  return { ...callable, examples: checkExamples(value, callable, context) };
}

function cellsUnder(node: Node, depth: number): Node[] {
  return depth === 0
    ? [node]
    : entriesOf(node).flatMap(({ value }) => cellsUnder(value, depth - 1));
}

function cellType({ key, value }: Entry, cells: readonly Node[], context: Context): Type {
  const written = scalarAt(value, "type");
  const columns = child(value, "columns");
  if (columns === undefined)
    return written ? checkType(written, context) : inferType(cells, context);
  if (written)
    fail(context.reporter, "misplaced-key", written.span, {
      key: "type",
      belongs: "a table that has no `columns`",
    });
  const fields = checkFields(columns, context);
  return {
    kind: "record",
    record: {
      kind: "record",
      ...checkNamed(key, undefined, context),
      origin: "row",
      fields,
      presets: new Map(),
    },
  };
}
