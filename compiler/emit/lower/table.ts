import { boundsOf } from "../../model/range.js";
import type { Field, Row, RowKey, Table } from "../../model/ruleset.js";
import { call, joined, js, ts, variable, type Code } from "../code.js";
import { LONGEST_SWITCH, rankOf } from "../enums.js";
import { variableOf } from "../fields.js";
import { literal, quoted } from "../values.js";

/** Beyond this many bands, they are halved and not tried in turn. */
const LONGEST_LADDER = 8;

/** From this many bands of whole numbers up to a ladder's most, the row is counted without a branch. */
const FEWEST_COUNTED = 4;

type Give = (row: Row) => Code;
type Keys = readonly (readonly [Field, RowKey])[];

/**
 * The statements of a table's function: switches and comparisons, with each cell in place. `told`
 * wraps each cell for an explanation.
 */
export function lowerTable(table: Table, told?: (keys: Keys, cell: Code) => Code): Code {
  const inputs = Array.from(table.inputs.values(), (input) => ({
    input,
    rank: variable(`${input.key}Rank`),
  }));
  const lookUp = (rows: readonly Row[], keys: Keys): Code => {
    const next = inputs[keys.length];
    if (next === undefined) throw new Error(`The table ${table.name} has more keys than inputs.`);
    const { input, rank } = next;
    const { type } = input;
    const name = variableOf(input);
    const give: Give = (row) => {
      const path: Keys = [...keys, [input, row.key]];
      if (row.rows) return js`{\n${lookUp(row.rows, path)}\n}`;
      return js`return ${told ? told(path, literal(row.cell)) : literal(row.cell)};`;
    };
    const sorted = rows.toSorted((a, b) =>
      a.key.low === b.key.low ? a.key.high - b.key.high : a.key.low - b.key.low,
    );
    if (type.kind === "boolean") return ladder(sorted.toReversed(), () => name, give);
    if (type.kind !== "enum") return bands(sorted, input, table, give, told === undefined);
    if (type.enum.values.size > LONGEST_SWITCH) {
      const rungs = ladder(sorted, ({ high }) => js`${rank} <= ${high}`, give);
      return js`const ${rank} = ${rankOf(type.enum)}(${name});\n${rungs}`;
    }
    const values = [...type.enum.values.keys()];
    const cases = ({ low, high }: RowKey): string[] =>
      values.slice(low, high + 1).map((value) => `\ncase ${quoted(value)}:`);
    return js`switch (${name}) {${sorted.map((row) => js`${cases(row.key)} ${give(row)}`)}\n}`;
  };
  return lookUp(table.rows, []);
}

function bands(
  rows: readonly Row[],
  input: Field,
  table: Table,
  give: Give,
  mayCount: boolean,
): Code {
  const name = variableOf(input);
  const fractional = input.type.kind === "number";
  const test = (operator: string, end: number): Code =>
    fractional
      ? js`${call("compare", name, literal(end))} ${operator} 0`
      : js`${name} ${operator} ${literal(end)}`;
  const { low, high } = boundsOf(input);
  const keys = rows.map(({ key }) => key);
  const outside: Code[] = [];
  if (fractional && keys.every((key) => key.low === key.high)) {
    outside.push(js`!${call("isAmong", name, literal(keys.map((key) => key.low)))}`);
  } else {
    keys.forEach((key, index) => {
      const before = keys[index - 1];
      if (before === undefined && (key.low > low || (key.low === low && key.lowExcluded)))
        outside.push(test(key.lowExcluded ? "<=" : "<", key.low));
      // Whole numbers may skip some values between rows, as a d66 table does.
      if (before && !fractional && key.low > before.high + 1)
        outside.push(js`(${test(">", before.high)} && ${test("<", key.low)})`);
      if (index === keys.length - 1 && (key.high < high || (key.high === high && key.highExcluded)))
        outside.push(test(key.highExcluded ? ">=" : ">", key.high));
    });
  }
  const error = call("notInTable", quoted(table.name), quoted(input.name), name);
  return [
    outside.length > 0 ? js`if (${joined(outside, " || ")}) throw ${error};\n` : "",
    mayCount && !fractional && isCounted(rows)
      ? counted(rows, (key) => test(key.highExcluded ? ">=" : ">", key.high))
      : ladder(rows, (key) => test(key.highExcluded ? "<" : "<=", key.high), give),
  ];
}

function isCounted(rows: readonly Row[]): boolean {
  const fits = rows.length >= FEWEST_COUNTED && rows.length <= LONGEST_LADDER;
  return fits && rows.every(({ cell }) => Number.isInteger(cell));
}

/** A row's place is the number of rows that the key is past. */
function counted(rows: readonly Row[], isPast: (key: RowKey) => Code): Code {
  const row = variable("row");
  const tests = rows.slice(0, -1).map(({ key }) => call("oneIf", isPast(key)));
  const cells = joined(rows.map(({ cell }) => literal(cell)));
  return js`const ${row} = ${joined(tests, " + ")};\nreturn [${cells}][${row}]${ts`!`};`;
}

/** Rows in rising order, so that each needs only its upper end tested. */
function ladder(rows: readonly Row[], upTo: (key: RowKey) => Code, give: Give): Code {
  const lower = rows.slice(0, rows.length >> 1);
  const middle = lower.at(-1);
  if (middle && rows.length > LONGEST_LADDER) {
    const upper = ladder(rows.slice(lower.length), upTo, give);
    return js`if (${upTo(middle.key)}) {\n${ladder(lower, upTo, give)}\n}\n${upper}`;
  }
  return rows.map((row, index) =>
    index < rows.length - 1 ? js`if (${upTo(row.key)}) ${give(row)}\n` : give(row),
  );
}
