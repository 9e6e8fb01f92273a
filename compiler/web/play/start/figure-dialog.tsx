import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { own } from "../../../../runtime/inputs.js";
import type { FieldMeta } from "../../../../runtime/meta.js";
import type { FigureSetup, Setup } from "../../../../runtime/scene/index.js";
import type { SceneRules } from "../../../../runtime/scene/state.js";
import { fitsField } from "../../../../runtime/validate.js";
import type { Fields } from "../../../../runtime/value.js";
import { Button, Dialog, Select } from "../../shared/controls.js";
import { Controls } from "../../shared/form/control.js";
import { Labelled } from "../../shared/form/scalar.js";
import { defaultsOf, differing } from "../../shared/values.js";
import { say, series } from "../../shared/words.js";
import { metaFor, requiredGroups, tacticsOf } from "../scene/fields.js";
import { GroupsForm } from "../scene/groups-form.js";
import { Fold } from "../working.js";
import { keepFigure, ownPresets } from "./own-figures.js";

interface FigureDialogProps {
  readonly rules: SceneRules;
  readonly others: readonly FigureSetup<string, Fields>[];
  readonly onAdd: (setup: Setup) => void;
  readonly onClose: () => void;
}

/** Makes one figure: from a preset, from one of the players' own, or from a blank sheet. */
export function FigureDialog({ rules, others, onAdd, onClose }: FigureDialogProps): JSX.Element {
  const { meta, about } = rules;
  const kinds = Object.entries(about.kinds);
  const [kind, setKind] = useState(kinds[0]?.[0] ?? "");
  const [from, setFrom] = useState<string>();
  const [edits, setEdits] = useState<Fields>({});
  const [values, setValues] = useState<Fields>({});
  const [typedName, setName] = useState<string>();
  const [side, setSide] = useState("");
  const [tactic, setTactic] = useState("");

  const { record: key = "", label: kindLabel = kind } = about.kinds[kind] ?? {};
  const { fields = [], presets = [] } = meta.records[key] ?? {};
  const yours = ownPresets(meta, key);
  const base =
    from === undefined ? presets[0] : [...presets, ...yours].find(({ name }) => name === from);
  const stats = { ...defaultsOf(fields), ...base?.value, ...edits };
  const names = others.map((other) => other.name);
  const name = (
    typedName ?? freeName(base?.label ?? (fields.length > 0 ? "" : kindLabel), names)
  ).trim();
  const problem = names.includes(name)
    ? say("figure.taken")
    : /[.=]/.test(name)
      ? say("figure.badName")
      : undefined;
  const isOwn =
    fields.length > 0 && (base === undefined || differing(fields, base.value, stats).length > 0);
  const required = name === "" || problem ? [] : requiredGroups(rules, { name, kind }, others);
  const formMeta = metaFor(rules, [...names, name]);
  const lacking = [
    ...(name === "" ? [{ label: say("figure.name") }] : []),
    ...fields.filter((field) => !fitsField(meta, field, own(stats, field.key))),
    ...required
      .flatMap((group) => group.fields)
      .filter((field) => !fitsField(formMeta, field, own(values, field.key))),
  ];

  function startFrom(preset: string | undefined): void {
    setFrom(preset);
    setEdits({});
  }

  function add(): void {
    if (isOwn) keepFigure(meta, key, name, stats);
    const paths = required.flatMap((group) => group.fields.map((field) => field.key));
    onClose();
    onAdd({
      figures: [{ name, kind, ...(key && { stats }), side: side || name, tactic: tactic || null }],
      values: Object.fromEntries(Object.entries(values).filter(([path]) => paths.includes(path))),
    });
  }

  const nameField: FieldMeta = {
    name: "name",
    key: "name",
    label: say("figure.name"),
    type: { kind: "text" },
  };
  const keeping = say(
    yours.some(({ label }) => label === name) ? "figure.replaces" : "figure.kept",
  );
  const sides = [...new Set(others.map((other) => other.side ?? other.name))];
  return (
    <Dialog title={say("figure.add")} onClose={onClose}>
      <form
        class="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          add();
        }}
      >
        <div class="controls">
          {kinds.length > 1 && (
            <Select
              label={say("figure.kind")}
              value={kind}
              choices={kinds.map(([value, { label }]) => ({ value, label }))}
              onChange={(chosen) => {
                setKind(chosen);
                startFrom(undefined);
              }}
            />
          )}
          {key && (
            <Select
              label={say("figure.from")}
              value={base?.name ?? ""}
              choices={[
                ...yours.map(({ name: value, label }) => ({
                  value,
                  label,
                  group: say("figure.yours"),
                })),
                ...presets.map(({ name: value, label }) => ({
                  value,
                  label,
                  group: say("figure.presets"),
                })),
                { value: "", label: say("figure.blank") },
              ]}
              onChange={startFrom}
            />
          )}
          <Labelled
            field={nameField}
            problem={problem}
            hint={isOwn ? keeping : undefined}
            control={(attributes) => (
              <input
                {...attributes}
                type="text"
                value={typedName ?? name}
                aria-invalid={problem !== undefined}
                onInput={(event) => setName(event.currentTarget.value)}
              />
            )}
          />
          <Select
            label={say("figure.side")}
            value={side}
            choices={[
              { value: "", label: say("figure.ownSide") },
              ...sides.map((value) => ({ value, label: value })),
            ]}
            onChange={setSide}
          />
          <Select
            label={say("figure.tactic")}
            value={tactic}
            choices={[
              { value: "", label: say("form.none") },
              ...tacticsOf(about).map(({ name: value, label }) => ({ value, label })),
            ]}
            onChange={setTactic}
          />
        </div>
        {key && (
          <Fold key={base === undefined} title={say("figure.stats")} isOpen={base === undefined}>
            {() => (
              <Controls
                meta={meta}
                fields={fields}
                values={stats}
                onChange={(field, value) => setEdits({ ...edits, [field.key]: value })}
              />
            )}
          </Fold>
        )}
        <GroupsForm
          meta={formMeta}
          groups={required}
          values={{}}
          edits={values}
          onEdits={setValues}
        />
        <div class="actions">
          {lacking.length > 0 && (
            <p class="muted">
              {say("rule.needs", { values: series(lacking.map(({ label }) => label)) })}
            </p>
          )}
          {base && yours.includes(base) && (
            <Button
              label={say("figure.forget", { figure: base.label })}
              icon="trash"
              onClick={() => {
                if (!confirm(say("figure.confirmForget", { figure: base.label }))) return;
                keepFigure(meta, key, base.label);
                startFrom(undefined);
              }}
            />
          )}
          <button
            type="submit"
            class="button primary"
            disabled={lacking.length > 0 || problem !== undefined}
          >
            {say("figure.join")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** The label, with a number after it if it is taken. */
function freeName(label: string, taken: readonly string[]): string {
  const stem = label.replaceAll(/[.=]/g, "");
  let count = 1;
  const numbered = (): string =>
    count === 1 ? stem : say("form.item", { label: stem, number: count });
  while (taken.includes(numbered())) count++;
  return numbered();
}
