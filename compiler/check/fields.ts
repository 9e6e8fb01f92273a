import type { Value } from "../../runtime/value.js";
import { camelCase } from "../model/names.js";
import type { Field, Measure, Measured } from "../model/ruleset.js";
import {
  BOOLEAN,
  DICE,
  innermost,
  INTEGER,
  isNumeric,
  listOf,
  NUMBER,
  optional,
  TEXT,
  type Type,
} from "../model/type.js";
import { withUnit, type Unit } from "../model/unit.js";
import type { Hint } from "../source/hint.js";
import { checkEach, fail, stop } from "../source/stop.js";
import { suggest } from "../source/suggest.js";
import {
  child,
  entriesOf,
  scalarAt,
  shortOrLong,
  type Entry,
  type Node,
  type Scalar,
} from "../source/tree.js";
import { plainMarks } from "../syntax/typography.js";
import type { Context } from "./context.js";
import { typeOf } from "./infer.js";
import { readLiteral, type Slot } from "./literal.js";
import { checkNamed, textAt } from "./named.js";
import { checkNames } from "./namespace.js";
import { numberIn } from "./scalars.js";

export const PLAIN_TYPES: ReadonlyMap<string, Type> = new Map(
  [INTEGER, NUMBER, BOOLEAN, TEXT, DICE].map((type) => [type.kind, type]),
);

const OTHER_WORDS: ReadonlyMap<string, string> = new Map([
  ["int", "integer"],
  ["float", "number"],
  ["decimal", "number"],
  ["bool", "boolean"],
  ["string", "text"],
  ["whole number", "integer"],
  ["yes/no", "boolean"],
  ["true/false", "boolean"],
]);

const MOST_FIELDS = 1000;
const WRAPPERS = /^(?:(?:optional|list of) ){0,8}/;

function spaced({ text }: Scalar): string {
  return plainMarks(text).trim().toLowerCase().replaceAll(/ +/g, " ");
}

/** The name at the heart of `list of optional size`. */
export function typeNameIn(scalar: Scalar): string {
  return spaced(scalar).replace(WRAPPERS, "");
}

/** `figure` is the type that the word stands for within a scene. */
export function checkType(scalar: Scalar, context: Context, figure?: Type): Type {
  const name = typeNameIn(scalar);
  // The scene's meaning wins, so that a record of that name cannot change what a scene holds.
  const ofScene = name === "figure" ? figure : undefined;
  if (!ofScene) context.refer(["measures", "enums", "records"], name, scalar.span);
  const declared = context.types.get(name);
  const inner =
    ofScene ??
    PLAIN_TYPES.get(name) ??
    context.measures.get(name)?.type ??
    (declared && typeOf(declared)) ??
    fail(context.reporter, "unknown-name", scalar.span, () => ({
      what: "type",
      name,
      hint: typeHint(name, context),
    }));
  const wrappers = WRAPPERS.exec(spaced(scalar))?.[0].match(/optional|list/g) ?? [];
  return [...wrappers].reduceRight(
    (type, word) => (word === "list" ? listOf(type) : optional(type)),
    inner,
  );
}

function typeHint(name: string, { measures, types }: Context): Hint {
  if (/^(list|optional)\b/.test(name))
    return "Say what it holds, as in `list of integer` or `optional integer`.";
  if (/^\d*d\d+$|^\d+ ?(-|to|\.\.) ?\d+$/.test(name))
    return "For the number that a die shows, write `{type: integer, min: 1, max: 6}`; for dice yet to be rolled, `dice`.";
  if (numberIn(name) !== undefined)
    return `A type goes here. To give it a value too, write \`{type: integer, default: ${name}}\`.`;
  return suggest(
    OTHER_WORDS.get(name) ?? name,
    [...PLAIN_TYPES.keys(), ...measures.names(), ...types.names()],
    name,
  );
}

/** A bound or a default. Where no word could be the value itself, a word names a constant. */
function readSetting(node: Node, slot: Slot, context: Context): Value {
  const takesWords = ["text", "enum", "record"].includes(innermost(slot.type).kind);
  const name = node.kind === "scalar" && !takesWords ? node.text : "";
  if (/^[a-z]/.test(name)) context.journal?.read(`constants.${name}`);
  const written = context.constantValues.get(name);
  if (written) context.refer(["constants"], name, node.span);
  return readLiteral(written ?? node, slot, context.reporter);
}

/** The measure that a declaration names as its type, if it names one. */
export function measureNamed(type: Scalar | undefined, context: Context): Measure | undefined {
  return type && context.measures.get(typeNameIn(type));
}

/** The unit that a declaration writes, as a part of its type. */
export function unitWritten(
  node: Node | undefined,
  { units, reporter }: Context,
): Unit | undefined {
  const text = textAt(node, "unit", reporter);
  return text === undefined ? undefined : units.read(text);
}

/** A type with the `unit` and `signed` that `node` gives it, or else those of `inherited`. */
export function checkMeasured(
  type: Type,
  node: Node | undefined,
  context: Context,
  inherited?: Measured,
): Measured {
  const { reporter, units } = context;
  const signed = child(node, "signed");
  const unit = unitWritten(node, context);
  const written = unit && scalarAt(node, "unit");
  return {
    type: unit ? withUnit(type, unit) : type,
    unit: written ? units.printed(written) : inherited?.unit,
    signed: signed
      ? readLiteral(signed, { name: "signed", type: BOOLEAN }, reporter) === true
      : inherited?.signed,
  };
}

export function checkBounds(
  type: Type,
  node: Node | undefined,
  context: Context,
  measure?: Measure,
): Pick<Field, "min" | "max"> {
  const bound = (name: string, min?: number): number | undefined => {
    const value = child(node, name);
    if (value === undefined) return undefined;
    if (!isNumeric(innermost(type)))
      fail(context.reporter, "misplaced-key", value.span, { key: name, belongs: "numbers" });
    return Number(readSetting(value, { name, type: innermost(type), min }, context));
  };
  const min = bound("min") ?? measure?.min;
  const max = bound("max", min) ?? measure?.max;
  const written = child(node, "min");
  if (written && min !== undefined && max !== undefined && min > max) {
    const facts = { name: "min", value: String(min), bound: `more than ${max}` };
    fail(context.reporter, "value-out-of-bounds", written.span, facts);
  }
  return { min, max };
}

export function checkField(
  { key, value }: Entry,
  context: Context,
  type = checkType(shortOrLong(value, "type") ?? stop(), context),
): Field {
  const measure = value === key ? undefined : measureNamed(shortOrLong(value, "type"), context);
  const slot = Object.assign(
    checkNamed(key, value, context),
    checkMeasured(type, value, context, measure),
    checkBounds(type, value, context, measure),
  );
  const written = child(value, "default");
  const fallback = written
    ? readSetting(written, slot, context)
    : type.kind === "optional"
      ? null
      : undefined;
  const field: Field = {
    kind: "field",
    key: camelCase(key.text),
    default: fallback,
    measure,
    ...slot,
  };
  context.locals.push(field);
  return field;
}

/** A record's fields, a table's columns or the inputs of either a rule or a table. */
export function checkFields(node: Node | undefined, context: Context): Map<string, Field> {
  const entries = entriesOf(node);
  checkFieldNames(
    entries.map(({ key }) => key),
    context,
  );
  return byName(checkEach(entries, (entry) => checkField(entry, context)));
}

export function checkFieldNames(keys: readonly Scalar[], { reporter }: Context): void {
  const extra = keys[MOST_FIELDS];
  if (extra) {
    fail(reporter, "over-limit", extra.span, {
      what: "the fields, inputs, columns or results of one thing",
      limit: MOST_FIELDS,
      hint: "Group some of them in a record of their own.",
    });
  }
  checkNames(keys, reporter);
}

export function byName<T extends { readonly name: string }>(all: readonly T[]): Map<string, T> {
  return new Map(all.map((item) => [item.name, item]));
}
