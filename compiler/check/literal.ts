import type { Fields, Value } from "../../runtime/value.js";
import { describeType } from "../model/describe.js";
import { boundsOf } from "../model/range.js";
import type { Field, RecordType } from "../model/ruleset.js";
import { innermost, present, typeName, type Type } from "../model/type.js";
import { asFields } from "../model/fields.js";
import { memoised } from "../model/walk.js";
import type { Reporter } from "../source/diagnostic.js";
import type { Reference } from "../source/references.js";
import type { Span } from "../source/span.js";
import { checkEach, fail, stop } from "../source/stop.js";
import { suggest } from "../source/suggest.js";
import { entriesOf, type Entry, type Node, type Scalar } from "../source/tree.js";
import { adviceOnBareReroll } from "../syntax/advice.js";
import { asName, plainMarks } from "../syntax/typography.js";
import { countCopy } from "./copies.js";
import { sampleOf } from "./samples.js";
import { booleanIn, diceIn, isNone, numberIn, readText } from "./scalars.js";

/** The place that a literal fills. */
export interface Slot extends Pick<Field, "name" | "type" | "min" | "max"> {
  /** No type was written, so it was read off the values. */
  readonly inferred?: boolean;
}

/** Presets that are declared but at fault, so that naming one is not a second mistake. */
export const brokenPresets = new WeakMap<RecordType, Set<string>>();

/** Reads a value by the type of its slot. */
export function readLiteral(node: Node, slot: Slot, reporter: Reporter): Value {
  const { type } = slot;
  if (node.kind === "scalar" && node.flawed) stop();
  if (type.kind === "optional") {
    return node.kind === "scalar" && isNone(node)
      ? null
      : readLiteral(node, { ...slot, type: type.of }, reporter);
  }
  if (type.kind === "list" && node.kind !== "map") {
    const items = node.kind === "list" ? node.items : itemsIn(node, type.of, reporter);
    return checkEach(items, (item) => readLiteral(item, { ...slot, type: type.of }, reporter));
  }
  if (type.kind === "record" && node.kind === "map") {
    return readFields(entriesOf(node), type.record.fields, `\`${slot.name}\``, node.span, reporter);
  }
  return node.kind === "scalar"
    ? readScalar(node, slot, reporter)
    : notOfType(node, slot, reporter);
}

/** A list typed without its brackets. */
function itemsIn(scalar: Scalar, type: Type, reporter: Reporter): Scalar[] {
  if (type.kind === "text") return [scalar];
  if (isNone(scalar) && type.kind !== "optional") return [];
  if (/\d,\d{3}\b/.test(scalar.text)) checkCommas(scalar, reporter);
  return scalar.text.split(",").map((text) => ({ ...scalar, text: text.trim() }));
}

function checkCommas({ text, span }: Scalar, reporter: Reporter): void {
  const [, before, after] = /(\d+),(\d+)/.exec(text) ?? [];
  if (before && after) fail(reporter, "comma-in-value", span, { before, after });
}

function readScalar(scalar: Scalar, slot: Slot, reporter: Reporter): Value {
  const { type } = slot;
  const { text, span } = scalar;
  const unknown = (what: string, names: Iterable<string>): never =>
    fail(reporter, "unknown-name", span, () => ({
      what,
      name: text,
      owner: typeName(type),
      hint: suggest(text, names),
    }));
  switch (type.kind) {
    case "integer":
    case "number":
      return readNumber(scalar, slot, reporter);
    case "boolean":
      return booleanIn(text) ?? notOfType(scalar, slot, reporter);
    case "dice":
      return diceIn(text) ?? notOfType(scalar, slot, reporter);
    case "text":
      return readText(scalar, reporter);
    case "enum": {
      const { name, values } = type.enum;
      const value = values.get(text) ?? byNameOrLabel(values, text) ?? unknown(name, values.keys());
      reporter.references.add(value, span);
      return value.name;
    }
    case "record": {
      const { name, presets } = type.record;
      if (brokenPresets.get(type.record)?.has(text)) stop();
      if (presets.size === 0) notOfType(scalar, slot, reporter);
      const preset =
        presets.get(text) ??
        byNameOrLabel(presets, text) ??
        unknown(`${name} preset`, presets.keys());
      reporter.references.add(preset, span);
      return countCopy(preset.value, span, reporter);
    }
    default:
      return notOfType(scalar, slot, reporter);
  }
}

/** Finds `Light Fog` as `light_fog`, or as the one thing labelled so. */
export function byNameOrLabel<T extends Labelled>(
  all: ReadonlyMap<string, T>,
  text: string,
): T | undefined {
  const name = asName(text);
  return all.get(name) ?? all.get(namesByLabel(all).get(name) ?? "");
}

interface Labelled {
  readonly label: string;
}

/** A label that two things share names neither. */
const namesByLabel = memoised((all: ReadonlyMap<string, Labelled>) => {
  const names = new Map<string, string>();
  for (const [name, { label }] of all)
    names.set(asName(label), names.has(asName(label)) ? "" : name);
  return names;
});

function readNumber(scalar: Scalar, slot: Slot, reporter: Reporter): number {
  const value = numberIn(scalar.text);
  if (value === undefined) checkCommas(scalar, reporter);
  if (value === undefined || (slot.type.kind === "integer" && !Number.isInteger(value))) {
    return notOfType(scalar, slot, reporter);
  }
  const { low, high } = boundsOf(slot);
  if (value >= low && value <= high) return value;
  const bound = value < low ? `less than ${low}` : `more than ${high}`;
  return fail(reporter, "value-out-of-bounds", scalar.span, {
    name: slot.name,
    value: scalar.text,
    bound,
  });
}

function notOfType(node: Node, { name, type, inferred }: Slot, reporter: Reporter): never {
  const found =
    node.kind === "scalar"
      ? `\`${node.text}\``
      : node.kind === "list"
        ? "a list"
        : "a group of keys";
  return fail(reporter, "bad-value", node.span, {
    wanted: describeType(type),
    found,
    names: [name, typeName(innermost(type))],
    hint: hintFor(node, type) + (inferred ? " If words are meant, add `type: text`." : ""),
  });
}

function hintFor(node: Node, type: Type): string {
  const text = node.kind === "scalar" ? plainMarks(node.text) : "";
  if (node.kind === "scalar" && isNone(node)) return "Only an `optional` type can hold none.";
  if (/^ ?-+ ?$|^n\/a$/i.test(text)) return "For a blank, write `none` or a value such as `0`.";
  if (type.kind === "integer" && numberIn(text) !== undefined)
    return "Round it, or make its type `number`.";
  const digits = /^[*x$]? ?([+-]?\d+(?:\.\d+)?) ?(?:[a-z]{2,}\.?|[%"'°x*])?$/i.exec(text)?.[1];
  if (digits !== undefined && (type.kind === "integer" || type.kind === "number")) {
    return `Write the number alone: \`${digits}\`.`;
  }
  if (type.kind === "dice")
    return (
      adviceOnBareReroll(text) ??
      "Write only dice and whole numbers, joined by `+`, `-` or `*`, as in `4d6kh3+2`: at most 10,000 dice, of at most 1,000,000 sides."
    );
  return `Write a plain value, such as \`${sampleOf(type)}\`. A formula belongs in a rule.`;
}

export function fieldNamed(
  key: Pick<Scalar, "text" | "span">,
  fields: ReadonlyMap<string, Field>,
  what: string,
  reporter: Reporter,
  access: Reference["access"] = "write",
): Field {
  const field =
    fields.get(key.text) ??
    fail(reporter, "unknown-name", key.span, () => ({
      what,
      name: key.text,
      hint: suggest(key.text, fields.keys()),
    }));
  reporter.references.add(field, key.span, access);
  return field;
}

/**
 * Reads a record or a set of inputs, and fills in defaults. A key such as `kite.speed` changes
 * one field of a record that is given, or that stands in `start`.
 */
export function readFields(
  entries: readonly Entry[],
  fields: ReadonlyMap<string, Field>,
  owner: string,
  span: Span,
  reporter: Reporter,
  start: Fields = {},
): Fields {
  const values = new Map<Field, Value>();
  const changes = new Map<Field, [Entry, ...Entry[]]>();
  checkEach(entries, ({ key, value }) => {
    const [head = "", ...rest] = key.text.split(".");
    const field = fieldNamed({ text: head, span: key.span }, fields, "field or input", reporter);
    if (rest.length === 0) return values.set(field, readLiteral(value, field, reporter));
    const change = { key: { ...key, text: rest.join(".") }, value };
    return changes.get(field)?.push(change) ?? changes.set(field, [change]);
  });
  const valueOf = (field: Field): Value | undefined =>
    values.has(field)
      ? values.get(field)
      : Object.hasOwn(start, field.key)
        ? start[field.key]
        : field.default;
  checkEach(changes, ([field, inner]) => {
    const type = present(field.type);
    const at = inner[0].key.span;
    const innerFields = type.kind === "record" ? type.record.fields : new Map<string, Field>();
    const given = asFields(valueOf(field));
    values.set(field, readFields(inner, innerFields, `\`${field.name}\``, at, reporter, given));
  });
  const missing = [...fields.values()].filter((field) => valueOf(field) === undefined);
  if (missing[0]) {
    const names = missing.map(({ name }) => name);
    const example = `${missing[0].name}${span.file.text.includes("\n") ? ": " : "="}${sampleOf(missing[0].type)}`;
    fail(reporter, "missing-value", span, { owner, names, example });
  }
  return Object.fromEntries(
    Array.from(fields.values(), (field) => {
      const value = valueOf(field) ?? null;
      return [field.key, values.has(field) ? value : countCopy(value, span, reporter)];
    }),
  );
}
