import { describeType } from "../model/describe.js";
import type { Row, Table } from "../model/ruleset.js";
import type { Type } from "../model/type.js";
import type { Span } from "../source/span.js";
import { checkEach, fail } from "../source/stop.js";
import { child, entriesOf, scalarAt, type Entry, type Node } from "../source/tree.js";
import type { Context } from "./context.js";
import { checkCoverage } from "./coverage.js";
import { checkExamples } from "./examples.js";
import { checkFields, checkMeasured, checkType, measureNamed } from "./fields.js";
import { inferType } from "./infer.js";
import { readLiteral } from "./literal.js";
import { checkNamed } from "./named.js";
import { readRowKey } from "./row-key.js";

const KEY_KINDS: ReadonlySet<Type["kind"]> = new Set(["enum", "integer", "number", "boolean"]);

export function checkTable({ key, value }: Entry, context: Context): Table {
  const { reporter } = context;
  const named = checkNamed(key, value, context);
  const inputs = checkFields(child(value, "inputs"), context);
  const keys = [...inputs.values()];
  const hint =
    "A table is looked up by enums, numbers or booleans. For anything else, write a rule.";
  if (keys.length === 0)
    fail(reporter, "bad-value", key.span, { wanted: "some inputs", found: "none", hint });
  for (const { type, span } of keys.filter((input) => !KEY_KINDS.has(input.type.kind))) {
    fail(reporter, "wrong-type", span, {
      wanted: "something that rows can be headed by",
      found: describeType(type),
      hint,
    });
  }
  const measure = measureNamed(scalarAt(value, "type"), context);
  const inferred = !child(value, "type") && !child(value, "columns");
  const rowsNode = child(value, "rows")!;
  const type = cellType({ key, value }, cellsUnder(rowsNode, keys.length), context);

  const rowsOf = (node: Node, depth: number, owner: Span): Row[] => {
    const input = keys[depth]!;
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
    const rows = checkEach(node.entries.values(), (entry): Row => {
      const rowKey = readRowKey(entry.key, input, reporter);
      return depth + 1 < keys.length
        ? { key: rowKey, rows: rowsOf(entry.value, depth + 1, rowKey.span) }
        : {
            key: rowKey,
            cell: readLiteral(
              entry.value,
              { name: entry.key.text, type, min: measure?.min, max: measure?.max, inferred },
              reporter,
            ),
          };
    });
    checkCoverage(
      rows.map((row) => row.key),
      input,
      named.name,
      owner,
      reporter,
    );
    return rows;
  };

  const signature = { ...named, ...checkMeasured(type, value, context, measure), inputs };
  const rows = rowsOf(rowsNode, 0, key.span);
  return { kind: "table", ...signature, rows, examples: checkExamples(value, signature, context) };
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
