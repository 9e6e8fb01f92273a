import { outcomesOf } from "../model/repeat.js";
import type {
  CallableMeta,
  EnumMeta,
  FieldMeta,
  MeasuredMeta,
  Meta,
  NamedMeta,
  RecordMeta,
  RuleMeta,
  SheetMeta,
  TableMeta,
  TypeMeta,
} from "../../runtime/meta.js";
import type { SceneMeta, SceneValueMeta } from "../../runtime/scene/meta.js";
import { asWritten, camelCase } from "../model/names.js";
import type { Sheet } from "../model/presentation.js";
import type {
  Callable,
  Enum,
  Field,
  Measured,
  Named,
  Prose,
  RecordType,
  Row,
  Rule,
  Ruleset,
} from "../model/ruleset.js";
import type { Scene, SceneValue } from "../model/scene.js";
import type { Type } from "../model/type.js";
import { bindingsOf } from "./scene/bindings.js";
import { routineOf } from "./scene/routine.js";

const COLLECTIONS = {
  rule: "rules",
  guidance: "guidance",
  table: "tables",
  constant: "constants",
  enum: "enums",
  record: "records",
} as const;

/** A ruleset as plain JSON. A `Program` will do for the argument. */
export function describe(program: { ruleset: Ruleset; prose(prose: Prose): string }): Meta {
  const describer = new Describer(program.ruleset, (prose) => program.prose(prose));
  // The round trip drops what is undefined, and shares nothing with the model.
  return JSON.parse(JSON.stringify(describer.all())) as Meta;
}

/** Its key in the metadata. No camelCase name has an underscore, so those made here are free. */
export function metaKey({ name, origin }: { name: string; origin?: string }): string {
  return origin ? `${camelCase(name)}_${origin}` : camelCase(name);
}

function byKey<T extends Named, Described>(
  all: Iterable<T>,
  described: (each: T) => Described,
): Record<string, Described> {
  return Object.fromEntries(Array.from(all, (each) => [metaKey(each), described(each)]));
}

function flatRows(rows: readonly Row[], keys: readonly string[] = []): TableMeta["rows"] {
  return rows.flatMap((row) =>
    row.rows
      ? flatRows(row.rows, [...keys, row.key.text])
      : [{ keys: [...keys, row.key.text], value: row.cell }],
  );
}

class Describer {
  readonly #ruleset: Ruleset;
  readonly #fill: (prose: Prose) => string;
  /** Those declared, and then those that the compiler made, as types turn out to name them. */
  readonly #enums: Set<Enum>;
  readonly #records: Set<RecordType>;

  constructor(ruleset: Ruleset, fill: (prose: Prose) => string) {
    this.#ruleset = ruleset;
    this.#fill = fill;
    this.#enums = new Set(ruleset.enums.values());
    this.#records = new Set(ruleset.records.values());
  }

  all(): Meta {
    const ruleset = this.#ruleset;
    const constants = byKey(ruleset.constants.values(), (constant) => ({
      ...this.#measured(constant),
      value: constant.value,
    }));
    // A table that rolls is listed twice: here for its rows, and as the rule that it runs as.
    const tables = byKey(asWritten(ruleset).tables, (table) => ({
      ...this.#callable(table),
      rows: flatRows((table.kind === "table" ? table : table.table?.lookUp)?.rows ?? []),
    }));
    const rules = byKey(ruleset.rules.values(), (rule) => this.#rule(rule));
    const scenes = byKey(ruleset.scenes.values(), (scene) => this.#scene(scene));
    const records = byKey(this.#records, (record) => this.#record(record));
    return {
      id: ruleset.id,
      title: ruleset.title,
      version: ruleset.version,
      text: this.#prose(ruleset.text),
      sources: ruleset.sources,
      enums: byKey(this.#enums, (declared) => this.#enum(declared)),
      constants,
      records,
      tables,
      rules,
      guidance: byKey(ruleset.guidance.values(), (guidance) => this.#named(guidance)),
      scenes,
      sheets: byKey(ruleset.presentation.sheets.values(), (sheet) => this.#sheet(sheet)),
    };
  }

  #prose(prose: Prose | undefined): string | undefined {
    return prose && this.#fill(prose);
  }

  /** What the compiler made from a rule or a table leaves the prose to that rule or table. */
  #named({ name, label, text, summary, ref, ruling }: Named, made = false): NamedMeta {
    if (made) return { name, label };
    return {
      name,
      label,
      text: this.#prose(text),
      summary: this.#prose(summary),
      ref,
      ruling: this.#prose(ruling),
    };
  }

  #type(type: Type): TypeMeta {
    switch (type.kind) {
      case "enum":
        this.#enums.add(type.enum);
        return { kind: "enum", enum: metaKey(type.enum) };
      case "record":
        this.#records.add(type.record);
        return { kind: "record", record: metaKey(type.record) };
      case "list":
      case "optional":
        return { kind: type.kind, of: this.#type(type.of) };
      default:
        return { kind: type.kind };
    }
  }

  #measured(measured: Named & Measured): MeasuredMeta {
    const { type, unit, signed } = measured;
    return { ...this.#named(measured), type: this.#type(type), unit, signed: signed || undefined };
  }

  #fields(fields: ReadonlyMap<string, Field>): FieldMeta[] {
    return Array.from(fields.values(), (field) => ({
      key: field.key,
      ...this.#measured(field),
      default: field.default,
      min: field.min,
      max: field.max,
    }));
  }

  #enum(declared: Enum): EnumMeta {
    const { origin } = declared;
    const made = origin !== undefined;
    const values = Array.from(declared.values.values(), (value) => this.#named(value, made));
    return { ...this.#named(declared, made), origin, values };
  }

  #record(record: RecordType): RecordMeta {
    return {
      ...this.#named(record, record.origin !== undefined),
      origin: record.origin,
      fields: this.#fields(record.fields),
      presets: Array.from(record.presets.values(), (preset) => ({
        ...this.#named(preset),
        value: preset.value,
      })),
    };
  }

  #callable(callable: Callable): CallableMeta {
    return { ...this.#measured(callable), inputs: this.#fields(callable.inputs) };
  }

  #rule(rule: Rule): RuleMeta {
    const { rolls } = rule;
    const body = outcomesOf(rule);
    const common = { ...this.#measured(rule), rolls, inputs: this.#fields(rule.inputs) };
    if (body === undefined) return common;
    return {
      ...common,
      outcomes: body.outcomes.map((outcome) => this.#named(outcome)),
      requires: body.requires.map((requirement) => ({
        ...this.#named(requirement),
        reason: this.#prose(requirement.reason),
      })),
    };
  }

  #scene(scene: Scene): SceneMeta {
    const values = (all: ReadonlyMap<string, SceneValue>): SceneValueMeta[] =>
      this.#fields(all).map((field) => {
        const { resets, mutual, start } = all.get(field.name) ?? {};
        const usual = start?.kind === "literal" ? start.value : undefined;
        return { ...field, resets, mutual: mutual || undefined, usual };
      });
    const byName = <T extends Named, Described>(
      all: ReadonlyMap<string, T>,
      described: (each: T) => Described,
    ): Record<string, NamedMeta & Described> =>
      Object.fromEntries(
        Array.from(all, ([name, each]) => [name, { ...this.#named(each), ...described(each) }]),
      );
    const named = (all: Iterable<Named> = []): NamedMeta[] =>
      Array.from(all, (each) => this.#named(each));
    return {
      ...this.#named(scene),
      world: values(scene.world),
      kinds: byName(scene.kinds, ({ record, tracks }) => ({
        record: record && metaKey(record),
        tracks: values(tracks),
      })),
      between: values(scene.between),
      phases: named(scene.phases?.values.values()),
      actions: byKey(scene.actions.values(), (action) => ({
        ...this.#named(action),
        rule: action.rule && metaKey(action.rule.callable),
        choices: this.#fields(new Map(action.choices.map((choice) => [choice.name, choice]))),
        routine: routineOf(action),
      })),
      endings: named(scene.endings),
      tactics: named(scene.tactics.values()),
      setups: byName(scene.setups, ({ setup }) => setup),
      bindings: Object.fromEntries(
        Array.from(bindingsOf(scene), ([rule, binding]) => [metaKey(rule), binding]),
      ),
    };
  }

  #sheet(sheet: Sheet): SheetMeta {
    return {
      ...this.#named(sheet),
      title: sheet.title,
      sections: sheet.sections.map((section) => ({
        ...this.#named(section),
        show: section.show
          .filter((shown) => shown.kind !== "diagram" && shown.kind !== "scene")
          .map((shown) => ({
            collection: COLLECTIONS[shown.kind],
            key: metaKey(shown),
          })),
      })),
    };
  }
}
