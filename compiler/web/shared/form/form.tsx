import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FieldMeta, Meta } from "../../../../runtime/meta.js";
import { fitsField } from "../../../../runtime/validate.js";
import type { Fields, Value } from "../../../../runtime/value.js";
import { Controls } from "./control.js";

interface FormOptions {
  readonly meta: Meta;
  readonly fields: readonly FieldMeta[];
  readonly values: Fields;
  /** A word to show beside a field's label, by key. */
  readonly tags?: ReadonlyMap<string, string>;
  /** What to call the value of a record, by key. */
  readonly names?: ReadonlyMap<string, string>;
  /** Called only with a value that fits its field. */
  readonly onChange: (key: string, value: Value) => void;
}

/** A form, and whether all that it shows is valid. What is half typed stays within it. */
export function useForm(options: FormOptions): { form: JSX.Element; valid: boolean } {
  const { meta, fields, values, tags, names, onChange } = options;
  const [drafts, setDrafts] = useState<ReadonlyMap<string, { typed: Value; over: string }>>(
    new Map(),
  );
  // A draft lapses once the value under it is changed from elsewhere, as by an undo.
  const live = [...drafts].filter(([key, { over }]) => over === JSON.stringify([values[key]]));
  const shown = { ...values, ...Object.fromEntries(live.map(([key, { typed }]) => [key, typed])) };

  function change(field: FieldMeta, typed: Value): void {
    const next = new Map(live);
    if (fitsField(meta, field, typed)) {
      next.delete(field.key);
      onChange(field.key, typed);
    } else next.set(field.key, { typed, over: JSON.stringify([values[field.key]]) });
    setDrafts(next);
  }

  return {
    form: (
      <Controls
        meta={meta}
        fields={fields}
        values={shown}
        tags={tags}
        names={names}
        onChange={change}
      />
    ),
    valid: fields.every((field) => fitsField(meta, field, shown[field.key])),
  };
}
