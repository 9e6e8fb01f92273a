import type { ByKey, FieldMeta, NamedMeta } from "../meta.js";
import type { Fields } from "../value.js";

/** A scene described as plain JSON. Actions and values go by camelCase key, and the rest by name. */
export interface SceneMeta extends NamedMeta {
  readonly world: readonly SceneValueMeta[];
  readonly kinds: ByKey<KindMeta>;
  readonly between: readonly SceneValueMeta[];
  readonly phases: readonly NamedMeta[];
  readonly actions: ByKey<ActionMeta>;
  readonly endings: readonly NamedMeta[];
  readonly tactics: readonly NamedMeta[];
  readonly setups: ByKey<NamedMeta & Setup>;
}

export interface SceneValueMeta extends FieldMeta {
  readonly resets?: "turn" | "round";
  readonly mutual?: boolean;
}

export interface KindMeta extends NamedMeta {
  /** The key of its record in `Meta.records`, if it has one. */
  readonly record?: string;
  readonly tracks: readonly SceneValueMeta[];
}

export interface ActionMeta extends NamedMeta {
  /** The key of the rule or table that it runs, if it runs one. */
  readonly rule?: string;
  /** What its actor chooses, and what an entry may pass to it. */
  readonly choices: readonly FieldMeta[];
}

/** The figures that a scene starts with, and any values that are not to take their defaults. */
export interface Setup<Figure = FigureSetup> {
  readonly figures: readonly Figure[];
  /** By path, with camelCase keys: `mph`, `blue.line`, `red.blue.range`. A figure is its name. */
  readonly values?: Fields;
}

export interface FigureSetup<Kind = string, Stats = Fields, Tactic = string> {
  readonly name: string;
  readonly kind: Kind;
  /** The record of its kind, such as a preset. */
  readonly stats?: Stats;
  /** Its own name, unless given. */
  readonly side?: string;
  readonly tactic?: Tactic | null;
}
