import type { Step } from "./encounter-log.js";
import { isObject, own } from "./inputs.js";
import { callableOf, type FieldMeta, type Meta, type TypeMeta } from "./meta.js";
import { fitsField } from "./validate.js";
import { same, type Fields, type Value } from "./value.js";

export interface State {
  readonly values: Fields;
  /** The type that each value was declared with, where the rules still declare it. */
  readonly types: ReadonlyMap<string, TypeMeta | undefined>;
  /** The keys that a rule only reported, such as its damage, as against given or moved on. */
  readonly reported: ReadonlySet<string>;
}

export const NO_STATE: State = {
  values: /* @__PURE__ */ Object.freeze({}),
  types: /* @__PURE__ */ new Map(),
  reported: /* @__PURE__ */ new Set(),
};

/**
 * The values that have the name and the type of one of a rule's inputs. One that the rules no
 * longer allow is handed on too, so that it is refused and not passed over for a default.
 */
export function carriedInto(meta: Meta, rule: string, { values, types }: State): Fields {
  const carried = callableOf(meta, rule).inputs.flatMap((input) => {
    const held = own(values, input.key);
    if (held === undefined) return [];
    const [type, declared] = [present(input.type), types.get(input.key)];
    const fits =
      typeof held === "number"
        ? type.kind === "integer" || type.kind === "number"
        : (held !== null && declared !== undefined && same(present(declared), type)) ||
          fitsField(meta, input, held);
    return fits ? [[input.key, declaredPart(meta, type, held)]] : [];
  });
  return Object.fromEntries(carried);
}

function present(type: TypeMeta): TypeMeta {
  return type.kind === "optional" ? type.of : type;
}

/** A logged value without the fields that its record has lost since. */
export function declaredPart(meta: Meta, declared: TypeMeta, value: Value): Value {
  const type = present(declared);
  if (type.kind === "list" && Array.isArray(value))
    return value.map((item: Value) => declaredPart(meta, type.of, item));
  if (type.kind !== "record" || !isObject(value)) return value;
  const kept = fieldsOf(meta, type).flatMap((field) => {
    const inner = own(value as Fields, field.key);
    return inner === undefined ? [] : [[field.key, declaredPart(meta, field.type, inner)]];
  });
  return Object.fromEntries(kept);
}

function fieldsOf(meta: Meta, type: TypeMeta | undefined): readonly FieldMeta[] {
  return (type?.kind === "record" && meta.records[type.record]?.fields) || [];
}

/** What was given is remembered, then what an outcome set. Defaults are not: each rule has its own. */
export function stateAfter(meta: Meta, step: Step, before: State): State {
  const values = new Map(Object.entries(before.values));
  const types = new Map(before.types);
  const reported = new Set(before.reported);
  const callable = own(meta.rules, step.rule) ?? own(meta.tables, step.rule);
  const fields = [...(callable?.inputs ?? []), ...fieldsOf(meta, callable?.type)];
  const keep = (key: string, value: Value): void => {
    values.set(key, value);
    types.set(key, fields.find((field) => field.key === key)?.type);
  };
  const given = Object.entries(step.inputs).filter(([key]) => step.given.includes(key));
  for (const [key, value] of [...given, ...Object.entries(fieldsSet(step))]) {
    if (Object.hasOwn(step.inputs, key)) {
      keep(key, value);
      reported.delete(key);
    } else if (value !== null) {
      if (!values.has(key)) reported.add(key);
      keep(key, value);
    } else if (reported.delete(key)) {
      // The damage of an earlier hit must not outlive a miss.
      values.delete(key);
    }
  }
  return { values: Object.freeze(Object.fromEntries(values)), types, reported };
}

/** `outcome` is a reserved name, so only the result of a rule with outcomes has it. */
function fieldsSet({ result }: Step): Fields {
  const { outcome, ...fields } = (isObject(result) ? result : {}) as Fields;
  return outcome === undefined || outcome === "refused" ? {} : fields;
}
