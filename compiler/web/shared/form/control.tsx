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
  defaultsOf,
  isFields,
  isValueList,
  present,
  presetOf,
  recordOf,
} from "../values.js";
import { say, series } from "../words.js";
import { Checkbox, ChoiceControl, Labelled, TypedControl, type ControlProps } from "./scalar.js";

interface ControlsProps {
  readonly meta: Meta;
  readonly fields: readonly FieldMeta[];
  readonly values: Fields;
  readonly tags?: ReadonlyMap<string, string>;
  readonly names?: ReadonlyMap<string, string>;
  readonly onChange: (field: FieldMeta, value: Value) => void;
}

/** A control for each field. Those that are only ticked come last, side by side. */
export function Controls({
  meta,
  fields,
  values,
  tags,
  names,
  onChange,
}: ControlsProps): JSX.Element {
  const controls = (ticked: boolean): JSX.Element[] =>
    fields
      .filter((field) => isTicked(field, own(values, field.key)) === ticked)
      .map((field) => (
        <Control
          key={field.key}
          meta={meta}
          field={field}
          value={own(values, field.key)}
          tag={tags?.get(field.key)}
          named={names?.get(field.key)}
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

/** An empty box would pass for a no, so a boolean that has no value yet is a choice. */
function isTicked({ type }: FieldMeta, value: Value | undefined): boolean {
  return type.kind === "boolean" && value !== undefined;
}

function Control(props: ControlProps): JSX.Element {
  const { meta, field, value, onChange } = props;
  const record = recordOf(meta, field.type);
  const type = present(field.type);
  if (isTicked(field, value))
    return <Checkbox label={field.label} checked={value === true} onChange={onChange} />;
  if (record) return <RecordControl {...props} record={record} />;
  if (type.kind === "list") return <ListControl {...props} item={type.of} />;
  if (type.kind === "enum" || type.kind === "boolean") return <ChoiceControl {...props} />;
  return <TypedControl {...props} />;
}

const [NONE, OWN, BLANK] = ["(none)", "(own)", "(blank)"];

/** A choice of presets, which opens to show every field. */
function RecordControl(props: ControlProps & { readonly record: RecordMeta }): JSX.Element {
  const { meta, field, record, value, tag, named, onChange } = props;
  const fields = isFields(value) ? value : null;
  // A record that is edited here goes on being named for the preset that it was.
  const [edit, setEdit] = useState<{ from?: string; to: string }>();
  const isEdited = edit?.to === JSON.stringify(fields);
  const preset = isEdited
    ? record.presets.find(({ name }) => name === edit.from)
    : named === undefined && fields
      ? presetOf(record, fields)
      : undefined;
  const changes = fields && preset ? changesFrom(meta, record, preset.value, fields) : [];
  const [open, setOpen] = useState(record.presets.length === 0);

  function choose(name: string): void {
    if (name === OWN) setOpen(true);
    const chosen = record.presets.find((each) => each.name === name)?.value;
    onChange(name === NONE ? null : (chosen ?? defaultsOf(record.fields)));
  }

  return (
    <>
      <Labelled
        field={field}
        tag={tag}
        problem={
          value === undefined || fitsField(meta, field, value) ? undefined : say("form.badField")
        }
        hint={
          changes.length > 0
            ? capitalised(series(changes)).replaceAll(/[\\*_]/g, "\\$&")
            : undefined
        }
        control={(attributes) => (
          <div class="with-button">
            <select
              {...attributes}
              value={fields ? (preset?.name ?? OWN) : value === null ? NONE : BLANK}
              onChange={(event) => choose(event.currentTarget.value)}
            >
              {value === undefined && <option value={BLANK}>{say("form.choose")}</option>}
              {field.type.kind === "optional" && <option value={NONE}>{say("form.none")}</option>}
              {record.presets.map(({ name, label }) => (
                <option value={name}>{label}</option>
              ))}
              <option value={OWN}>{named ?? say("form.own")}</option>
            </select>
            <button
              type="button"
              aria-label={say("form.details", { label: field.label })}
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
            onChange={({ key }, inner) => {
              const edited = { ...fields, [key]: inner };
              setEdit({ from: preset?.name, to: JSON.stringify(edited) });
              onChange(edited);
            }}
          />
          <div class="row">
            <Button label={say("ui.done")} icon="check" onClick={() => setOpen(false)} />
            {preset && changes.length > 0 && (
              <Button
                label={say("form.reset", { label: preset.label })}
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
              field={{
                ...itemField,
                label: say("form.item", { label: field.label, number: at + 1 }),
              }}
              value={each}
              onChange={(changed) => onChange(items.with(at, changed))}
            />
          </div>
          <Button
            label={say("form.remove", { label: field.label, number: at + 1 })}
            icon="close"
            look="bare"
            onClick={() => onChange(items.toSpliced(at, 1))}
          />
        </div>
      ))}
      <div class="row">
        <Button
          label={say("form.add", { label: field.label })}
          icon="plus"
          onClick={() => onChange([...items, blankOf(meta, itemField)])}
        />
        {field.type.kind === "optional" && (
          <Checkbox
            label={say("form.none")}
            checked={value === null}
            onChange={(none) => onChange(none ? null : [])}
          />
        )}
      </div>
    </fieldset>
  );
}
