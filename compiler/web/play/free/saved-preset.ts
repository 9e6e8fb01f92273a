import type { Meta, TypeMeta } from "../../../../runtime/meta.js";
import { isSameJson } from "../../../../runtime/saved/json.js";
import { current } from "../../../../runtime/scene/state.js";
import type { Value } from "../../../../runtime/value.js";
import { isFields, presetOf, recordOf } from "../../shared/values.js";
import type { FreeTable } from "./free-table.js";

/**
 * The label of the preset that a record was saved as, before its type gained some fields. It must
 * agree with the preset in every field that it had. It takes the defaults of the rest.
 */
export function savedPreset(
  meta: Meta,
  { encounter, pending }: FreeTable,
  type: TypeMeta,
  value: Value,
): string | undefined {
  const record = recordOf(meta, type);
  if (record === undefined || !isFields(value) || presetOf(record, value)) return undefined;
  const now = current(meta, type, value);
  const saved = [pending, ...encounter.log.map(({ inputs }) => inputs)]
    .flatMap((inputs) => Object.values(inputs))
    .filter(isFields)
    .find((each) => isSameJson(current(meta, type, each), now));
  if (saved === undefined) return undefined;
  const had = record.fields.filter(
    ({ key, default: usual }) => usual === undefined || Object.hasOwn(saved, key),
  );
  return presetOf({ ...record, fields: had }, saved)?.label;
}
