import type { Step } from "./encounter-log.js";
import { own } from "./inputs.js";
import { callableOf, type Meta, type TypeMeta } from "./meta.js";
import { fitsField } from "./validate.js";
import type { Fields } from "./value.js";

export interface State {
  readonly values: Fields;
  /** The keys that a rule only reported, such as its damage, as against given or moved on. */
  readonly reported: ReadonlySet<string>;
}

export const NO_STATE: State = {
  values: /* @__PURE__ */ Object.freeze({}),
  reported: /* @__PURE__ */ new Set(),
};

/**
 * The values that have the name and the type of one of a rule's inputs. A number is handed on even
 * where it is out of bounds, so that it is refused and not passed over for a default.
 */
export function carriedInto(meta: Meta, rule: string, { values }: State): Fields {
  const fitting = callableOf(meta, rule).inputs.filter((input) => {
    const value = own(values, input.key);
    return typeof value === "number" ? isNumeric(input.type) : fitsField(meta, input, value);
  });
  return Object.fromEntries(fitting.map(({ key }) => [key, values[key]!]));
}

function isNumeric(type: TypeMeta): boolean {
  if (type.kind === "optional") return isNumeric(type.of);
  return type.kind === "integer" || type.kind === "number";
}

/** What was given is remembered, then what an outcome set. Defaults are not: each rule has its own. */
export function stateAfter(meta: Meta, step: Step, before: State): State {
  const values = new Map(Object.entries(before.values));
  const reported = new Set(before.reported);
  for (const key of step.given) {
    values.set(key, step.inputs[key]!);
    reported.delete(key);
  }
  for (const [key, value] of Object.entries(fieldsSet(meta, step))) {
    if (Object.hasOwn(step.inputs, key)) {
      values.set(key, value);
      reported.delete(key);
    } else if (value !== null) {
      if (!values.has(key)) reported.add(key);
      values.set(key, value);
    } else if (reported.delete(key)) {
      // The damage of an earlier hit must not outlive a miss.
      values.delete(key);
    }
  }
  return { values: Object.freeze(Object.fromEntries(values)), reported };
}

function fieldsSet(meta: Meta, { rule, result }: Step): Fields {
  const { type } = callableOf(meta, rule);
  if (type.kind !== "record" || meta.records[type.record]!.origin !== "result") return {};
  const { outcome, ...fields } = result as Fields;
  return outcome === "refused" ? {} : fields;
}
