import type { Enum, Field, RecordType } from "./ruleset.js";
import type { FigureKind } from "./scene.js";
import type { Unit } from "./unit.js";

export type Type =
  /** A number with no `unit` may stand for one in any unit. */
  | { readonly kind: "integer" | "number"; readonly unit?: Unit }
  | { readonly kind: "boolean" | "text" | "dice" }
  | { readonly kind: "enum"; readonly enum: Enum }
  | { readonly kind: "record"; readonly record: RecordType }
  /** A figure in a scene, which may be of any of these kinds. */
  | { readonly kind: "figure"; readonly kinds: readonly FigureKind[] }
  | { readonly kind: "list"; readonly of: Type }
  | { readonly kind: "optional"; readonly of: Type }
  /** Fits anywhere: what `[]` holds, and what `none` would hold if it held anything. */
  | { readonly kind: "nothing" };

export const INTEGER: Type = { kind: "integer" };
export const NUMBER: Type = { kind: "number" };
export const BOOLEAN: Type = { kind: "boolean" };
export const TEXT: Type = { kind: "text" };
export const DICE: Type = { kind: "dice" };
export const NOTHING: Type = { kind: "nothing" };
export const NONE: Type = { kind: "optional", of: NOTHING };

export function listOf(of: Type): Type {
  return { kind: "list", of };
}

export function optional(type: Type): Type {
  return type.kind === "optional" ? type : { kind: "optional", of: type };
}

/** The type of an optional's value; any other type as it is. */
export function present(type: Type): Type {
  return type.kind === "optional" ? type.of : type;
}

/** What is left under every `list of` and `optional`. */
export function innermost(type: Type): Type {
  return type.kind === "optional" || type.kind === "list" ? innermost(type.of) : type;
}

/** The fields within a value of this type: none, unless it is a record. */
export function fieldsWithin(type: Type | undefined): ReadonlyMap<string, Field> {
  const inner = type && present(type);
  return inner?.kind === "record" ? inner.record.fields : new Map();
}

/** The outcomes of a rule whose result has this type. */
export function outcomesOf(type: Type | undefined): Enum | undefined {
  const outcome = type?.kind === "record" ? type.record.fields.get("outcome")?.type : undefined;
  return outcome?.kind === "enum" ? outcome.enum : undefined;
}

export function isNumeric(type: Type): boolean {
  return type.kind === "integer" || type.kind === "number";
}

/** Whether a value of type `actual` may stand where `wanted` is asked for, units aside. */
export function fits(actual: Type, wanted: Type): boolean {
  if (actual.kind === "nothing") return true;
  switch (wanted.kind) {
    case "optional":
      return fits(present(actual), wanted.of);
    case "list":
      return actual.kind === "list" && fits(actual.of, wanted.of);
    case "number":
      return isNumeric(actual);
    case "enum":
      return actual.kind === "enum" && actual.enum === wanted.enum;
    case "record":
      return actual.kind === "record" && actual.record === wanted.record;
    case "figure":
      return actual.kind === "figure" && actual.kinds.every((kind) => wanted.kinds.includes(kind));
    default:
      return actual.kind === wanted.kind;
  }
}

/** The narrowest type that both fit, if there is one. */
export function commonType(a: Type, b: Type): Type | undefined {
  if (fits(a, b)) return b;
  if (fits(b, a)) return a;
  if (a.kind === "figure" && b.kind === "figure")
    return { kind: "figure", kinds: [...new Set([...a.kinds, ...b.kinds])] };
  if (a.kind === "list" && b.kind === "list") {
    const item = commonType(a.of, b.of);
    return item && listOf(item);
  }
  if (a.kind !== "optional" && b.kind !== "optional") return undefined;
  const inner = commonType(present(a), present(b));
  return inner && optional(inner);
}

/** A type as a ruleset spells it. */
export function typeName(type: Type): string {
  switch (type.kind) {
    case "enum":
      return type.enum.name;
    case "record":
      return type.record.name;
    case "list":
      return `list of ${typeName(type.of)}`;
    case "optional":
      return type.of.kind === "nothing" ? "none" : `optional ${typeName(type.of)}`;
    default:
      return type.kind;
  }
}
