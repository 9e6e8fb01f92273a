import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { own } from "../../../../runtime/inputs.js";
import { isEqual } from "../../../../runtime/loops.js";
import { callableOf, type FieldMeta, type Meta } from "../../../../runtime/meta.js";
import { fitsField } from "../../../../runtime/validate.js";
import type { Fields, Value } from "../../../../runtime/value.js";
import { capitalised } from "../../../model/names.js";
import type { RulesetData } from "../../referee/ruleset-data.js";
import { Chances } from "../../shared/chances.js";
import { chaptersOf, subjectsOf } from "../../shared/contents.js";
import { Message, Notice, Select } from "../../shared/controls.js";
import { useForm } from "../../shared/form/form.js";
import { useAnswer } from "../../shared/use-answer.js";
import { filledIn, recordOf, wordsOf } from "../../shared/values.js";
import type { Compiler } from "../compiler.js";
import { Sweep } from "./sweep.js";
import type { ViewProps } from "./view.js";

/** The odds of one rule, beside what they were. Until a rule is chosen, it follows the changes. */
export function OddsView({
  compiler,
  outline,
  shown,
}: ViewProps & { readonly shown: boolean }): JSX.Element {
  const [chosen, setChosen] = useState("");
  const [last, setLast] = useState<{ ruleset: RulesetData; moved: readonly string[] }>();
  const { error } = useAnswer(async () => {
    if (!shown) return;
    const ruleset = await compiler.ask("ruleset");
    const diff = chosen ? undefined : await compiler.ask("diff");
    setLast({ ruleset, moved: diff?.odds.map(({ rule }) => rule) ?? [] });
  }, [outline, shown]);
  if (last === undefined)
    return (
      <p class="view empty" hidden={!shown}>
        {error}
      </p>
    );

  const { ruleset, moved } = last;
  const { rules } = ruleset.meta;
  const choices = chaptersOf(ruleset.meta).flatMap(({ label, topics }) =>
    topics
      .filter(({ use }) => use === "roll")
      .map(({ key, about }) => ({ value: key, label: about.label, group: label })),
  );
  const keys = choices.map(({ value }) => value);
  const key =
    keys.find((each) => each === chosen) ??
    keys.find((each) => rules[each]?.name === moved[0]) ??
    keys.find((each) => rules[each]?.outcomes) ??
    keys[0];
  if (key === undefined)
    return (
      <p class="view empty" hidden={!shown}>
        No rule rolls dice yet.
      </p>
    );
  return (
    <div class="view" hidden={!shown}>
      <div class="toolbar">
        <Select label="Rule" value={key} choices={choices} onChange={setChosen} />
      </div>
      <RuleOdds
        key={key}
        compiler={compiler}
        ruleset={ruleset}
        rule={key}
        onTouch={() => setChosen(key)}
      />
    </div>
  );
}

/** A record that is just a preset goes by its name, and so follows edits to that preset. */
function byName(meta: Meta, field: FieldMeta, value: Value): Value {
  return (
    recordOf(meta, field.type)?.presets.find((preset) => isEqual(preset.value, value))?.name ??
    value
  );
}

function RuleOdds({
  compiler,
  ruleset,
  rule,
  onTouch,
}: {
  compiler: Compiler;
  ruleset: RulesetData;
  rule: string;
  onTouch: () => void;
}): JSX.Element {
  const { meta } = ruleset;
  const callable = callableOf(meta, rule);
  const fields = callable.inputs;
  const [typed, setTyped] = useState<Fields>({});
  const [{ of, vary }, setAxes] = useState({ of: "", vary: "" });
  const fitting = fields.flatMap((field) => {
    const value =
      recordOf(meta, field.type)?.presets.find(({ name }) => name === typed[field.key])?.value ??
      typed[field.key];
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
  // It is asked apart from the chart, so that another input can be chosen after a sweep fails.
  const { value: keys } = useAnswer(
    () => compiler.ask("variableInputs", callable.name, inputs),
    [ruleset, typed],
  );
  const variable = fields.filter(({ key }) => keys?.includes(key));
  const varied = variable.find(({ key }) => key === vary) ?? variable[0];
  const { value, error } = useAnswer(async () => {
    if (keys === undefined) return undefined;
    const chart = await compiler.ask("chart", {
      rule: callable.name,
      of: subject.key || undefined,
      inputs,
      vary: varied?.key,
    });
    const labels = varied
      ? chart.points.map((each) => capitalised(wordsOf(meta, varied, each)))
      : [];
    return { ...chart, meta, subject, labels };
  }, [keys, of, vary]);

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
    <div class="scroll" tabIndex={0}>
      <div class="stack odds">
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
            {valid && value && <Sweep {...value} />}
          </section>
        )}
      </div>
    </div>
  );
}
