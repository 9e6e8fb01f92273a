import type { SourceMeta } from "../../runtime/meta.js";
import type { Fields, Value } from "../../runtime/value.js";
import type { Span } from "../source/span.js";
import type { Casting } from "./casting.js";
import type { Expression } from "./expression.js";
import type { Presentation } from "./presentation.js";
import type { Scene } from "./scene.js";
import type { Translation } from "./translation.js";
import type { Type } from "./type.js";

/** A checked ruleset. Every collection is keyed by its YAML name, in the order written. */
export interface Ruleset {
  readonly id: string;
  readonly title: string;
  readonly version?: string;
  readonly text?: Prose;
  /** Its own `source`, then those of the rulesets that it extends. */
  readonly sources: readonly Source[];
  readonly measures: ReadonlyMap<string, Measure>;
  readonly enums: ReadonlyMap<string, Enum>;
  readonly constants: ReadonlyMap<string, Constant>;
  readonly records: ReadonlyMap<string, RecordType>;
  readonly tables: ReadonlyMap<string, Table>;
  /** With the tables that roll. */
  readonly rules: ReadonlyMap<string, Rule>;
  /** The top-level `requires`. Each listed rule also holds it among its own requirements. */
  readonly requires: ReadonlyMap<string, SharedRequirement>;
  /** The entries of `rules` that hold only prose. */
  readonly guidance: ReadonlyMap<string, Guidance>;
  /** Rules and guidance together, in the order written. */
  readonly ruleOrder: readonly (Rule | Guidance)[];
  readonly scenes: ReadonlyMap<string, Scene>;
  /** One for each action that runs a rule, also where the model is a slice that lacks the action. */
  readonly castings: readonly Casting[];
  readonly presentation: Presentation;
  /** Every expression that is worked out for print, so that compiling can prove that each works. */
  readonly placeholders: readonly Expression[];
  /** Set where its words have been put into another language. */
  readonly translation?: Translation;
}

/** Where the rules come from. A package carries it unchanged. */
export type Source = SourceMeta;

/** Text with `{{ }}` placeholders, which are worked out by running emitted code. */
export type Prose = readonly (string | Expression)[];

export interface Named {
  readonly name: string;
  /** As written, or else made from the name. */
  readonly label: string;
  /** In a translated ruleset, the label that it had. */
  readonly sourceLabel?: string;
  readonly text?: Prose;
  /** One line that stands in for `text` where room is short. */
  readonly summary?: Prose;
  readonly ref?: string;
  readonly ruling?: Prose;
  /** Where the name is declared. */
  readonly span: Span;
}

/** A type, and how its numbers are shown. */
export interface Measured {
  readonly type: Type;
  /** What is printed after a number. The unit that it is checked in is part of `type`. */
  readonly unit?: string;
  readonly signed?: boolean;
  /** The measure that its declaration names as its type. */
  readonly measure?: Measure;
}

/** A kind of number, with a unit and bounds, which a type slot may name. */
export interface Measure extends Named, Measured {
  readonly min?: number;
  readonly max?: number;
  /** By the name of a system of units. It holds for everything in the measure's unit. */
  readonly converts?: ReadonlyMap<string, Conversion>;
}

/** One of a measure's unit is `factor` of `unit`. */
export interface Conversion {
  readonly factor: number;
  readonly unit: string;
}

export interface Enum extends Named {
  readonly kind: "enum";
  readonly values: ReadonlyMap<string, EnumValue>;
  /** Set on the enums that the compiler makes of a rule's or a scene's own names. */
  readonly origin?: "outcomes" | "requirements" | "kinds" | "phases";
}

export interface EnumValue extends Named {
  readonly rank: number;
  /** For an outcome: see `Outcome`. */
  readonly countsAs?: string | null;
}

export interface Constant extends Named, Measured {
  readonly kind: "constant";
  /** For a switch: the reading when it is false. */
  readonly otherwise?: Prose;
  readonly value: Value;
}

/** A record's field, an input, a table's column or a field of a rule's result. */
export interface Field extends Named, Measured {
  readonly kind: "field";
  /** The camelCase name under which values hold it. */
  readonly key: string;
  /** Undefined where a value must be given. An optional's default is null unless one is written. */
  readonly default?: Value;
  readonly min?: number;
  readonly max?: number;
  /** A result that no rule takes back as it stands, and so is held to no bounds. */
  readonly unbounded?: boolean;
  /** Of a result: what the rule's own `then` sets it to, in its author's words. */
  readonly thenText?: Prose;
  /** It was given those words, so no outcome's summary stands in for that line, even if they go stale. */
  readonly toldApart?: boolean;
  /** Of a result: no outcome's words restate what it is set to, so that is always printed. */
  readonly namedOnly?: boolean;
}

export interface RecordType extends Named {
  readonly kind: "record";
  readonly fields: ReadonlyMap<string, Field>;
  readonly presets: ReadonlyMap<string, Preset>;
  /** Set on the records that the compiler makes of a table's columns and of a rule's result. */
  readonly origin?: "row" | "result";
}

export interface Preset extends Named {
  readonly record: RecordType;
  /** Whole: defaults are filled in. */
  readonly value: Fields;
}

/** What rules and tables share. `type` is what a call gives. */
interface Signature extends Named, Measured {
  readonly inputs: ReadonlyMap<string, Field>;
  readonly examples: readonly Example[];
  /** For a part of a table that rolls, which shares the table's `name`: its name in code. */
  readonly codeName?: string;
}

export type Callable = Table | Rule;

/** With `columns`, its type is a record whose origin is "row". */
export interface Table extends Signature {
  readonly kind: "table";
  readonly rows: readonly Row[];
  /** The texts in its cells that have `{{ }}`, by what was typed. `fillCells` works them out. */
  readonly templates: ReadonlyMap<string, Prose>;
}

/** One key of the first input. It holds a cell, or, where more inputs follow, their rows. */
export type Row = { readonly key: RowKey } & (
  | { cell: Value; readonly rows?: undefined }
  | { readonly cell?: undefined; readonly rows: readonly Row[] }
);

/**
 * The values that a row covers, as numbers: an enum value counts as its rank, and a boolean as
 * 0 or 1. An end with no limit is infinite. Only bands of `number` have ends that are left out.
 */
export interface RowKey {
  readonly text: string;
  readonly low: number;
  readonly high: number;
  readonly lowExcluded?: boolean;
  readonly highExcluded?: boolean;
  readonly span: Span;
}

export interface Guidance extends Named {
  readonly kind: "guidance";
}

export interface Rule extends Signature {
  readonly kind: "rule";
  readonly steps: readonly Step[];
  readonly body: Formula | Modifiers | Outcomes | Repeat;
  /** Its formula in its author's words, for where it is told part by part. */
  readonly formulaText?: Prose;
  /** The rules and tables that it calls directly. */
  readonly calls: ReadonlySet<Callable>;
  /** Whether it, or anything that it calls, rolls dice. */
  readonly rolls: boolean;
  /** Set where it was written as a table. */
  readonly table?: RollingTable;
}

/** A table with a `roll`, or with a cell that rolls. It runs as a rule, and prints as a table. */
export interface RollingTable {
  /** Its rows as they are printed, as in "2d4 wolves". It is in no collection of the ruleset. */
  readonly lookUp: Table;
  readonly roll?: Expression;
  readonly cellsRoll: boolean;
  /** Each `roll_again(n)` among the templates of `lookUp`, with its `n`. */
  readonly again: ReadonlyMap<Expression, number>;
}

export interface Step extends Named, Measured {
  readonly kind: "step";
  readonly formula: Expression;
  /** It has a summary or `named_only`, so other phrases may rest on it, and it is printed with them. */
  readonly toldApart?: boolean;
}

export interface Formula {
  readonly kind: "formula";
  /** A value has no way to say "refused", so one that is unmet is an error. */
  readonly requires?: readonly Requirement[];
  readonly formula: Expression;
}

export interface Modifiers {
  readonly kind: "modifiers";
  /** As for a formula. */
  readonly requires?: readonly Requirement[];
  readonly modifiers: readonly Modifier[];
}

export interface Modifier extends Named {
  readonly when?: Expression;
  readonly add: Expression;
  readonly stacksAs?: string;
}

export interface Outcomes {
  readonly kind: "outcomes";
  readonly requires: readonly Requirement[];
  readonly outcomes: readonly Outcome[];
  /** The fields of the result: `outcome`, then each that something sets. */
  readonly result: RecordType;
}

/** Runs another rule again and again. Each input that it hands back is a variable of the loop. */
export interface Repeat {
  readonly kind: "repeat";
  readonly callee: Rule;
  /** The first value of each of the callee's inputs that it hands back. */
  readonly carried: readonly Setting[];
  /** One call of the callee. */
  readonly run: Step;
  /** The `while`, which reads fields of `run`, and `times`. */
  readonly again: Step;
  readonly times: Field;
  /** The callee's result, with `times`. */
  readonly result: RecordType;
}

export interface Requirement extends Named {
  readonly when: Expression;
  /** Its condition in its author's words, for where its rule is told part by part. */
  readonly whenText?: Prose;
  /** Its `else`: what to tell a player who does not meet it. */
  readonly reason?: Prose;
  /** It was given a summary, and so is printed beside its rule's prose, even if that has gone stale. */
  readonly toldApart: boolean;
  /** Where it comes from, if it is not the rule's own. */
  readonly shared?: SharedRequirement;
}

/** A requirement that is stated once. Its `when` is checked, and held, in each of its rules. */
export interface SharedRequirement extends Named {
  readonly kind: "requirement";
  readonly toldApart: boolean;
  readonly reason?: Prose;
  /** The names of the rules that it lists, less those that replace it with their own. */
  readonly rules: readonly string[];
}

export interface Outcome extends Named {
  /** Absent on the last. */
  readonly when?: Expression;
  /** Its condition in its author's words. */
  readonly whenText?: Prose;
  /** The outcome that it is a kind of, to other rules. Null where it says that there is none. */
  readonly countsAs?: string | null;
  /** Everything that it sets, the rule's own `then` included, in the order worked out. */
  readonly sets: readonly Setting[];
}

/** A value for a field of a record or result, or for an input of a call. */
export interface Setting {
  readonly field: Field;
  readonly value: Expression;
  /** It comes from the rule's own `then`, and so is common to the outcomes. */
  readonly shared?: boolean;
}

export interface Example extends Named {
  /** Whole: defaults are filled in. */
  readonly given: Fields;
  readonly dice: readonly number[];
  /** For a record, only the fields that the example names. */
  readonly expected: Value;
  readonly expectedSpan: Span;
  /** It belongs to a ruleset that this one extends, so a different result is no failure. */
  readonly inherited: boolean;
}
