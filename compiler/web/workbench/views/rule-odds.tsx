import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { own } from "../../../../runtime/inputs.js";
import { isEqual } from "../../../../runtime/loops.js";
import { callableOf, type FieldMeta, type Meta } from "../../../../runtime/meta.js";
import { fitsField } from "../../../../runtime/validate.js";
import type { Fields, Value } from "../../../../runtime/value.js";
import type { RulesetData } from "../../referee/ruleset-data.js";
import { Chances } from "../../shared/chances.js";
import { subjectsOf } from "../../shared/contents.js";
import { Message, Notice, Select } from "../../shared/controls.js";
import { useForm } from "../../shared/form/form.js";
import { useAnswer } from "../../shared/use-answer.js";
import { filledIn, recordOf } from "../../shared/values.js";
import type { Compiler } from "../compiler.js";
import { Sweep } from "./sweep.js";

/** A record that is just a preset goes by its name, and so follows edits to that preset. */
function byName(meta: Meta, field: FieldMeta, value: Value): Value {
  return (
    recordOf(meta, field.type)?.presets.find((preset) => isEqual(preset.value, value))?.name ??
    value
  );
}

interface RuleOddsProps {
  readonly compiler: Compiler;
  readonly ruleset: RulesetData;
  readonly rule: string;
  /** Inputs to start from, in place of the rule's sample. */
  readonly start?: Fields;
  readonly onTouch: () => void;
}

/** The odds of one rule, its inputs, and a sweep of one of them. */
export function RuleOdds({ compiler, ruleset, rule, start, onTouch }: RuleOddsProps): JSX.Element {
  const { meta } = ruleset;
  const callable = callableOf(meta, rule);
  const fields = callable.inputs;
  const [typed, setTyped] = useState<Fields>({});
  const [{ of, vary }, setAxes] = useState({ of: "", vary: "" });
  const fitting = fields.flatMap((field) => {
    const given = own({ ...start, ...typed }, field.key);
    const value =
      recordOf(meta, field.type)?.presets.find(({ name }) => name === given)?.value ?? given;
    return fitsField(meta, field, value) ? [[field.key, value]] : [];
  });
  const values = filledIn(meta, fields, {
    ...ruleset.samples[rule],
    ...Object.fromEntries(fitting),
  });
  const { form, valid } = useForm({
    meta,
    fields,
    values,
    onChange(key, value) {
      const field = fields.find((each) => each.key === key);
      if (field) setTyped({ ...typed, [key]: byName(meta, field, value) });
      onTouch();
    },
  });

  const subjects = subjectsOf(meta, callable);
  const subject = subjects.find(({ key }) => key === of) ?? subjects[0];
  const inputs = Object.fromEntries(
    fields.map((field) => [field.key, byName(meta, field, own(values, field.key))]),
  );
  const question = { rule: callable.name, of: subject.key || undefined, inputs };
  const { value, error } = useAnswer(
    async () => ({ ...(await compiler.askAside("chart", question)), meta, subject }),
    [ruleset, typed, of],
  );
  const { value: keys } = useAnswer(
    () => compiler.ask("variableInputs", callable.name, inputs),
    [ruleset, typed],
  );
  const variable = fields.filter(({ key }) => keys?.includes(key));
  const varied = variable.find(({ key }) => key === vary) ?? variable[0];
  // The sweep is asked apart, so that the main odds neither wait for it nor fail with it.
  const swept = useAnswer(
    async () =>
      varied && {
        ...(await compiler.askAside("sweep", question, varied.key)),
        meta,
        subject,
        varied,
      },
    [keys, of, vary],
  );

  const chooser = (
    label: string,
    axis: "of" | "vary",
    current: FieldMeta,
    all: readonly FieldMeta[],
  ): JSX.Element => (
    <Select
      label={label}
      value={current.key}
      choices={all.map((field) => ({ value: field.key, label: field.label }))}
      onChange={(key) => {
        setAxes({ of, vary, [axis]: key });
        onTouch();
      }}
    />
  );
  return (
    <>
      <section class="card stack">
        {chooser("Chances of", "of", subject, subjects)}
        {!valid && <p class="muted">Mend the inputs to see the chances.</p>}
        {error && (
          <Notice tone="error">
            <Message text={error} />
          </Notice>
        )}
        {valid && value && <Chances {...value} />}
      </section>
      {fields.length > 0 && (
        <section class="card" aria-label="Inputs">
          {form}
        </section>
      )}
      {varied && (
        <section class="card stack">
          {chooser("As this varies", "vary", varied, variable)}
          {swept.error && (
            <p class="problem">
              <Message text={swept.error} />
            </p>
          )}
          {valid && swept.value && <Sweep {...swept.value} />}
        </section>
      )}
    </>
  );
}
