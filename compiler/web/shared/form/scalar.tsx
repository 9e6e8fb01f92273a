import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { FieldMeta, Meta } from "../../../../runtime/meta.js";
import {
  factorOf,
  ownValue,
  shownValue,
  unitWord,
  withoutWord,
} from "../../../../runtime/units.js";
import { fitsField } from "../../../../runtime/validate.js";
import type { Value } from "../../../../runtime/value.js";
import { plainMarks } from "../../../syntax/typography.js";
import { ProseLine } from "../prose.js";
import { enumValuesOf, present } from "../values.js";
import { say, unitText, valueText } from "../words.js";

export interface ControlProps {
  readonly meta: Meta;
  readonly field: FieldMeta;
  /** Undefined where nobody has given one yet. */
  readonly value: Value | undefined;
  readonly tag?: string;
  /** What to call a record that is no preset, such as a figure in play. */
  readonly named?: string;
  readonly onChange: (value: Value) => void;
}

interface LabelledProps extends Pick<ControlProps, "field" | "tag"> {
  readonly problem?: string;
  readonly hint?: string;
  /** It needs two columns of the form. */
  readonly long?: boolean;
  readonly control: (attributes: { id: string; "aria-describedby": string }) => ComponentChildren;
}

/** A control under its label, and over its hint or its problem. */
export function Labelled({ field, tag, problem, hint, long, control }: LabelledProps): JSX.Element {
  const id = useId();
  return (
    <div class={long ? "field long" : "field"}>
      <div class="caption">
        <label for={id}>{field.label}</label>
        {tag && <span class="tag">{tag}</span>}
      </div>
      {control({ id, "aria-describedby": `${id}-note` })}
      <small id={`${id}-note`} class={problem ? "problem" : "muted"}>
        {problem ?? <ProseLine text={hint ?? field.summary ?? field.text} />}
      </small>
    </div>
  );
}

export function Checkbox(props: {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

const LONGEST_NARROW = 20;

/** An enum, or a boolean that may be none or blank. */
export function ChoiceControl({ meta, field, value, tag, onChange }: ControlProps): JSX.Element {
  const type = present(field.type);
  const choices: { value: Value; label: string; summary?: string }[] = [
    ...(field.type.kind === "optional" ? [{ value: null, label: say("form.none") }] : []),
    ...(type.kind === "enum"
      ? enumValuesOf(meta, type).map((each) => ({ ...each, value: each.name }))
      : [
          { value: true, label: say("form.yes") },
          { value: false, label: say("form.no") },
        ]),
  ];
  const at = choices.findIndex((choice) => choice.value === value);
  return (
    <Labelled
      field={field}
      tag={tag}
      hint={choices[at]?.summary}
      long={choices.some(({ label }) => label.length > LONGEST_NARROW)}
      control={(attributes) => (
        <select
          {...attributes}
          value={at}
          onChange={(event) => {
            const choice = choices[Number(event.currentTarget.value)];
            if (choice) onChange(choice.value);
          }}
        >
          {at < 0 && <option value={-1}>{say("form.choose")}</option>}
          {choices.map(({ label }, index) => (
            <option value={index}>{label}</option>
          ))}
        </select>
      )}
    />
  );
}

/** A number, dice or text. */
export function TypedControl({ meta, field, value, tag, onChange }: ControlProps): JSX.Element {
  const { kind } = present(field.type);
  const numeric = kind === "integer" || kind === "number";
  const optional = field.type.kind === "optional";
  const [typed, setTyped] = useState<{ text: string; value: Value }>();
  const problem = value === undefined || fitsField(meta, field, value) ? undefined : wanted(field);
  const shown = (own?: number): number | undefined =>
    own === undefined ? own : shownValue(own, field.unit);

  function read({ value: text, validity }: HTMLInputElement): Value {
    if (text === "" && optional && !validity.badInput) return null;
    if (numeric) return text === "" ? NaN : ownValue(Number(text), field.unit);
    return kind === "dice" ? plainMarks(text).trim() : text;
  }

  return (
    <Labelled
      field={field}
      tag={tag}
      problem={problem}
      control={(attributes) => (
        <div class="with-unit">
          <input
            {...attributes}
            {...(numeric
              ? {
                  type: "number",
                  min: shown(field.min),
                  max: shown(field.max),
                  step: kind === "number" ? "any" : shown(1),
                }
              : { type: "text", autocapitalize: "off", spellcheck: false })}
            placeholder={optional && value === null ? say("form.none") : undefined}
            aria-invalid={problem !== undefined}
            // "1." and "07" stay as typed while they still mean the value.
            value={
              typed && Object.is(typed.value, value)
                ? typed.text
                : typeof value === "object"
                  ? ""
                  : String((typeof value === "number" ? shown(value) : value) ?? "")
            }
            onInput={({ currentTarget }) => {
              setTyped({ text: currentTarget.value, value: read(currentTarget) });
              onChange(read(currentTarget));
            }}
          />
          {field.unit && (
            <span>
              {unitText(typeof value === "number" ? shown(value) : value, {
                unit: unitWord(field.unit),
              })}
            </span>
          )}
        </div>
      )}
    />
  );
}

function wanted({ type, min, max, unit }: FieldMeta): string {
  const { kind } = present(type);
  if (kind === "dice") return say("form.dice");
  const whole =
    factorOf(unit) === undefined
      ? say("form.integer")
      : say("form.multiple", { step: valueText(1, { unit }) });
  const slots = {
    wanted: kind === "integer" ? whole : say("form.number"),
    min: valueText(min ?? null, { unit: withoutWord(unit) }),
    max: valueText(max ?? null, { unit: withoutWord(unit) }),
  };
  if (min === undefined) return say(max === undefined ? "form.any" : "form.most", slots);
  return say(max === undefined ? "form.least" : "form.between", slots);
}
