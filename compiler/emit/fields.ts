import type { Field } from "../model/ruleset.js";
import { innermost } from "../model/type.js";
import type { Writer } from "./emitter.js";
import { annotation } from "./types.js";
import { literal, quoted } from "./values.js";

/** A field's default. One that holds records is declared once, and not written out at each use. */
export function defaultOf(field: Field, out: Writer): string {
  const value = literal(field.default);
  if (innermost(field.type).kind !== "record" || !value.includes("{")) return value;
  return out.use(
    out.emitter.declare(
      field,
      "defaults",
      field.key,
      (inner) =>
        `const ${inner.name}${annotation(field.type, inner)} = /* @__PURE__ */ ${inner.call("frozen", value)};`,
    ),
  );
}

/** A field of an object as it stands: undefined where it is left out. */
export function rawField(object: string, { key }: Field, out: Writer): string {
  return key in Object.prototype ? out.call("own", object, quoted(key)) : `${object}.${key}`;
}

/** `raw`, or the field's default where that is undefined. */
function withDefault(raw: string, field: Field, out: Writer): string {
  if (field.default === undefined) return raw;
  const fallback = defaultOf(field, out);
  // An optional may be given as null, which is then not a request for its default.
  if (field.type.kind === "optional" && field.default !== null)
    return out.call("givenOr", raw, fallback);
  return `(${raw} ?? ${fallback})`;
}

export function readField(object: string, field: Field, out: Writer): string {
  return withDefault(rawField(object, field, out), field, out);
}
