import type { Band } from "../../../runtime/bands.js";
import { flawOf } from "../../../runtime/faces.js";
import type { Expression, Local } from "../../model/expression.js";
import type { Enum, Field, RecordType, RowKey, Rule, Step, Table } from "../../model/ruleset.js";
import { BOOLEAN, INTEGER, type Type } from "../../model/type.js";
import type { Reporter } from "../../source/diagnostic.js";
import { fail } from "../../source/stop.js";
import type { Roll } from "./roll.js";
import { uncovered, united } from "./totals.js";

/** A table's dice, rolled until they miss some rows. */
export function rollAvoiding(
  { dice, totals }: Roll,
  rows: readonly RowKey[],
  table: Table,
  reporter: Reporter,
): Expression {
  const avoided = united(rows).map(({ low, high }) => ({
    low: Math.max(low, totals[0]?.low ?? low),
    high: Math.min(high, totals.at(-1)?.high ?? high),
  }));
  if (uncovered(totals, united(rows)).length === 0)
    fail(reporter, "circular-definition", table.span, { chain: [table.name, table.name] });
  const [band, ...more] = avoided.filter(({ low, high }) => low <= high);
  if (band === undefined) return dice;
  return (more.length === 0 && rerolled(dice, band)) || repeated(dice, [band, ...more], table);
}

/** One plain die can reroll a band by itself, which is quicker to run and to solve. */
function rerolled(dice: Expression, band: Band): Expression | undefined {
  if (dice.kind !== "dice" || dice.explodes || dice.rerolls || dice.keep) return undefined;
  const { count, sides } = dice;
  if (count.kind !== "literal" || count.value !== 1 || sides?.kind !== "literal") return undefined;
  const die = { ...dice, rerolls: band, rerollsAgain: true, foldedFrom: undefined };
  return flawOf(Number(sides.value), die) === undefined ? die : undefined;
}

/** What an author would write as a rule that throws the dice, and another that repeats it. */
function repeated(dice: Expression, [band, ...more]: [Band, ...Band[]], table: Table): Expression {
  const { span } = table;
  const named = (name: string, label: string) => ({ name, label, span });
  const read = (local: Local): Expression => ({ kind: "local", local, type: local.type, span });
  const field = (name: string, label: string, type: Type): Field => ({
    kind: "field",
    key: name,
    type,
    ...named(name, label),
  });
  const fieldOf = (record: Expression, of: Field): Expression => ({
    kind: "field",
    record,
    field: of,
    type: of.type,
    span,
  });
  const step = (name: string, label: string, formula: Expression): Step => ({
    kind: "step",
    type: formula.type,
    formula,
    ...named(name, label),
  });
  const result = (name: string, label: string, fields: readonly Field[]): RecordType => ({
    kind: "record",
    origin: "result",
    fields: new Map(fields.map((each) => [each.name, each])),
    presets: new Map(),
    ...named(`${table.name}_${name}`, label),
  });
  const callOf = (record: RecordType, body: Rule["body"], calls: Rule[]) => {
    const type: Type = { kind: "record", record };
    const callee: Rule = {
      kind: "rule",
      ...named(record.name, record.label),
      type,
      inputs: new Map(),
      steps: [],
      body,
      calls: new Set(calls),
      rolls: true,
      examples: [],
    };
    return { kind: "call", callee, args: [], type, span } satisfies Expression;
  };

  const thrown = named("thrown", "Thrown");
  const outcomes: Enum = {
    kind: "enum",
    origin: "outcomes",
    values: new Map([[thrown.name, { ...thrown, rank: 0 }]]),
    ...named(`${table.name}_throw`, "Outcome"),
  };
  const total = field("total", "Total", INTEGER);
  const fields = [field("outcome", "Outcome", { kind: "enum", enum: outcomes }), total];
  const once = result("throw", "Throw", fields);
  const only = { ...thrown, sets: [{ field: total, value: dice }] };
  const first = callOf(
    once,
    { kind: "outcomes", requires: [], outcomes: [only], result: once },
    [],
  );
  const run = step("throw", "Roll", first);

  const test = { type: BOOLEAN, span };
  const beside = (operator: ">=" | "<=", value: number): Expression => {
    const right: Expression = { kind: "literal", value, type: INTEGER, span };
    return { kind: "compare", operator, left: fieldOf(read(run), total), right, ...test };
  };
  const isIn = ({ low, high }: Band): Expression => ({
    kind: "logic",
    operator: "and",
    left: beside(">=", low),
    right: beside("<=", high),
    ...test,
  });
  const isAvoided = more
    .map(isIn)
    .reduce((left, right) => ({ kind: "logic", operator: "or", left, right, ...test }), isIn(band));
  const times = { ...field("times", "Times", INTEGER), min: 1 };
  const last = result("throws", "Last throw", [...fields, times]);
  const { callee } = first;
  const again = step("again", "Again", isAvoided);
  const body = { kind: "repeat", callee, carried: [], run, again, times, result: last } as const;
  return fieldOf(callOf(last, body, [callee]), total);
}
