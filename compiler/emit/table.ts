import { camelCase } from "../model/names.js";
import type { Field, Row, RowKey, Table } from "../model/ruleset.js";
import { boundsOf } from "../model/range.js";
import { LONGEST_SWITCH, rankOf } from "./data.js";
import type { Writer } from "./emitter.js";
import { literal, quoted } from "./values.js";

/** Beyond this many bands, they are halved and not tried in turn. */
const LONGEST_LADDER = 8;

/** How to give a cell, knowing the keys that led to it. */
export type CellHook = (cell: string, keys: readonly RowKey[]) => string;

/** The body of a table's function: switches and comparisons, with each cell in place. */
export function tableBody(table: Table, out: Writer, giveCell: CellHook = (cell) => cell): string {
  const inputs = [...table.inputs.values()];
  const lookUp = (rows: readonly Row[], keys: readonly RowKey[]): string => {
    const input = inputs[keys.length]!;
    const name = out.variable(input, camelCase(input.name));
    const give = (row: Row): string =>
      row.rows
        ? `{\n${lookUp(row.rows, [...keys, row.key])}\n}`
        : `return ${giveCell(literal(row.cell), [...keys, row.key])};`;
    const sorted = rows.toSorted((a, b) =>
      a.key.low === b.key.low ? a.key.high - b.key.high : a.key.low - b.key.low,
    );
    const { type } = input;
    if (type.kind === "boolean")
      return sorted.length === 1
        ? give(sorted[0]!)
        : `if (${name}) ${give(sorted[1]!)}\n${give(sorted[0]!)}`;
    if (type.kind !== "enum") return bands(sorted, name, input, table, give, out);
    if (type.enum.values.size > LONGEST_SWITCH) {
      const rank = out.variable(`rank of ${input.name}`, `${name}Rank`);
      return `const ${rank} = ${out.use(rankOf(type.enum, out.emitter))}(${name});\n${ladder(sorted, ({ high }) => `${rank} <= ${high}`, give)}`;
    }
    const values = [...type.enum.values.keys()];
    const cases = (key: RowKey): string[] =>
      values.slice(key.low, key.high + 1).map((value) => `case ${quoted(value)}:`);
    return `switch (${name}) {\n${sorted.map((row) => `${cases(row.key).join("\n")} ${give(row)}`).join("\n")}\n}`;
  };
  return lookUp(table.rows, []);
}

function bands(
  rows: readonly Row[],
  name: string,
  input: Field,
  table: Table,
  give: (row: Row) => string,
  out: Writer,
): string {
  const test = (operator: string, end: number): string =>
    input.type.kind === "number"
      ? `${out.call("compare", name, literal(end))} ${operator} 0`
      : `${name} ${operator} ${literal(end)}`;
  const [first, last] = [rows[0]!.key, rows.at(-1)!.key];
  const { low, high } = boundsOf(input);
  const points = input.type.kind === "number" && rows.every(({ key }) => key.low === key.high);
  const outside = points
    ? [`!${out.call("isAmong", name, literal(rows.map(({ key }) => key.low)))}`]
    : [
        (first.low > low || (first.low === low && first.lowExcluded)) &&
          test(first.lowExcluded ? "<=" : "<", first.low),
        (last.high < high || (last.high === high && last.highExcluded)) &&
          test(last.highExcluded ? ">=" : ">", last.high),
        // A d66 table has no rows between 16 and 21.
        ...rows.map(({ key }, index) => {
          const end = rows[index - 1]?.key.high ?? Infinity;
          return key.low > end + 1 && `(${test(">", end)} && ${test("<", key.low)})`;
        }),
      ].filter(Boolean);
  const guard =
    outside.length === 0
      ? ""
      : `if (${outside.join(" || ")}) throw ${out.call("notInTable", quoted(table.name), quoted(input.name), name)};\n`;
  return guard + ladder(rows, (key) => test(key.highExcluded ? "<" : "<=", key.high), give);
}

/** Rows in rising order that leave no gap, so each needs only its upper end tested. */
function ladder(
  rows: readonly Row[],
  upTo: (key: RowKey) => string,
  give: (row: Row) => string,
): string {
  if (rows.length <= LONGEST_LADDER) {
    return rows
      .map((row, index) =>
        index < rows.length - 1 ? `if (${upTo(row.key)}) ${give(row)}` : give(row),
      )
      .join("\n");
  }
  const half = rows.length >> 1;
  return `if (${upTo(rows[half - 1]!.key)}) {\n${ladder(rows.slice(0, half), upTo, give)}\n}\n${ladder(rows.slice(half), upTo, give)}`;
}
