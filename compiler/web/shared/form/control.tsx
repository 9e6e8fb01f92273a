import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { own } from "../../../../runtime/inputs.js";
import type { FieldMeta, Meta, RecordMeta, TypeMeta } from "../../../../runtime/meta.js";
import { fitsField } from "../../../../runtime/validate.js";
import type { Fields, Value } from "../../../../runtime/value.js";
import { capitalised } from "../../../model/names.js";
import { Button } from "../controls.js";
import { Icon } from "../icon.js";
import {
  blankOf,
  changesFrom,
  isFields,
  isValueList,
  present,
  presetLike,
  recordOf,
} from "../values.js";
import { Checkbox, ChoiceControl, Labelled, TypedControl, type ControlProps } from "./scalar.js";

interface ControlsProps {
  readonly meta: Meta;
  readonly fields: readonly FieldMeta[];
  readonly values: Fields;
  readonly tags?: ReadonlyMap<string, string>;
  readonly onChange: (field: FieldMeta, value: Value) => void;
}

/** A control for each field. Those that are only ticked come last, side by side. */
export function Controls({ meta, fields, values, tags, onChange }: ControlsProps): JSX.Element {
  const controls = (ticked: boolean): JSX.Element[] =>
    fields
      .filter(({ type }) => (type.kind === "boolean") === ticked)
      .map((field) => (
        <Control
          key={field.key}
          meta={meta}
          field={field}
          value={own(values, field.key)}
          tag={tags?.get(field.key)}
          onChange={(value) => onChange(field, value)}
        />
      ));
  return (
    <div class="controls">
      {controls(false)}
      <div class="row wide">{controls(true)}</div>
    </div>
  );
}

function Control(props: ControlProps): JSX.Element {
  const { meta, field, value, onChange } = props;
  const record = recordOf(meta, field.type);
  const type = present(field.type);
  if (field.type.kind === "boolean")
    return <Checkbox label={field.label} checked={value === true} onChange={onChange} />;
  if (record) return <RecordControl {...props} record={record} />;
  if (type.kind === "list") return <ListControl {...props} item={type.of} />;
  if (type.kind === "enum" || type.kind === "boolean") return <ChoiceControl {...props} />;
  return <TypedControl {...props} />;
}

const [NONE, OWN] = ["(none)", "(own)"];

/** A choice of presets, which opens to show every field. */
function RecordControl(props: ControlProps & { readonly record: RecordMeta }): JSX.Element {
  const { meta, field, record, value, tag, onChange } = props;
  const fields = isFields(value) ? value : null;
  const preset = fields ? presetLike(record, fields) : undefined;
  const changes = fields && preset ? changesFrom(meta, record, preset.value, fields) : [];
  const [open, setOpen] = useState(record.presets.length === 0);

  function choose(name: string): void {
    if (name === OWN) setOpen(true);
    const blank = blankOf(meta, { ...field, type: present(field.type) });
    onChange(
      name === NONE ? null : (record.presets.find((each) => each.name === name)?.value ?? blank),
    );
  }

  return (
    <>
      <Labelled
        field={field}
        tag={tag}
        problem={fitsField(meta, field, value) ? undefined : "One of its fields needs mending."}
        hint={
          changes.length > 0
            ? capitalised(changes.join(", ")).replaceAll(/[\\*_]/g, "\\$&")
            : undefined
        }
        control={(attributes) => (
          <div class="with-button">
            <select
              {...attributes}
              value={fields ? (preset?.name ?? OWN) : NONE}
              onChange={(event) => choose(event.currentTarget.value)}
            >
              {field.type.kind === "optional" && <option value={NONE}>None</option>}
              {record.presets.map(({ name, label }) => (
                <option value={name}>{label}</option>
              ))}
              {((fields && !preset) || record.presets.length === 0) && (
                <option value={OWN}>Your own</option>
              )}
            </select>
            <button
              type="button"
              aria-label={`Details of ${field.label}`}
              title="Details"
              aria-expanded={open && fields !== null}
              disabled={fields === null}
              onClick={() => setOpen(!open)}
            >
              <Icon name="sliders" />
            </button>
          </div>
        )}
      />
      {open && fields && (
        <fieldset class="inset wide stack">
          <legend class="overline">{field.label}</legend>
          <Controls
            meta={meta}
            fields={record.fields}
            values={fields}
            onChange={({ key }, inner) => onChange({ ...fields, [key]: inner })}
          />
          <div class="row">
            <Button label="Done" icon="check" onClick={() => setOpen(false)} />
            {preset && changes.length > 0 && (
              <Button
                label={`Reset to ${preset.label}`}
                icon="undo"
                onClick={() => onChange(preset.value)}
              />
            )}
          </div>
        </fieldset>
      )}
    </>
  );
}

/** A control for each item, since a list keeps its order and may repeat a value. */
function ListControl(props: ControlProps & { readonly item: TypeMeta }): JSX.Element {
  const { meta, field, value, item, onChange } = props;
  const items = isValueList(value) ? value : [];
  const itemField = { ...field, type: item, text: undefined, summary: undefined };
  return (
    <fieldset class="field wide">
      <legend>{field.label}</legend>
      {items.map((each, at) => (
        <div class="item">
          <div class="controls">
            <Control
              meta={meta}
              field={{ ...itemField, label: `${field.label} ${at + 1}` }}
              value={each}
              onChange={(changed) => onChange(items.with(at, changed))}
            />
          </div>
          <Button
            label={`Remove ${field.label} ${at + 1}`}
            icon="close"
            look="bare"
            onClick={() => onChange(items.toSpliced(at, 1))}
          />
        </div>
      ))}
      <div class="row">
        <Button
          label={`Add to ${field.label}`}
          icon="plus"
          onClick={() => onChange([...items, blankOf(meta, itemField)])}
        />
        {field.type.kind === "optional" && (
          <Checkbox
            label="None"
            checked={value === null}
            onChange={(none) => onChange(none ? null : [])}
          />
        )}
      </div>
    </fieldset>
  );
}
