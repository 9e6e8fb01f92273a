import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { FieldMeta, Meta } from "../../../../runtime/meta.js";
import { fitsField } from "../../../../runtime/validate.js";
import type { Value } from "../../../../runtime/value.js";
import { inWords } from "../../../../runtime/words.js";
import { plainMarks } from "../../../syntax/typography.js";
import { ProseLine } from "../prose.js";
import { enumValuesOf, present } from "../values.js";

export interface ControlProps {
  readonly meta: Meta;
  readonly field: FieldMeta;
  readonly value: Value;
  readonly tag?: string;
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

/** An enum, or a boolean that may be none. */
export function ChoiceControl({ meta, field, value, tag, onChange }: ControlProps): JSX.Element {
  const type = present(field.type);
  const choices: { value: Value; label: string; summary?: string }[] = [
    ...(field.type.kind === "optional" ? [{ value: null, label: "None" }] : []),
    ...(type.kind === "enum"
      ? enumValuesOf(meta, type).map((each) => ({ ...each, value: each.name }))
      : [
          { value: true, label: "Yes" },
          { value: false, label: "No" },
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
            const choice = choices[event.currentTarget.selectedIndex];
            if (choice) onChange(choice.value);
          }}
        >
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
  const problem = fitsField(meta, field, value) ? undefined : wanted(field);

  function read({ value: text, validity }: HTMLInputElement): Value {
    if (text === "" && optional && !validity.badInput) return null;
    if (numeric) return text === "" ? NaN : Number(text);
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
                  min: field.min,
                  max: field.max,
                  step: kind === "number" ? "any" : 1,
                }
              : { type: "text", autocapitalize: "off", spellcheck: false })}
            placeholder={optional ? "None" : undefined}
            aria-invalid={problem !== undefined}
            // "1." and "07" stay as typed while they still mean the value.
            value={typed && Object.is(typed.value, value) ? typed.text : ((value ?? "") as string)}
            onInput={({ currentTarget }) => {
              setTyped({ text: currentTarget.value, value: read(currentTarget) });
              onChange(read(currentTarget));
            }}
          />
          {field.unit && <span>{field.unit.split("|").at(value === 1 ? 0 : -1)}</span>}
        </div>
      )}
    />
  );
}

function wanted({ type, min, max }: FieldMeta): string {
  const { kind } = present(type);
  if (kind === "dice") return "Give dice, such as 2d6+3.";
  const number = kind === "integer" ? "Give a whole number" : "Give a number";
  if (min === undefined)
    return max === undefined ? `${number}.` : `${number}, ${inWords(max)} or less.`;
  return max === undefined
    ? `${number}, ${inWords(min)} or more.`
    : `${number} from ${inWords(min)} to ${inWords(max)}.`;
}
