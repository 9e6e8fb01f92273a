import { same, type Value } from "../../runtime/value.js";
import type { Expression, ExpressionOf } from "./expression.js";
import type { Constant, Field, Modifier, Named, Outcome, Preset } from "./ruleset.js";
import type { Requirement, Row, RowKey, Rule, Setting, Step, Table } from "./ruleset.js";
import { memoised, partsOf, requirementsOf } from "./walk.js";

// Digests are stored beside rulesets, so what is spelled out here is a file format: a change to
// it would make recorded prose stale. It holds no label, unit, place or name of a step.

/** What something does, as a graph in which each declaration that it rests on is a node. */
export interface Logic {
  /** The declaration that it is, which prose may name in place of telling it. */
  readonly subject?: Named;
  /** A hash of what it does itself. */
  readonly shape: number;
  /** The same with its figures left out, where it is data that a sheet prints as it stands. */
  readonly outline?: number;
  readonly uses: readonly Logic[];
}

const FNV_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** FNV-1a over UTF-16 code units, which goes on from an earlier hash. */
export function hashOf(text: string, from = FNV_BASIS): number {
  let hash = from;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
  return hash >>> 0;
}

export function digestText(hash: number): string {
  return hash.toString(16).padStart(8, "0");
}

/** One node for some expressions, each under a tag. */
export function logicOf(
  parts: readonly (readonly [tag: string, expression: Expression | undefined])[],
  subject?: Named,
): Logic {
  const uses: Logic[] = [];
  const text = parts.map(([tag, e]) => `${tag}:${e ? spelled(e, uses) : ""}`).join(";");
  return { subject, shape: hashOf(text), uses };
}

export function allOf(tag: string, uses: readonly Logic[], subject?: Named): Logic {
  return { subject, shape: hashOf(tag), uses };
}

/** JSON with its keys in order, since the order in which fields are declared is no logic. */
function valueText(value: Value | undefined): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map(valueText).join()}]`;
  const fields = Object.entries(value).map(([key, each]) => `${key}:${valueText(each)}`);
  return `{${fields.toSorted().join()}}`;
}

function dataLogic(text: string, subject: Named, outline = ""): Logic {
  return { subject, shape: hashOf(text), outline: hashOf(outline), uses: [] };
}

export const constantLogic = memoised((constant: Constant): Logic => {
  const text = valueText(constant.value);
  return dataLogic(text, constant, typeof constant.value === "number" ? "" : text);
});

export const presetLogic = memoised((preset: Preset): Logic => {
  const given = [...preset.record.fields.values()]
    .filter((field) => !same(preset.value[field.key], field.default))
    .map(({ key }) => [key, preset.value[key]]);
  return dataLogic(valueText(Object.fromEntries(given)), preset);
});

export function fieldLogic(field: Field): Logic {
  return dataLogic(valueText([field.default ?? null, field.min ?? null, field.max ?? null]), field);
}

function keyText({ low, high, lowExcluded, highExcluded }: RowKey, input?: Field): string {
  // An enum's ranks move when it gains a value, and its names do not.
  if (input?.type.kind === "enum")
    return [...input.type.enum.values.keys()].slice(low, high + 1).join();
  return `${lowExcluded ? "(" : "["}${low},${high}${highExcluded ? ")" : "]"}`;
}

/** A table, or only one column of it, or only the rows that the given keys select. */
function tableText(
  table: Table,
  column?: Field,
  keys: readonly (number | undefined)[] = [],
): string {
  const inputs = [...table.inputs.values()];
  const cellText = (cell: Value): string =>
    valueText(column ? Object.entries(cell ?? {}).find(([key]) => key === column.key)?.[1] : cell);
  const rowsText = (rows: readonly Row[], depth: number): string => {
    const wanted = keys[depth];
    return rows
      .filter(({ key }) => wanted === undefined || (key.low <= wanted && wanted <= key.high))
      .map((row) => {
        const inner = row.rows ? `(${rowsText(row.rows, depth + 1)})` : cellText(row.cell);
        return `${keyText(row.key, inputs[depth])}=${inner}`;
      })
      .toSorted()
      .join(";");
  };
  return rowsText(table.rows, 0);
}

export const tableLogic = memoised((table: Table): Logic => dataLogic(tableText(table), table));

/** The place among a table's keys of an argument that is written out. */
function keyOf(e: Expression | undefined): number | undefined {
  if (e?.kind !== "literal") return undefined;
  if (e.type.kind === "enum" && typeof e.value === "string")
    return e.type.enum.values.get(e.value)?.rank;
  return typeof e.value === "number" || typeof e.value === "boolean" ? Number(e.value) : undefined;
}

const lookUpsOf = memoised((_table: Table) => new Map<string, Logic>());

function lookUpLogic(table: Table, args: readonly Setting[], column?: Field): Logic {
  const keys = Array.from(table.inputs.values(), (input) =>
    keyOf(args.find(({ field }) => field === input)?.value),
  );
  const [known, id] = [lookUpsOf(table), `${column?.name} ${keys.join()}`];
  const logic = known.get(id) ?? dataLogic(tableText(table, column, keys), table);
  known.set(id, logic);
  return logic;
}

export const stepLogic = memoised((step: Step): Logic => logicOf([["", step.formula]], step));

export const requirementLogic = memoised((requirement: Requirement): Logic =>
  logicOf([["needs", requirement.when]], requirement.shared ?? requirement),
);

export const modifierLogic = memoised((modifier: Modifier): Logic => {
  const { when, add, stacksAs = "" } = modifier;
  const logic = logicOf(
    [
      ["when", when],
      [`add ${stacksAs}`, add],
    ],
    modifier,
  );
  if (add.kind !== "literal") return logic;
  return {
    ...logic,
    outline: logicOf([
      ["when", when],
      [`add ${stacksAs}`, undefined],
    ]).shape,
  };
});

export function settingsLogic(sets: readonly Setting[]): Logic {
  return logicOf(byField(sets).map(({ field, value }) => [field.name, value]));
}

export const outcomeLogic = memoised((outcome: Outcome): Logic => {
  const when = logicOf([[`${outcome.name} ${outcome.countsAs ?? ""}`, outcome.when]]);
  return { ...when, subject: outcome, uses: [...when.uses, settingsLogic(outcome.sets)] };
});

/** The requirements, modifiers and outcomes of a rule, or its formula. They lead to its steps. */
export function partsLogic({ body }: Rule): Logic[] {
  const needs = requirementsOf({ body }).map(requirementLogic);
  if (body.kind === "formula") return [...needs, logicOf([["formula", body.formula]])];
  if (body.kind === "modifiers") return [...needs, ...body.modifiers.map(modifierLogic)];
  if (body.kind === "repeat") {
    const starts = body.carried.map(({ field, value }) => [field.name, value] as const);
    return [logicOf([...starts, ["repeat", body.run.formula], ["while", body.again.formula]])];
  }
  return [...needs, ...body.outcomes.map(outcomeLogic)];
}

export const ruleLogic: (rule: Rule) => Logic = memoised((rule: Rule) =>
  allOf("rule", partsLogic(rule), rule),
);

function byField(sets: readonly Setting[]): Setting[] {
  return sets.toSorted((a, b) => (a.field.name < b.field.name ? -1 : 1));
}

/** An expression as text. Each declaration that it reads is a `$`, and is added to `uses`. */
function spelled(e: Expression, uses: Logic[]): string {
  if (e.foldedFrom) return spelled(e.foldedFrom, uses);
  const use = (logic: Logic): string => (uses.push(logic), "$");
  const parts = (): string =>
    partsOf(e)
      .map((part) => spelled(part, uses))
      .join();
  const settings = (sets: readonly Setting[]): string =>
    byField(sets)
      .map(({ field, value }) => `${field.name}=${spelled(value, uses)}`)
      .join();
  const call = ({ callee, args }: ExpressionOf<"call">, column?: Field): string => {
    const logic = callee.kind === "rule" ? ruleLogic(callee) : lookUpLogic(callee, args, column);
    return `${use(logic)}(${settings(args)})`;
  };
  switch (e.kind) {
    case "literal":
      return valueText(e.value);
    case "constant":
      return use(constantLogic(e.constant));
    case "preset":
      return use(presetLogic(e.preset));
    case "local":
      if (e.local.kind === "step") return use(stepLogic(e.local));
      return e.local.kind === "item"
        ? e.local.name
        : `${e.local.name}?${valueText(e.local.default)}`;
    case "owned":
      return `(${parts()}).${e.field.name}`;
    case "unwrap":
      return parts();
    case "field":
      return `${e.record.kind === "call" ? call(e.record, e.field) : parts()}.${e.field.name}`;
    case "call":
      return call(e);
    case "record":
      return `with(${e.base ? spelled(e.base, uses) : ""};${settings(e.sets)})`;
    case "builtin":
      return `${e.name}(${parts()})`;
    case "dice": {
      const marks = [e.sides ? "d" : "dF", e.explodes && "!", e.keep?.end, e.faces && "faces"];
      const more = [
        e.keep?.drops && "drops",
        e.digits && `digits ${e.digits}`,
        e.rerolls && `${e.rerollsAgain ? "rr" : "ro"} ${JSON.stringify(e.rerolls)}`,
        e.explodesOn && `on ${JSON.stringify(e.explodesOn)}`,
      ];
      return `${[...marks, ...more].filter(Boolean).join(" ")}(${parts()})`;
    }
    case "loop":
      return `${e.gather} ${e.item.name}(${parts()})`;
    default:
      return `${"operator" in e ? e.operator : e.kind}(${parts()})`;
  }
}

/** How much of a node some prose tells: all of it, all but its figures, or no more than its name. */
export type Telling = "whole" | "outline" | "name";

/** A digest of the part of the graph that `telling` lets it reach. */
export function digestOf(root: Logic, telling: (logic: Logic, subject: Named) => Telling): string {
  const places = new Map<Logic, number>();
  const pending = [root];
  let hash = FNV_BASIS;
  for (let logic = pending.pop(); logic; logic = pending.pop()) {
    const { subject, shape, outline = shape, uses } = logic;
    const told = subject ? telling(logic, subject) : "whole";
    const place = places.get(logic);
    if (told === "name") hash = hashOf(`${subject?.name},`, hash);
    else if (place !== undefined) hash = hashOf(`#${place},`, hash);
    else {
      places.set(logic, places.size);
      hash = hashOf(`${told === "whole" ? shape : outline}/${uses.length},`, hash);
      for (const used of uses) pending.push(used);
    }
  }
  return digestText(hash);
}
