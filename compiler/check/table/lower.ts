import type { Value } from "../../../runtime/value.js";
import type { Expression, Local } from "../../model/expression.js";
import type { Field, Row, RowKey, Rule, Step, Table } from "../../model/ruleset.js";
import { BOOLEAN, INTEGER, optional, present, TEXT, type Type } from "../../model/type.js";
import { expressionsOf, rolls, within } from "../../model/walk.js";
import type { Reporter } from "../../source/diagnostic.js";
import { rollAvoiding } from "./again.js";
import type { Cells } from "./cells.js";
import type { Roll } from "./roll.js";

// A table that rolls becomes a rule, so that code, odds and scenes need know nothing of it. The
// rule looks its row up in a plain table, and works that row out afresh where its text rolls.

type Part = string | Expression;
type Key = readonly [input: Field, value: Local];

/** The rule for a table that has a `roll`, or a cell that rolls. Undefined for any other. */
export function rollingRule(
  table: Table,
  roll: Roll | undefined,
  cells: Cells,
  reporter: Reporter,
): Rule | undefined {
  const isRolled = (part: Part): boolean =>
    typeof part !== "string" && (rolls(part) || cells.again.has(part));
  const rolling = new Map([...cells.templates].filter(([, parts]) => parts.some(isRolled)));
  if (roll === undefined && rolling.size === 0) return undefined;
  const { name, label, span, type, unit, signed, measure } = table;
  const plain = { name, label, span, type, unit, signed, measure, examples: [] };
  const templates = new Map(cells.templates);
  const { inputs, rows } = table;
  const lookUp: Table = {
    ...plain,
    kind: "table",
    codeName: `${name}_row`,
    inputs,
    rows,
    templates,
  };

  const literal = (value: Value, of: Type): Expression => ({
    kind: "literal",
    value,
    type: of,
    span,
  });
  const read = (local: Local): Expression => ({ kind: "local", local, type: local.type, span });
  const step = (called: string, heading: string, formula: Expression): Step => ({
    kind: "step",
    name: called,
    label: heading,
    type: formula.type,
    formula,
    span,
  });

  /** `again` gives a fresh row, less those that roll again. Without it, they never come up. */
  const ruleFor = (given: readonly Field[], dice?: Expression, again?: Rule): Rule => {
    const rolled = dice && step("rolled", "Roll", dice);
    const keys = Array.from(inputs.values(), (input): Key => [input, rolled ?? input]);
    const args = keys.map(([field, value]) => ({ field, value: read(value) }));
    const call: Expression = { kind: "call", callee: lookUp, args, type, span };
    const row = step("looked_up", label, call);
    const fresh: Expression | undefined = again && { ...call, callee: again, args: [] };

    const partsOf = (part: Part, redone: Expression | undefined): Expression[] => {
      if (typeof part === "string") return part === "" ? [] : [literal(part, TEXT)];
      const times = cells.again.get(part);
      if (times === undefined) return [part];
      const pair = (): Expression[] => (redone ? [literal("; ", TEXT), copied(redone)] : []);
      return Array.from({ length: times }, pair).flat().slice(1);
    };
    const cellOf = (value: Value, of: Type, redone?: Expression): Expression | undefined => {
      const inner = present(of);
      const parts = typeof value === "string" ? rolling.get(value) : undefined;
      if (parts) {
        const pieces = parts.flatMap((part) => partsOf(part, redone));
        if (pieces.length === 0) return undefined;
        return { kind: "builtin", name: "words", args: pieces, type: TEXT, span };
      }
      if (typeof value !== "object" || value === null) return undefined;
      if (inner.kind === "list") {
        const all: readonly Value[] = Object.values(value);
        const worked = all.map((item) => cellOf(item, inner.of, redone));
        const items = all.map((item, at) => worked[at] ?? literal(item, inner.of));
        return worked.some(Boolean) ? { kind: "list", items, type: inner, span } : undefined;
      }
      const values = new Map(Object.entries(value));
      const fields = inner.kind === "record" ? [...inner.record.fields.values()] : [];
      const sets = fields.map((field) => {
        const own = values.get(field.key) ?? null;
        const column: Expression | undefined =
          redone?.type.kind === "record" && redone.type.record.fields.get(field.name) === field
            ? { kind: "field", record: redone, field, type: field.type, span }
            : redone;
        const worked = cellOf(own, field.type, column);
        return { field, value: worked ?? literal(own, field.type), worked };
      });
      return sets.some(({ worked }) => worked)
        ? {
            kind: "record",
            sets: sets.map(({ field, value: v }) => ({ field, value: v })),
            type: inner,
            span,
          }
        : undefined;
    };

    /** Halves the rows until one is left. Undefined where none of them rolls. */
    const choose = (
      among: readonly Row[],
      [key, ...inner]: readonly Key[],
    ): Expression | undefined => {
      const lower = among.slice(0, among.length >> 1);
      const [only, middle] = [among[0], lower.at(-1)];
      if (only === undefined || key === undefined) return undefined;
      if (middle === undefined)
        return only.rows ? choose(rising(only.rows), inner) : cellOf(only.cell, type, fresh);
      const [yes, no] = [lower, among.slice(lower.length)].map((half) =>
        choose(half, [key, ...inner]),
      );
      const condition = upTo(middle.key, read(key[1]));
      return (
        (yes ?? no) && {
          kind: "if",
          condition,
          yes: yes ?? read(row),
          no: no ?? read(row),
          type,
          span,
        }
      );
    };

    const chosen = choose(rising(rows), keys);
    const steps = [...(rolled ? [rolled] : []), ...(chosen ? [row] : [])];
    const body = { kind: "formula", formula: chosen ?? call } as const;
    const calls = within(expressionsOf({ steps, body }), "call").map(({ callee }) => callee);
    return {
      ...plain,
      kind: "rule",
      inputs: new Map(given.map((input) => [input.name, input])),
      steps,
      body,
      calls: new Set(calls),
      rolls: true,
      table: { lookUp, roll: roll?.dice, again: cells.again, cellsRoll: rolling.size > 0 },
    };
  };

  if (roll === undefined) return ruleFor([...inputs.values()]);
  const rollsAgain = (value: Value | undefined): boolean =>
    typeof value === "string"
      ? (rolling.get(value) ?? []).some((part) => typeof part !== "string" && cells.again.has(part))
      : typeof value === "object" && Object.values(value ?? {}).some(rollsAgain);
  const avoided = rows.filter(({ cell }) => rollsAgain(cell)).map(({ key }) => key);
  const again =
    avoided.length > 0
      ? { ...ruleFor([], rollAvoiding(roll, avoided, table, reporter)), codeName: `${name}_again` }
      : undefined;
  if (!roll.mayBeGiven) return ruleFor([], roll.dice, again);
  const given: Field = { ...roll.input, type: optional(roll.input.type), default: null };
  const right = roll.dice;
  return ruleFor(
    [given],
    { kind: "otherwise", left: read(given), right, type: INTEGER, span },
    again,
  );
}

/** Analyses tell two rolls apart by their nodes, so each roll has its own. */
function copied(e: Expression): Expression {
  return e.kind === "field" ? { ...e, record: copied(e.record) } : { ...e };
}

function rising(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) =>
    a.key.low === b.key.low ? a.key.high - b.key.high : a.key.low - b.key.low,
  );
}

/** Whether a value lies in this row or in one below it. */
function upTo({ high, highExcluded, span }: RowKey, left: Expression): Expression {
  const { type } = left;
  if (type.kind === "boolean") return { kind: "not", operand: left, type, span };
  const value = type.kind === "enum" ? ([...type.enum.values.keys()][high] ?? null) : high;
  const right: Expression = { kind: "literal", value, type, span };
  return { kind: "compare", operator: highExcluded ? "<" : "<=", left, right, type: BOOLEAN, span };
}
