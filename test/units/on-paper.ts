import { isDeclared, isExpression, modelParts } from "../../compiler/convert/parts.js";
import { Program } from "../../compiler/execute/program.js";
import { shownBand } from "../../compiler/model/bands.js";
import { innermost } from "../../compiler/model/type.js";
import { partsOf, visit } from "../../compiler/model/walk.js";
import { textOf } from "../../compiler/source/span.js";

// What a player with a metric sheet does: every figure is taken as it is printed, in metres, and
// the arithmetic is done on those.

const factorIn = (unit) => Number(/^([\d.]+) × /.exec(unit ?? "")?.[1] ?? 1);

/** A value as the sheet prints it. */
export function printed(value, { type, unit }) {
  if (typeof value === "number") return Number((value * factorIn(unit)).toPrecision(12)) + 0;
  if (Array.isArray(value)) return value.map((item) => printed(item, { type, unit }));
  const { record } = innermost(type);
  if (value === null || typeof value !== "object" || !record) return value;
  const fields = [...record.fields.values()].filter(({ key }) => key in value);
  return Object.fromEntries(fields.map((field) => [field.key, printed(value[field.key], field)]));
}

function fractional(type) {
  if (type.of) return { ...type, of: fractional(type.of) };
  return type.kind === "integer" ? { kind: "number" } : type;
}

function printRows(rows, [input, ...inputs], table) {
  return rows.map(({ key, cell, rows: inner }) => {
    const band = shownBand(key, input);
    const ends = { low: printed(band.low, input), high: printed(band.high, input) };
    return {
      key: { ...band, ...ends },
      ...(inner ? { rows: printRows(inner, inputs, table) } : { cell: printed(cell, table) }),
    };
  });
}

/** Turns a converted ruleset that has not run into one that computes with its printed figures. */
export function onPaper(ruleset) {
  for (const table of modelParts(ruleset).filter(({ kind }) => kind === "table"))
    table.rows = printRows(table.rows, [...table.inputs.values()], table);
  for (const { presets, fields } of ruleset.records.values())
    for (const preset of presets.values())
      preset.value = printed(preset.value, { type: { kind: "record", record: { fields } } });

  const parts = modelParts(ruleset);
  const expressions = new Set();
  for (const e of parts.flatMap(Object.values).filter(isExpression))
    visit(e, (each) => expressions.add(each));
  for (const part of parts.filter(isDeclared)) {
    for (const key of ["default", "min", "max", "value"])
      if (part[key] !== undefined) part[key] = printed(part[key], part);
    if (factorIn(part.unit) !== 1) part.type = fractional(part.type);
  }
  for (const e of expressions) {
    if (e.kind === "literal") e.value = printed(e.value, e);
    e.onlyShown = false;
    const { unit } = e.local ?? e.constant ?? e.field ?? e.callee ?? e;
    if (factorIn(unit) !== 1 || e.kind === "arithmetic") e.type = fractional(e.type);
  }
  return new Program(ruleset);
}

const near = (a, b) => Math.abs(a / b - 1) < 1e-9;
const isNumbers = ({ type }) => ["integer", "number"].includes(innermost(type).kind);

/** How many times larger an expression comes out on paper. `faults` gets each place where that is no one number. */
function scaleOf(e, faults) {
  const of = (part) => scaleOf(part, faults);
  const need = (part, scale) => {
    if (!near(of(part), scale) && isNumbers(part)) faults.add(textOf(e.span));
  };
  const alike = (parts) => {
    const scale = parts.filter(isNumbers).map(of)[0] ?? 1;
    for (const part of parts) need(part, scale);
    return scale;
  };
  const parts = partsOf(e);
  for (const { field, value } of e.sets ?? (e.kind === "call" ? e.args : []))
    need(value, factorIn(field.unit));
  if (e.kind === "call" || e.kind === "record") return factorIn(e.callee?.unit);
  if (e.operator === "*") return of(e.left) * of(e.right);
  if (e.operator === "/") return of(e.left) / of(e.right);
  if (e.kind === "loop") {
    need(e.source, factorIn(e.item.unit));
    if (e.filter) of(e.filter);
    return of(e.body);
  }
  if (e.name === "sqrt") return Math.sqrt(of(parts[0]));
  const rounds =
    ["floor", "ceil", "trunc", "round"].includes(e.name) && parts[0].type.kind !== "integer";
  if (rounds || ["dice", "field", "owned"].includes(e.kind) || ["odd", "shift"].includes(e.name))
    for (const part of parts) need(part, 1);
  const named = e.local ?? e.constant ?? e.field;
  const scale = alike(parts);
  if (named || e.kind === "literal") return factorIn((named ?? e).unit);
  return isNumbers(e) ? scale : 1;
}

/** The formulas, in scenes as well, that add or compare figures which convert by different factors. */
export function unbalanced(ruleset) {
  const faults = new Set();
  for (const part of modelParts(ruleset).filter(({ kind }) => kind !== "item")) {
    const target = [part.field, part.input, part.choice, part].find(isDeclared);
    for (const e of part === ruleset.placeholders ? [] : Object.values(part).filter(isExpression)) {
      const scale = scaleOf(e, faults);
      if (target && isNumbers(e) && !near(scale, factorIn(target.unit))) faults.add(textOf(e.span));
    }
  }
  return [...faults];
}
