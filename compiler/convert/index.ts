// Shows a ruleset in another system of units. No value changes, so the rules run as before: each
// number is given a unit that says how to print it (runtime/units.ts).
import { listed } from "../../runtime/words.js";
import type { Checked } from "../check/index.js";
import type { Expression } from "../model/expression.js";
import type { Conversion, Row, Ruleset } from "../model/ruleset.js";
import { PROSE_SLOTS } from "../model/teller.js";
import { unitOf, withUnit } from "../model/unit.js";
import type { Reporter } from "../source/diagnostic.js";
import { textOf, type Span } from "../source/span.js";
import { isPlain, UnitSystem, type Dimension } from "./dimension.js";
import { holdsNumbers, Inference } from "./infer.js";
import { isDeclared, isExpression, isPart, modelParts, type Declared, type Part } from "./parts.js";
import { Rewriter } from "./rewrite.js";
import { noteRounding } from "./rounding.js";
import { TextConverter } from "./text.js";

export type { UnitSystem };

/** The system of that name. Reports, at `span`, one that no measure converts to. */
export function unitSystem(
  { measures, title }: Ruleset,
  name: string,
  span: Span,
  reporter: Reporter,
): UnitSystem | undefined {
  const conversions = new Map<string, Conversion>();
  for (const { type, converts } of measures.values()) {
    const [base] = unitOf(type)?.powers.keys() ?? [];
    const conversion = converts?.get(name.trim().toLowerCase());
    if (conversion && base?.measure) conversions.set(base.measure, conversion);
  }
  if (conversions.size > 0) return new UnitSystem(conversions);
  const known = new Set(
    [...measures.values()].flatMap(({ converts }) => [...(converts?.keys() ?? [])]),
  );
  reporter.report("no-such-units", span, { title, name, known: listed([...known], "or") });
  return undefined;
}

/** Changes a model that nothing has read yet. */
export function convert(checked: Checked, system: UnitSystem, reporter: Reporter): void {
  const ruleset = checked.model;
  const parts = modelParts(ruleset);
  typeByPrintedUnit(parts.filter((part): part is Part & Declared => isDeclared(part)));
  const inference = new Inference(system);
  const rewriter = new Rewriter(system, inference, reporter);
  const text = new TextConverter(system, ruleset.measures.values());
  const slots = slotsOf(parts, ruleset);
  for (const { target, formula, defines } of slots)
    if (target && defines) inference.define(target, formula);

  // Uses come before definitions, so that a step with no unit takes the one that its readers need.
  const rank = ({ holder }: Slot): number => (isLocal(holder) ? 1 : 0);
  for (const slot of slots.toReversed().toSorted((a, b) => rank(a) - rank(b))) {
    const { holder, key, formula, target } = slot;
    const wanted = target ? inference.decide(target) : quotedIn(slot, text);
    const { dimension, fixed } = inference.of(formula);
    if (isQuoted(slot) && !wanted && !fixed && !isPlain(dimension)) {
      const written = textOf(formula.span);
      reporter.report("cannot-convert", formula.span, { written, why: "quotient" });
    }
    holder[key] = rewriter.rewritten(formula, wanted);
  }

  const units = parts.flatMap((part) => {
    if (!isDeclared(part) || !holdsNumbers(part.type)) return [];
    const dimension = inference.decide(part);
    const whole = part.unit === undefined ? undefined : unitOf(part.type);
    return isPlain(dimension) ? [] : [{ part, unit: system.spelling(whole ?? dimension) }];
  });
  for (const { part, unit } of units) Object.assign(part, { unit });
  convertText(parts, ruleset, text);
  noteRounding(checked);
}

/** A diagram's variable borrows the printed unit of an input, and not its type. */
function typeByPrintedUnit(declared: readonly Declared[]): void {
  const units = new Map(
    declared.flatMap(({ unit, type }) =>
      unit && unitOf(type) ? [[unit, unitOf(type)] as const] : [],
    ),
  );
  for (const each of declared)
    if (each.unit !== undefined && !unitOf(each.type))
      Object.assign(each, { type: withUnit(each.type, units.get(each.unit)) });
}

/** A step, or a choice in a scene. */
function isLocal(part: Part): boolean {
  return part["kind"] === "step" || part["from"] === "choices";
}

/** A place in the model that holds an expression. */
interface Slot {
  readonly holder: Part;
  readonly key: string;
  readonly formula: Expression;
  /** What it gives a value to. */
  readonly target?: Declared;
  /** Whether the target has no values but those of its formulas. An input has others. */
  readonly defines: boolean;
}

function slotsOf(parts: readonly Part[], { rules, records, placeholders }: Ruleset): Slot[] {
  const stored = new Set([...records.values()].flatMap(({ fields }) => [...fields.values()]));
  const results = new Map<unknown, Declared>();
  for (const rule of rules.values()) {
    const { body } = rule;
    if (body.kind === "formula") results.set(body, rule);
    if (body.kind === "modifiers") for (const each of body.modifiers) results.set(each, rule);
    if (body.kind === "outcomes")
      for (const set of body.outcomes.flatMap(({ sets }) => sets))
        if (!stored.has(set.field) && rule.inputs.get(set.field.name) !== set.field)
          results.set(set, set.field);
  }
  // A loop's variable only points at its source, and `placeholders` repeats what prose holds.
  const holders = parts.filter((part) => part["kind"] !== "item" && !Object.is(part, placeholders));
  return holders.flatMap((holder) =>
    Object.entries(holder).flatMap(([key, formula]): Slot[] => {
      if (!isExpression(formula) || key === "place") return [];
      const candidates = [
        results.get(holder),
        holder["field"],
        holder["input"],
        holder["choice"],
        holder,
      ];
      const target = holdsNumbers(formula.type) ? candidates.find(isDeclared) : undefined;
      const defines = results.has(holder) || isLocal(holder);
      return [{ holder, key, formula, target, defines }];
    }),
  );
}

/** Whether only its value is printed, in prose or on a card, and never its formula. */
function isQuoted({ holder }: Slot): boolean {
  return Array.isArray(holder) || holder["kind"] === "amount";
}

/** Takes the unit that prose gives a placeholder out of the text, since the figure will bring one. */
function quotedIn({ holder, key, formula }: Slot, text: TextConverter): Dimension | undefined {
  const next = String(Number(key) + 1);
  const after = holdsNumbers(formula.type) ? holder[next] : undefined;
  const found = typeof after === "string" ? text.leadingUnit(after) : undefined;
  if (found) holder[next] = found.rest;
  return found?.dimension;
}

const PROSE_KEYS = [...Object.keys(PROSE_SLOTS), "note", "prose"];

function convertText(
  parts: readonly Part[],
  { tables, rules }: Ruleset,
  text: TextConverter,
): void {
  const passages = new Set<unknown>(parts.flatMap((part) => PROSE_KEYS.map((key) => part[key])));
  const rolling = [...rules.values()].flatMap(({ table }) => table?.lookUp ?? []);
  for (const { templates, rows } of [...tables.values(), ...rolling]) {
    for (const prose of templates.values()) passages.add(prose);
    const convertCells = (part: Part, keys: readonly string[]): void => {
      for (const key of keys) {
        const cell = part[key];
        if (typeof cell === "string" && !templates.has(cell)) part[key] = text.converted(cell);
        else if (isPart(cell)) convertCells(cell, Object.keys(cell));
      }
    };
    const convertRow = (row: Row): void =>
      row.rows ? row.rows.forEach(convertRow) : convertCells(row, ["cell"]);
    rows.forEach(convertRow);
  }
  for (const part of parts) {
    const isProse = passages.has(part) && Array.isArray(part);
    for (const key of isProse ? Object.keys(part) : "span" in part ? ["label", "title"] : []) {
      const words = part[key];
      if (typeof words === "string") part[key] = text.converted(words);
    }
  }
}
