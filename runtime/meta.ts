import { badInput } from "./errors.js";
import { own } from "./inputs.js";
import type { SceneMeta } from "./scene/meta.js";
import type { Fields, Value } from "./value.js";
import { listed } from "./words.js";

/** A ruleset described as plain JSON. Collections go by camelCase key, in the order written. */
export interface Meta {
  readonly id: string;
  readonly title: string;
  readonly version?: string;
  readonly text?: string;
  /** Its own source, then those of the rulesets that it extends. */
  readonly sources: readonly SourceMeta[];
  readonly enums: ByKey<EnumMeta>;
  readonly constants: ByKey<ConstantMeta>;
  readonly records: ByKey<RecordMeta>;
  readonly tables: ByKey<TableMeta>;
  readonly rules: ByKey<RuleMeta>;
  /** Rules that hold only prose. */
  readonly guidance: ByKey<NamedMeta>;
  readonly scenes: ByKey<SceneMeta>;
  readonly sheets: ByKey<SheetMeta>;
}

export type ByKey<T> = Readonly<Record<string, T>>;

export interface SourceMeta {
  readonly title?: string;
  readonly author?: string;
  readonly publisher?: string;
  readonly year?: string;
  readonly url?: string;
  readonly license?: string;
  /** The notice to show wherever the rules are shown. */
  readonly credit?: string;
  /** The licence in full, where its terms ask that it go with every copy. */
  readonly licenseText?: string;
}

/** Prose is Markdown, with its placeholders worked out. */
export interface NamedMeta<Name extends string = string> {
  /** As the ruleset spells it. */
  readonly name: Name;
  readonly label: string;
  readonly text?: string;
  readonly summary?: string;
  readonly ref?: string;
  readonly ruling?: string;
}

/** `enum` and `record` are keys of `Meta.enums` and `Meta.records`. */
export type TypeMeta =
  | { readonly kind: "integer" | "number" | "boolean" | "text" | "dice" | "figure" | "nothing" }
  | { readonly kind: "enum"; readonly enum: string }
  | { readonly kind: "record"; readonly record: string }
  | { readonly kind: "list" | "optional"; readonly of: TypeMeta };

export interface MeasuredMeta extends NamedMeta {
  readonly type: TypeMeta;
  /** "round|rounds" gives the singular and the plural. */
  readonly unit?: string;
  readonly signed?: boolean;
}

export interface EnumMeta<Name extends string = string> extends NamedMeta {
  /** From lowest to highest. */
  readonly values: readonly NamedMeta<Name>[];
  /** Set where the compiler made it from a rule. */
  readonly origin?: "outcomes" | "requirements" | "kinds" | "phases";
}

export interface ConstantMeta extends MeasuredMeta {
  readonly value: Value;
}

/** An input, a column, or a field of a record or a result. */
export interface FieldMeta extends MeasuredMeta {
  /** The camelCase key under which values hold it. */
  readonly key: string;
  /** Absent where a value must be given. */
  readonly default?: Value;
  readonly min?: number;
  readonly max?: number;
}

export interface RecordMeta extends NamedMeta {
  readonly fields: readonly FieldMeta[];
  readonly presets: readonly PresetMeta[];
  /** Set where the compiler made it from a table's columns or a rule's result. */
  readonly origin?: "row" | "result";
}

export interface PresetMeta extends NamedMeta {
  readonly value: Fields;
}

/** What rules and tables share. `type` is what a call gives. */
export interface CallableMeta extends MeasuredMeta {
  readonly inputs: readonly FieldMeta[];
}

export interface TableMeta extends CallableMeta {
  /** One for each cell, with a key for each input, as the ruleset writes it. */
  readonly rows: readonly { readonly keys: readonly string[]; readonly value: Value }[];
}

export interface RuleMeta extends CallableMeta {
  readonly rolls: boolean;
  readonly outcomes?: readonly NamedMeta[];
  readonly requires?: readonly RequirementMeta[];
}

export interface RequirementMeta<Name extends string = string> extends NamedMeta<Name> {
  /** What to tell a player who does not meet it. */
  readonly reason?: string;
}

export interface SheetMeta extends NamedMeta {
  readonly title: string;
  readonly sections: readonly SectionMeta[];
}

export interface SectionMeta extends NamedMeta {
  /** Each is found at `meta[collection][key]`. */
  readonly show: readonly { readonly collection: Collection; readonly key: string }[];
}

type Collection = "rules" | "guidance" | "tables" | "constants" | "enums" | "records";

/** What a section shows, from paths such as `rules.closeIn`. */
export function entriesAt(...paths: `${Collection}.${string}`[]): SectionMeta["show"] {
  return paths.map((path) => {
    const [collection, key] = path.split(".") as [Collection, string];
    return { collection, key };
  });
}

/** An enum that the compiler made of a rule or a scene, from the label of each value. */
export function madeEnum(
  origin: EnumMeta["origin"],
  name: string,
  label: string,
  labels: ByKey<string>,
): EnumMeta {
  const values = Object.entries(labels).map(([value, text]) => ({ name: value, label: text }));
  return { name, label, origin, values };
}

/** The rule or table that has this key. Any other key is an error. */
export function callableOf(meta: Meta, key: string): RuleMeta | TableMeta {
  const callable = own(meta.rules, key) ?? own(meta.tables, key);
  if (callable === undefined) throw unknownRule(meta, key);
  return callable;
}

export function unknownRule(meta: Meta, key: string): Error {
  const known = listed([...Object.keys(meta.rules), ...Object.keys(meta.tables)], "or");
  return badInput(meta.id, "the rule", known, key);
}

/** The requirements of a rule that have these names. */
export function requirementsNamed(
  meta: Meta,
  rule: string,
  names: readonly string[],
): RequirementMeta[] {
  const callable = callableOf(meta, rule);
  const requires = "rolls" in callable ? (callable.requires ?? []) : [];
  return requires.filter(({ name }) => names.includes(name));
}

/** A record that the compiler made of a table's columns or a rule's result. */
export function madeRecord(
  origin: RecordMeta["origin"],
  name: string,
  label: string,
  fields: readonly FieldMeta[],
): RecordMeta {
  return { name, label, origin, fields, presets: [] };
}
