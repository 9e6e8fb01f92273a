import { own } from "../inputs.js";
import type { TypeMeta } from "../meta.js";
import { isKeyed, isText } from "../saved/json.js";
import type { Fields, Value } from "../value.js";

/** What play with no turns remembers. No key has a dot in it, since a patch's paths use those. */
export interface EncounterState {
  readonly figures: Readonly<Record<string, KnownFigure>>;
  /** The figure that last filled each role. */
  readonly seats: Cast;
  /** The last step that had any figure. */
  readonly last: { readonly rule: string; readonly cast: Cast } | null;
  readonly values: Readonly<Record<string, HeldValue>>;
}

/** Figures' names, by role. A role is an input that takes a figure's record. */
export type Cast = Readonly<Record<string, string>>;

export interface KnownFigure {
  /** The key of its record. */
  readonly record: string;
  /** What it was first given as, which goes on naming it after a rule has changed its statistics. */
  readonly named: Fields;
  /** The same, with any fields that were changed in that first step. */
  readonly first: Fields;
  readonly stats: Fields;
  /** The last step that it took part in. */
  readonly step?: number;
  /** The figure whose role it took, where it is no preset and so may be that one, edited. */
  readonly mayBe?: string;
}

export interface HeldValue {
  /** The input or the field of a result that it was. */
  readonly key: string;
  /** Absent where a scene's action would have changed it, so that it must be asked for. */
  readonly value?: Value;
  readonly type: string;
  /** The step that set it, and that step's figures. */
  readonly step: number;
  readonly cast: Cast;
  /** Its owners' names, where a scene declares whose it is. The world's has none. */
  readonly owners?: readonly string[];
  /** Set where it belongs to a target that its rule was not given, and so to none of its cast. */
  readonly stray?: boolean;
  /** `reported` is a result's field that was no input. One that was only `given` never replaces a default. */
  readonly how: "given" | "kept" | "reported";
}

export const NO_STATE: EncounterState = { figures: {}, seats: {}, last: null, values: {} };

export function isEncounterState(state: unknown): state is EncounterState {
  if (!isKeyed(state)) return false;
  const { figures, seats, last, values } = state;
  if (!isKeyed(figures) || !isKeyed(values)) return false;
  const isName = (name: unknown): boolean => isText(name) && Object.hasOwn(figures, name);
  const isCast = (cast: unknown): boolean => isKeyed(cast) && Object.values(cast).every(isName);
  const isFigure = (figure: unknown): boolean =>
    isKeyed(figure) && [figure["named"], figure["first"], figure["stats"]].every(isKeyed);
  const isHeld = (held: unknown): boolean =>
    isKeyed(held) &&
    isText(held["key"]) &&
    Number.isInteger(held["step"]) &&
    isCast(held["cast"]) &&
    Array.isArray(held["owners"] ?? []);
  return (
    Object.values(figures).every(isFigure) &&
    Object.values(values).every(isHeld) &&
    isCast(seats) &&
    (last === null || (isKeyed(last) && isCast(last["cast"])))
  );
}

/** The latest value under each key, and the record of the figure in each role. */
export function latestValues({ figures, seats, values }: EncounterState): Fields {
  const held = Object.values(values)
    .toSorted((a, b) => a.step - b.step)
    .flatMap(({ key, value }) => (value === undefined ? [] : [[key, value]]));
  const seated = Object.entries(seats).map(([role, name]) => [role, own(figures, name)?.stats]);
  return Object.fromEntries([...held, ...seated]);
}

export function present(type: TypeMeta): TypeMeta {
  return type.kind === "optional" ? type.of : type;
}

/** A type as text. Any number may go where another is wanted, so all have one name. */
export function typeName(declared: TypeMeta): string {
  const type = present(declared);
  if (type.kind === "list") return `list of ${typeName(type.of)}`;
  if (type.kind === "enum") return type.enum;
  if (type.kind === "record") return type.record;
  return type.kind === "integer" ? "number" : type.kind;
}
