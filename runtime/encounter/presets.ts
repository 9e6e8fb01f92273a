import { own } from "../inputs.js";
import type { Meta, RecordMeta, TypeMeta } from "../meta.js";
import { isFields, isSameJson } from "../saved/json.js";
import { current } from "../scene/state.js";
import type { Value } from "../value.js";
import { present } from "./state.js";

/** The preset that a saved record is, even if its record has gained fields since. */
export function presetSaved(
  meta: Meta,
  type: TypeMeta,
  saved: Value,
): RecordMeta["presets"][number] | undefined {
  const inner = present(type);
  const { presets = [] } = (inner.kind === "record" && own(meta.records, inner.record)) || {};
  const alike = presets.filter(({ value }) => agrees(saved, value));
  const exact = alike.find(({ value }) => isSameJson(value, saved));
  return exact ?? (alike.length === 1 ? alike[0] : undefined);
}

/** A saved value in today's form. A field that it lacks comes from its preset, or else is the default. */
export function completed(meta: Meta, type: TypeMeta, saved: Value): Value {
  return presetSaved(meta, type, saved)?.value ?? current(meta, type, saved);
}

function agrees(saved: Value, now: Value | undefined): boolean {
  if (!isFields(saved) || !isFields(now)) return isSameJson(saved, now);
  return Object.entries(saved).every(([key, value]) => agrees(value, own(now, key)));
}
