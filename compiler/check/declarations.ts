import { asFields } from "../model/fields.js";
import { camelCase } from "../model/names.js";
import type { Constant, Enum, Preset, RecordType } from "../model/ruleset.js";
import { attempt, fail } from "../source/stop.js";
import {
  child,
  entriesOf,
  scalarAt,
  shortOrLong,
  type Entry,
  type Mapping,
  type Node,
  type Scalar,
} from "../source/tree.js";
import type { Name } from "../syntax/ast.js";
import type { Context } from "./context.js";
import { withConversions } from "./conversions.js";
import {
  byName,
  checkBounds,
  checkFields,
  checkField,
  checkMeasured,
  measureNamed,
  checkType,
  PLAIN_TYPES,
  typeNameIn,
} from "./fields.js";
import { inferType } from "./infer.js";
import { brokenPresets, readFields, readLiteral } from "./literal.js";
import { checkNamed, DESCRIPTIVE_KEYS } from "./named.js";
import { checkNames } from "./namespace.js";
import { inDependencyOrder } from "./order.js";
import { checkProse, warnOfPlaceholders } from "./prose.js";

const RECORD_DEPTH = {
  what: "records within records",
  limit: 32,
  hint: "Give some of them their fields directly.",
};

/** Measures, enums and records. */
export function declareTypes(root: Mapping, context: Context): void {
  for (const { key, value } of entriesOf(child(root, "constants")))
    context.constantValues.set(key.text, child(value, "value") ?? value);
  const checked = <T>(key: string, check: () => T): T | undefined =>
    context.checking(key, () => attempt(check));
  const enums = entriesOf(child(root, "enums"));
  const records = entriesOf(child(root, "records"));
  const measures = entriesOf(child(root, "measures"));
  const keys = [...measures, ...enums, ...records].map(({ key }) => key);
  checkNames(keys, context.reporter);
  for (const { text: name, span } of keys) {
    if (PLAIN_TYPES.has(name))
      context.reporter.report("name-clash", span, { name, other: "the built-in type" });
  }
  for (const entry of measures)
    context.measures.set(
      entry.key.text,
      checked(`measures.${entry.key.text}`, () =>
        withConversions(checkField(entry, context), entry, context),
      ),
    );
  for (const { key } of [...enums, ...records]) context.types.set(key.text, undefined);
  for (const entry of enums)
    context.types.set(
      entry.key.text,
      checked(`enums.${entry.key.text}`, () => checkEnum(entry, context)),
    );
  for (const entry of inDependencyOrder(records, fieldTypes, RECORD_DEPTH, context.reporter)) {
    context.types.set(
      entry.key.text,
      checked(`records.${entry.key.text}`, () => checkRecord(entry, context)),
    );
  }
  for (const { value } of records) {
    for (const { key } of entriesOf(child(value, "presets"))) {
      if (!context.choices.has(key.text)) context.brokenChoices.add(key.text);
    }
  }
}

function checkEnum({ key, value }: Entry, context: Context): Enum {
  const long = child(value, "values");
  const values = long ?? value;
  const members: { key: Scalar; value?: Node }[] =
    values.kind === "list"
      ? values.items.flatMap((item) => (item.kind === "scalar" ? [{ key: item }] : []))
      : entriesOf(values);
  if (members.length === 0) {
    const hint = "List them in order, as in `[small, medium, large]`.";
    fail(context.reporter, "bad-value", values.span, {
      wanted: "some values",
      found: "none",
      hint,
    });
  }
  checkNames(
    members.map((member) => member.key),
    context.reporter,
    String,
  );
  const owner: Enum = {
    kind: "enum",
    ...checkNamed(key, long && value, context),
    values: byName(
      members.map((member, rank) => ({ ...checkNamed(member.key, member.value, context), rank })),
    ),
  };
  for (const member of owner.values.values())
    context.addChoice(member.name, { owner, value: member });
  return owner;
}

function fieldTypes({ value }: Entry): Name[] {
  return entriesOf(child(value, "fields")).flatMap((field) => {
    const type = shortOrLong(field.value, "type");
    return type ? [{ name: typeNameIn(type), span: type.span }] : [];
  });
}

function checkRecord({ key, value }: Entry, context: Context): RecordType {
  const presets = new Map<string, Preset>();
  const fields = checkFields(child(value, "fields"), context);
  const owner: RecordType = { kind: "record", ...checkNamed(key, value, context), fields, presets };
  const entries = entriesOf(child(value, "presets"));
  const broken = new Set<string>();
  brokenPresets.set(owner, broken);
  checkNames(
    entries.map((entry) => entry.key),
    context.reporter,
    camelCase,
  );
  for (const entry of entries) {
    const preset = context.checking(`records.${key.text}.presets.${entry.key.text}`, () =>
      attempt(() => checkPreset(entry, owner, context)),
    );
    if (preset === undefined) broken.add(entry.key.text);
    else {
      presets.set(preset.name, preset);
      context.addChoice(preset.name, { owner, preset });
    }
  }
  return owner;
}

function checkPreset({ key, value }: Entry, record: RecordType, context: Context): Preset {
  if (value.kind !== "map") {
    const whole = readLiteral(
      value,
      { name: key.text, type: { kind: "record", record } },
      context.reporter,
    );
    return { ...checkNamed(key, undefined, context), record, value: asFields(whole) };
  }
  const describes = ({ key: { text } }: Entry): boolean =>
    DESCRIPTIVE_KEYS.includes(text) && !record.fields.has(text);
  const entries = entriesOf(value);
  const description = new Map(entries.filter(describes).map((entry) => [entry.key.text, entry]));
  const given = entries.filter((entry) => !describes(entry));
  for (const entry of given) warnOfPlaceholders(entry.value, context);
  return {
    ...checkNamed(key, { ...value, entries: description }, context),
    record,
    value: readFields(
      given,
      record.fields,
      `The preset \`${key.text}\``,
      key.span,
      context.reporter,
    ),
  };
}

export function declareConstants(root: Mapping, context: Context): void {
  const entries = entriesOf(child(root, "constants"));
  checkNames(
    entries.map(({ key }) => key),
    context.reporter,
  );
  for (const entry of entries)
    context.constants.set(
      entry.key.text,
      context.checking(`constants.${entry.key.text}`, () =>
        attempt(() => checkConstant(entry, context)),
      ),
    );
}

function checkConstant({ key, value }: Entry, context: Context): Constant {
  const literal = child(value, "value") ?? value;
  warnOfPlaceholders(literal, context);
  const written = scalarAt(value, "type");
  // The value that a house rule replaces outvotes the new one, so the constant keeps its type.
  const was = value.kind === "map" ? value.entries.get("value")?.was : undefined;
  const samples = was ? [was, was, literal] : [literal];
  const type = written ? checkType(written, context) : inferType(samples, context);
  const measure = measureNamed(written, context);
  const bounds = checkBounds(type, value, context, measure);
  const slot = { name: key.text, type, ...bounds, inferred: !written && !was };
  const otherwise = scalarAt(value, "otherwise");
  if (otherwise && type.kind !== "boolean")
    context.reporter.report("misplaced-key", otherwise.span, {
      key: "otherwise",
      belongs: "a value of true or false",
    });
  return {
    kind: "constant",
    ...checkNamed(key, value, context),
    ...checkMeasured(type, value, context, measure),
    measure,
    otherwise: checkProse(otherwise, context),
    value: readLiteral(literal, slot, context.reporter),
  };
}
