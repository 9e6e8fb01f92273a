import { same, type Value } from "../../runtime/value.js";
import type { Field, Row, Table } from "../model/ruleset.js";
import { memoised } from "../model/walk.js";
import { isNothing, isRecord } from "./values.js";

export function columnsOf({ type }: Table): Field[] {
  const hasColumns = type.kind === "record" && type.record.origin === "row";
  return hasColumns ? [...type.record.fields.values()] : [];
}

export function cellUnder(cell: Value | undefined, { key }: Field): Value | undefined {
  return isRecord(cell) ? cell[key] : undefined;
}

function cellsOf(rows: readonly Row[]): Value[] {
  return rows.flatMap((row) => (row.rows ? cellsOf(row.rows) : [row.cell]));
}

/**
 * The columns that hold the same 0, "no" or none in every row, each with that value. A sheet
 * leaves them out of the table, and out of every formula that reads them.
 */
export const idleColumns: (table: Table) => ReadonlyMap<Field, Value> = memoised((table: Table) => {
  const [columns, cells] = [columnsOf(table), cellsOf(table.rows)];
  const idle = new Map<Field, Value>();
  for (const column of columns) {
    const first = cellUnder(cells[0], column);
    const isIdle = isNothing(first) && cells.every((cell) => same(cellUnder(cell, column), first));
    if (first !== undefined && isIdle) idle.set(column, first);
  }
  // A table must keep something to show.
  if (idle.size === columns.length) idle.clear();
  return idle;
});
