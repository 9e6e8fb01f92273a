import type { ByKey, FieldMeta, NamedMeta } from "../meta.js";
import type { Fields, Value } from "../value.js";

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
  /** By the key of each rule that an action runs. Play with no turns takes its owners from these. */
  readonly bindings: ByKey<BindingMeta>;
}

export interface BindingMeta {
  /**
   * Where an input comes from: `actor`, `target`, `choice`, or a path such as `world.mph`,
   * `actor.line` or `actor.target.range`. One with any other source is left out.
   */
  readonly inputs: ByKey<string>;
  /** What the action sets after the rule, beyond what the rule hands back. */
  readonly writes?: readonly WriteMeta[];
  /** The inputs whose values may not outlast a turn. */
  readonly expiring?: readonly string[];
}

/** With neither `value` nor `result`, only the scene can work out what is written. */
export interface WriteMeta {
  readonly path: string;
  readonly value?: Value;
  /** The key of a field of the result, or empty for the whole of it. */
  readonly result?: string;
  /** Set where it has a condition. */
  readonly sometimes?: boolean;
}

export interface SceneValueMeta extends FieldMeta {
  readonly resets?: "turn" | "round";
  readonly mutual?: boolean;
  /** Its default, where that is written as a plain value. */
  readonly usual?: Value;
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
  /** The keys of the result that only classify the action, and so are no news of how it went. */
  readonly routine?: readonly string[];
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
